import { assertOptions } from '../../base/arguments.ts';
import { MeiroError } from '../../base/error.ts';
import { assertWritable } from '../../formats/assert-map.ts';
import { cellAt, type GridMap, hasMarkers } from '../../grid/map.ts';
import { solve } from '../../search/by-id.ts';
import { assertFits, MAX_SHARED_SIDE } from '../limits.ts';
import { puzzlesMessage } from '../messages.ts';
import { type Figure, round } from './figure.ts';
import { thinWalls } from './thin-walls.ts';
import { worksheet } from './worksheet.ts';

export const SVG_LOOK =
  'xmlns="http://www.w3.org/2000/svg" font-family="\'Inter Variable\', Inter, system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round"';
const WIDTH_MM = 180;

/** Throws for a map that is too large to print, or that has no route to find. */
export function figureOf(map: GridMap, answer: boolean): Figure & { cost: number } {
  assertFits(map, MAX_SHARED_SIDE);
  if (!hasMarkers(map)) throw new MeiroError(puzzlesMessage('needsMarkers'));
  const { found, path, cost } = solve(map);
  if (!found) throw new MeiroError(puzzlesMessage('noWay'));
  const route = answer ? path.map((point) => cellAt(map, point)) : null;
  return { ...(thinWalls(map, route) ?? worksheet(map, route)), cost };
}

export interface SheetOptions {
  /** Draws the cheapest route, and fills a worksheet in. */
  readonly answer?: boolean;
}

/** The map as SVG for paper: a maze with thin walls and an open entrance and exit, any other as a grid to fill in. */
export function writeSheet(map: GridMap, options: SheetOptions = {}): string {
  assertWritable(map);
  assertOptions(options, ['answer']);
  const { box, svg } = figureOf(map, Boolean(options.answer));
  const [left, top, width, height] = box.map(round);
  const scale = WIDTH_MM / Math.max(width, height);
  const size = `width="${round(width * scale)}mm" height="${round(height * scale)}mm"`;
  const paper = `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="#fff"/>`;
  return `<svg ${SVG_LOOK} ${size} viewBox="${left} ${top} ${width} ${height}">${paper}${svg}</svg>\n`;
}
