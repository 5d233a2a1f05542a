import type { Rect } from '../../../grid/map.ts';
import { greatestDivisor } from '../../divisor.ts';
import { picturesMessage } from '../messages.ts';
import type { Grid } from './grid.ts';
import type { Stencil } from './shades.ts';

const SAMPLED_ROWS = 64;

/** The side of the largest squares of one shade that tile the box exactly. */
export function exactScale({ codes, ink, width }: Stencil, box: Rect): number {
  let scale = greatestDivisor(box.width, box.height);
  for (let y = 0; y < box.height && scale > 1; y++) {
    const first = (box.y + y) * width + box.x;
    const end = first + box.width;
    // A row within a square repeats the one above it.
    const back = y % scale === 0 ? 1 : width;
    for (let pixel = back === 1 ? first + 1 : first; pixel < end; pixel++) {
      if (codes[pixel] === codes[pixel - back] || ink[codes[pixel]] === ink[codes[pixel - back]]) continue;
      const offset = back === 1 ? pixel - first : y;
      if (offset % scale === 0) continue;
      scale = greatestDivisor(scale, offset);
      // The row may now begin a square, so it is read again.
      y--;
      break;
    }
  }
  const isOneSquare = scale === box.width && scale === box.height;
  return isOneSquare ? 1 : scale;
}

/** Whether walls and corridors one square wide are both common, so that no coarser grid can fit. */
export function isFinest({ codes, ink, level, width }: Stencil, box: Rect, scale: number): boolean {
  const runs = new Int32Array(2);
  const singles = new Int32Array(2);
  const step = scale * (Math.floor(box.height / scale / SAMPLED_ROWS) | 1);
  for (let y = box.y; y < box.y + box.height; y += step) {
    const first = y * width + box.x;
    let kind = +(ink[codes[first]] >= level);
    let isNew = 1;
    // A maze's runs end at random, so they are counted by arithmetic, not by a branch.
    for (let x = scale; x < box.width; x += scale) {
      const ends = kind ^ +(ink[codes[first + x]] >= level);
      runs[kind] += ends;
      singles[kind] += ends & isNew;
      isNew = ends;
      kind ^= ends;
    }
  }
  return [0, 1].every((kind) => singles[kind] > 0.15 * runs[kind]);
}

/** One cell for each square of `scale` pixels. */
export function squaresOf({ codes, ink, level, width }: Stencil, box: Rect, scale: number): Grid {
  const middles = (from: number, length: number): number[] =>
    Array.from({ length: length / scale }, (_, index) => from + (index + 0.5) * scale);
  const [columns, rows] = [middles(box.x, box.width), middles(box.y, box.height)];
  const walls = new Uint8Array(columns.length * rows.length);
  const readRow = (from: number, to: number, count: number): void => {
    for (let x = 0; x < count; x++) walls[to + x] = +(ink[codes[from + x * scale]] >= level);
  };
  for (let y = 0; y < rows.length; y++)
    readRow((box.y + y * scale) * width + box.x, y * columns.length, columns.length);
  return { columns, rows, walls, notes: scale > 1 ? [picturesMessage('usedScale', scale)] : [] };
}
