import type { Size } from '../../grid/map.ts';
import { type Colour, hexOf } from '../../paint/colour.ts';

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function escapedXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>]/g, (special) => `&#${special.charCodeAt(0)};`);
}

export function svgFile({ width, height }: Size, elements: readonly string[]): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const style =
    'font-family="Inter, system-ui, sans-serif" font-weight="600" fill="none" stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>\n${elements.join('\n')}\n</svg>\n`;
}

/** Joining a path's pieces as they come lets most of them be freed while that is still cheap. */
const PIECES_PER_JOIN = 1000;

interface PathData {
  joined: string;
  pieces: string[];
}

/** Rectangles, as one path for each colour. Colours lie over each other in the order they were first used. */
export class Areas {
  private readonly byColour = new Map<Colour, PathData>();

  add(x: number, y: number, width: number, height: number, colour: Colour): void {
    if (!this.byColour.has(colour)) this.byColour.set(colour, { joined: '', pieces: [] });
    const path = this.byColour.get(colour) as PathData;
    if (path.pieces.push(`M${x} ${y}h${width}v${height}h-${width}z`) < PIECES_PER_JOIN) return;
    path.joined += path.pieces.join('');
    path.pieces = [];
  }

  paths(): string[] {
    return [...this.byColour].map(
      ([colour, { joined, pieces }]) =>
        `<path shape-rendering="crispEdges" fill="${hexOf(colour)}" d="${joined}${pieces.join('')}"/>`,
    );
  }
}
