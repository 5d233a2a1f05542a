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

/** Rectangles, as one path for each colour. Colours lie over each other in the order they were first used. */
export class Areas {
  private readonly byColour = new Map<Colour, string[]>();

  add(x: number, y: number, width: number, height: number, colour: Colour): void {
    if (!this.byColour.has(colour)) this.byColour.set(colour, []);
    this.byColour.get(colour)?.push(`M${x} ${y}h${width}v${height}h-${width}z`);
  }

  paths(): string[] {
    return [...this.byColour].map(
      ([colour, parts]) => `<path shape-rendering="crispEdges" fill="${hexOf(colour)}" d="${parts.join('')}"/>`,
    );
  }
}
