import { type CellGrid, cellAt, contains, type Direction, type Moves, type Point, WALL } from './map.ts';

/** How many of the two cells beside a diagonal step must be open. */
export const OPEN_SIDES_NEEDED: Record<Moves, number> = {
  '4': Infinity,
  '8': 2,
  '8-cut': 1,
  '8-squeeze': 0,
  knight: Infinity,
};

export const STRAIGHT_OFFSETS: Record<Direction, Point> = { R: [1, 0], D: [0, 1], L: [-1, 0], U: [0, -1] };
export const DIAGONAL_OFFSETS: readonly Point[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
export const KNIGHT_OFFSETS: readonly Point[] = [
  [2, 1],
  [1, 2],
  [-1, 2],
  [-2, 1],
  [-2, -1],
  [-1, -2],
  [1, -2],
  [2, -1],
];

/** Where one move can lead on open ground. */
export function offsetsOf(moves: Moves): readonly Point[] {
  if (moves === 'knight') return KNIGHT_OFFSETS;
  const { R, D, L, U } = STRAIGHT_OFFSETS;
  return moves === '4' ? [R, D, L, U] : [R, D, L, U, ...DIAGONAL_OFFSETS];
}

/** The direction of a step of one cell along a row or a column, or null for any other offset. */
export function directionOf(across: number, down: number): Direction | null {
  if (Math.abs(across) + Math.abs(down) !== 1) return null;
  if (down === 0) return across > 0 ? 'R' : 'L';
  return down > 0 ? 'D' : 'U';
}

export function isOpen(grid: CellGrid, point: Point): boolean {
  return contains(grid, point) && grid.cells[cellAt(grid, point)] !== WALL;
}
