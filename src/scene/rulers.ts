import { RULER } from '../app/state/camera.ts';
import { blend, inkOn, withAlpha } from '../paint/colour.ts';
import type { Picture } from './picture.ts';
import type { Surface } from './surface.ts';

const TEXT_SIZE = 10;
const INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

/** Numbers the columns above the map and the rows to its left, or along the pane's edge once that part is out of view. */
export function drawRulers(surface: Surface, { projection, colours }: Picture): void {
  const { clip, left, top, scale, map, pixelRatio } = projection;
  const [size, depth] = [TEXT_SIZE * pixelRatio, RULER * pixelRatio];
  const paper = inkOn(colours.ink);
  const label = (index: number, x: number, y: number): void => {
    const reach = (String(index).length - 1) * size * 0.3;
    if (x > left && y > top) surface.line(x - reach, y, x + reach, y, size * 1.4, withAlpha(paper, 235));
    surface.text(String(index), x, y, size, blend(colours.ink, paper, 70));
  };
  /** The columns or rows to number, `room` or more apart, each with where it lies. */
  const marks = (cells: number, origin: number, from: number, length: number, room: number): number[][] => {
    const interval = INTERVALS.find((count) => count * scale >= room) ?? cells;
    return Array.from({ length: Math.ceil(cells / interval) }, (_, mark) => [
      mark * interval,
      origin + (mark * interval + 0.5) * scale,
    ]).filter(([, along]) => along > from + depth && along < from + length);
  };
  const widthOf = (cells: number): number => (String(cells - 1).length * 0.6 + 0.8) * size;
  const y = Math.max(top - depth / 2, clip.y + depth / 2);
  const x = Math.max(left - widthOf(map.height) / 2, clip.x + widthOf(map.height) / 2);
  for (const [column, along] of marks(map.width, left, clip.x, clip.width, widthOf(map.width))) label(column, along, y);
  for (const [row, along] of marks(map.height, top, clip.y, clip.height, size * 1.6)) label(row, x, along);
}
