import type { Rect } from '../../../grid/map.ts';
import { greatestDivisor } from '../../divisor.ts';
import { picturesMessage } from '../messages.ts';
import type { Grid } from './grid.ts';
import type { Stencil } from './shades.ts';

const SAMPLED_ROWS = 64;

/** The side of the largest squares of one shade that tile the box exactly. */
export function exactScale({ codes, ink, width }: Stencil, box: Rect): number {
  let scale = greatestDivisor(box.width, box.height);
  let hasEdges = false;
  for (let y = 0; y < box.height && scale > 1; y++) {
    const first = (box.y + y) * width + box.x;
    for (let x = 0, offset = 0; x < box.width; x++, offset = offset + 1 < scale ? offset + 1 : 0) {
      // Each pixel must match the first of its square.
      if (ink[codes[first + x]] === ink[codes[first + x - offset - (y % scale) * width]]) continue;
      hasEdges = true;
      scale = greatestDivisor(scale, offset > 0 && ink[codes[first + x]] !== ink[codes[first + x - 1]] ? x : y);
      offset = x % scale;
    }
    hasEdges ||=
      ink[codes[first]] !== ink[codes[box.y * width + box.x]] || codes[first] !== codes[first + box.width - 1];
  }
  return hasEdges || scale < Math.min(box.width, box.height) ? scale : 1;
}

/** Whether walls and corridors one square wide are both common, so that no coarser grid can fit. */
export function isFinest({ codes, ink, level, width }: Stencil, box: Rect, scale: number): boolean {
  const [runs, singles] = [
    [0, 0],
    [0, 0],
  ];
  const step = scale * (Math.floor(box.height / scale / SAMPLED_ROWS) | 1);
  for (let y = box.y; y < box.y + box.height; y += step) {
    const kindAt = (x: number): number => Number(ink[codes[y * width + box.x + x]] >= level);
    for (let x = scale, from = 0; x < box.width; x += scale) {
      if (kindAt(x) === kindAt(from)) continue;
      runs[kindAt(from)]++;
      if (x - from === scale) singles[kindAt(from)]++;
      from = x;
    }
  }
  return [0, 1].every((kind) => singles[kind] > 0.15 * runs[kind]);
}

/** One cell for each square of `scale` pixels. */
export function squaresOf({ codes, ink, level, width }: Stencil, box: Rect, scale: number): Grid {
  const middles = (from: number, length: number): number[] =>
    Array.from({ length: length / scale }, (_, index) => from + (index + 0.5) * scale);
  const [columns, rows] = [middles(box.x, box.width), middles(box.y, box.height)];
  const isWall = Uint8Array.from(ink, (value) => Number(value >= level));
  const walls = new Uint8Array(columns.length * rows.length);
  for (let y = box.y, cell = 0; y < box.y + box.height; y += scale) {
    const end = y * width + box.x + box.width;
    for (let pixel = end - box.width; pixel < end; pixel += scale) walls[cell++] = isWall[codes[pixel]];
  }
  return { columns, rows, walls, notes: scale > 1 ? [picturesMessage('usedScale', scale)] : [] };
}
