import { cellAt, contains, type Point } from '../grid/map.ts';
import { rectBetween } from '../grid/rect.ts';
import type { Edit } from './edit.ts';
import { markersOf } from './markers.ts';

/** A waiting seed is its row shifted by this, plus its column. */
const ROW_SHIFT = 12;
const COLUMN_MASK = (1 << ROW_SHIFT) - 1;

/** Replaces one run of `target` at a time, and returns two corners of the bounds of all it replaced. */
function fillRuns({ sheet, patch }: Edit, at: Point, target: number, value: number): [Point, Point] {
  const { width, height, cells } = sheet.map;
  let [leftmost, top] = at;
  let [rightmost, bottom] = at;
  const seeds = [(at[1] << ROW_SHIFT) | at[0]];
  while (seeds.length > 0) {
    const seed = seeds.pop() as number;
    const y = seed >> ROW_SHIFT;
    const row = y * width;
    let left = seed & COLUMN_MASK;
    let right = left;
    if (cells[row + left] !== target) continue;
    while (left > 0 && cells[row + left - 1] === target) left--;
    while (right + 1 < width && cells[row + right + 1] === target) right++;
    patch.saveSpan(y, left, right);

    // At the top and bottom edges the row stands in for its missing neighbour; its run is already filled when read.
    const rowAbove = y > 0 ? row - width : row;
    const rowBelow = y + 1 < height ? row + width : row;
    let inRunAbove = false;
    let inRunBelow = false;
    for (let x = left; x <= right; x++) {
      cells[row + x] = value;
      const above = cells[rowAbove + x] === target;
      const below = cells[rowBelow + x] === target;
      if (above && !inRunAbove) seeds.push(((y - 1) << ROW_SHIFT) | x);
      if (below && !inRunBelow) seeds.push(((y + 1) << ROW_SHIFT) | x);
      inRunAbove = above;
      inRunBelow = below;
    }
    if (left < leftmost) leftmost = left;
    if (right > rightmost) rightmost = right;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return [
    [leftmost, top],
    [rightmost, bottom],
  ];
}

/** Sets the cell at a point, and all of the same value that join it by edges. A wall skips the markers. */
export function floodFill(edit: Edit, at: Point, value: number): void {
  const { map } = edit.sheet;
  if (!contains(map, at)) return;
  const target = map.cells[cellAt(map, at)];
  if (target === value) return;
  edit.sparing(markersOf(map), () => edit.noteWritten(rectBetween(...fillRuns(edit, at, target, value))));
}
