import { type CellGrid, cellAt, contains, type Moves, type Point, WALL } from './map.ts';

/** How many of the two cells beside a diagonal step must be open. */
export const OPEN_SIDES_NEEDED: Record<Moves, number> = { '4': Infinity, '8': 2, '8-cut': 1, '8-squeeze': 0 };

export function isOpen(tiles: CellGrid, point: Point): boolean {
  return contains(tiles, point) && tiles.cells[cellAt(tiles, point)] !== WALL;
}

/** Whether one move leads from `from` to `to`. */
export function isLegalStep(tiles: CellGrid, moves: Moves, from: Point, to: Point): boolean {
  const across = Math.abs(to[0] - from[0]);
  const down = Math.abs(to[1] - from[1]);
  if (Math.max(across, down) !== 1 || !isOpen(tiles, to)) return false;
  if (across + down === 1) return true;
  return Number(isOpen(tiles, [from[0], to[1]])) + Number(isOpen(tiles, [to[0], from[1]])) >= OPEN_SIDES_NEEDED[moves];
}

/** A step costs the weight of the cell it enters, times √2 if it is diagonal. */
export function stepCost(tiles: CellGrid, from: Point, to: Point): number {
  return tiles.cells[cellAt(tiles, to)] * (from[0] !== to[0] && from[1] !== to[1] ? Math.SQRT2 : 1);
}
