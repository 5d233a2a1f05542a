/**
 * Directions 0 to 3 are right, down, left and up. Direction `d + 4` is the diagonal between `d` and the next one
 * clockwise. A set of moves is a byte with bit `d` for direction `d`.
 */
export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;
export const FIRST_DIAGONAL = 4;
export const STRAIGHT_MOVES = 0b1111;

export const STEP_X: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEP_Y: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];

/** The letters of the `order` option, indexed by direction. */
export const DIRECTION_LETTERS = 'RDLU';

export function turned(straight: number, quarterTurns: number): number {
  return (straight + quarterTurns) & 3;
}

/** How a search walks the neighbours of a cell. */
export interface Compass {
  /** By direction: what a step adds to a cell's index. */
  readonly offsets: readonly number[];
  /** The straight directions, in the order they are tried. */
  readonly order: readonly number[];
  /** By set of moves: the one to try first. */
  readonly firstOf: Uint8Array;
}

/** Straight moves come in the order of `letters`, then the diagonal clockwise of each. */
export function compassOf(width: number, letters: string, diagonals: boolean): Compass {
  const firstOf = new Uint8Array(diagonals ? 256 : 16);
  const order = [...letters].map((letter) => DIRECTION_LETTERS.indexOf(letter));
  for (const direction of order.toReversed()) {
    for (let moves = 1; moves <= STRAIGHT_MOVES; moves++) if (moves & (1 << direction)) firstOf[moves] = direction;
  }
  for (let moves = STRAIGHT_MOVES + 1; moves < firstOf.length; moves++) {
    const straight = moves & STRAIGHT_MOVES;
    firstOf[moves] = straight ? firstOf[straight] : FIRST_DIAGONAL + firstOf[moves >> FIRST_DIAGONAL];
  }
  return { offsets: STEP_X.map((across, direction) => across + STEP_Y[direction] * width), order, firstOf };
}
