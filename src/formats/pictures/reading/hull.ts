import { gapsAlong, middleOf } from '../../ends/border.ts';
import { fillFloor, mainFloor } from './regions.ts';

/** The first and last column of each row. An empty row has the first after the last. */
interface Extents {
  readonly lefts: number[];
  readonly rights: number[];
}

/** The convex chain that no value lies below, at each row between the first and last that has a value. */
function lowerChain(values: readonly number[]): number[] {
  const corners: number[] = [];
  for (const [row, value] of values.entries()) {
    if (value === Infinity) continue;
    while (corners.length > 1) {
      const [a, b] = corners.slice(-2);
      if ((values[b] - values[a]) * (row - a) < (value - values[a]) * (b - a)) break;
      corners.pop();
    }
    corners.push(row);
  }
  const chain = [...values];
  for (let at = 1; at < corners.length; at++) {
    const [a, b] = [corners[at - 1], corners[at]];
    for (let row = a; row < b; row++)
      chain[row] = Math.ceil(values[a] + ((values[b] - values[a]) * (row - a)) / (b - a));
  }
  return chain;
}

function extentsOf(walls: Uint8Array, width: number): Extents {
  const rows = Array.from({ length: walls.length / width }, (_, y) => walls.subarray(y * width, (y + 1) * width));
  return {
    lefts: rows.map((row) => (row.includes(1) ? row.indexOf(1) : Infinity)),
    rights: rows.map((row) => (row.includes(1) ? row.lastIndexOf(1) : -Infinity)),
  };
}

function hullOf({ lefts, rights }: Extents): Extents {
  return { lefts: lowerChain(lefts), rights: lowerChain(rights.map((x) => -x)).map((x) => -x) };
}

/** Whether walls follow most of their own convex hull, as a maze's outer wall does and scattered obstacles do not. */
export function hasOuterWall(walls: Uint8Array, width: number): boolean {
  const extents = extentsOf(walls, width);
  const hull = hullOf(extents);
  const near = (y: number): boolean =>
    Math.max(extents.lefts[y] - hull.lefts[y], hull.rights[y] - extents.rights[y]) <= width / 25;
  const isHollow = (y: number): boolean =>
    walls.indexOf(0, y * width + extents.lefts[y]) < y * width + extents.rights[y];
  return (
    [...hull.lefts.keys()].filter((y) => extents.lefts[y] < width && near(y) && isHollow(y)).length >
    0.6 * hull.lefts.length
  );
}

/**
 * Fills all that lies outside the convex hull of the walls and of the `kept` cells. The hull touches the outer wall,
 * so no route is left round it. Returns where the maze's floor meets the hull, unless the walls are in so many
 * pieces that it leaks through them, as between sprites.
 */
export function closeOutside(walls: Uint8Array, width: number, kept: readonly number[]): number[] {
  const extents = extentsOf(walls, width);
  const { size, total } = mainFloor(
    walls.map((wall) => 1 - wall),
    width,
  );
  for (const cell of kept) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    for (const row of [y - 1, y, y + 1].filter((row) => row in extents.lefts)) {
      extents.lefts[row] = Math.max(0, Math.min(extents.lefts[row], x - 1));
      extents.rights[row] = Math.min(width - 1, Math.max(extents.rights[row], x + 1));
    }
  }
  const { lefts, rights } = hullOf(extents);
  const [down, up]: number[][] = [[], []];
  for (const [y, left] of lefts.entries()) {
    const [first, right] = [y * width, rights[y]];
    walls.fill(1, first, first + Math.min(left, width));
    if (left > right) {
      walls.fill(1, first, first + width);
      continue;
    }
    walls.fill(1, first + right + 1, first + width);
    // A row's rim is what the row above or below does not cover.
    const middle = (left + right) >> 1;
    const [inLeft, inRight] = [
      Math.min(middle, Math.max(left + 1, lefts[y - 1] ?? width, lefts[y + 1] ?? width) - 1),
      Math.max(middle + 1, Math.min(right - 1, rights[y - 1] ?? -1, rights[y + 1] ?? -1) + 1),
    ];
    const run = (from: number, to: number, isForward: boolean): number[] =>
      Array.from({ length: to - from + 1 }, (_, at) => first + (isForward ? from + at : to - at));
    down.push(...run(left, inLeft, (lefts[y - 1] ?? width) <= left));
    up.push(...run(inRight, right, (rights[y - 1] ?? -1) < right));
  }
  const { seed } = mainFloor(walls, width);
  if (seed < 0 || size < 0.2 * total) return [];
  const reached = walls.slice();
  fillFloor(reached, width, seed, 2);
  const rim = [...down, ...up.reverse()];
  // The hull grazes a curved wall, which breaks one opening into several.
  const reach = Math.ceil(rim.length / 100);
  const isOpen = (at: number): boolean => reached[rim[(at + rim.length) % rim.length]] === 2;
  const nearestOpen = (at: number): number => {
    for (let away = 0; away <= reach; away++) {
      if (isOpen(at + away) || isOpen(at - away))
        return rim[(at + (isOpen(at + away) ? away : -away) + rim.length) % rim.length];
    }
    return -1;
  };
  return gapsAlong([...rim.keys()], (at) => nearestOpen(at) >= 0, true)
    .map(middleOf)
    .map(nearestOpen);
}
