import type { GridMap } from '../../grid/map.ts';
import { type Colour, hexOf } from '../../paint/colour.ts';
import { assertPictureOptions, frame, type PictureOptions, painterOf } from './painter.ts';

const [USUAL_SIDE, LARGEST_SIDE] = [1200, 1024];

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>]/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** The map and its search as SVG. A map more than 1,024 cells a side is sampled, which bounds the file's size. */
export function writeSvg(map: GridMap, options: PictureOptions = {}): string {
  assertPictureOptions(options);
  const framing = frame(map, Boolean(options.title), USUAL_SIDE, LARGEST_SIDE);
  // Square cells of one colour share a path; they never overlap, and everything else lies above them.
  const areas = new Map<Colour, string[]>();
  const backdrops: string[] = [];
  const shapes: string[] = [];
  painterOf(
    map,
    framing,
    options,
  )({
    rect(x, y, width, height, colour, radius = 0): void {
      const isCells = height <= Math.max(1, framing.cell) && radius === 0;
      if (isCells && !areas.has(colour)) areas.set(colour, []);
      if (isCells) areas.get(colour)?.push(`M${x} ${y}h${width}v${height}h-${width}z`);
      else {
        const rect = `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round(radius)}" fill="${hexOf(colour)}"/>`;
        (radius ? shapes : backdrops).push(rect);
      }
    },
    line(points, thickness, colour): void {
      shapes.push(
        `<path d="M${points.map(round).join(' ')}h0" fill="none" stroke="${hexOf(colour)}" stroke-width="${round(thickness)}"/>`,
      );
    },
    text(text, x, y, size, colour, anchor): void {
      const place = `x="${round(x)}" y="${round(y + size * 0.36)}" text-anchor="${anchor}"`;
      shapes.push(`<text ${place} font-size="${round(size)}" fill="${hexOf(colour)}">${escaped(text)}</text>`);
    },
  });
  const { width, height } = framing;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Inter, system-ui, sans-serif" font-weight="500" stroke-linecap="round" stroke-linejoin="round">`,
    ...backdrops,
    ...[...areas].map(
      ([colour, parts]) => `<path shape-rendering="crispEdges" fill="${hexOf(colour)}" d="${parts.join('')}"/>`,
    ),
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
