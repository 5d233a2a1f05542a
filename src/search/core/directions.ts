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
/** The grid loops keep a cell's direction of arrival in these bits of its state, or `SOURCE` where they began. */
export const ARRIVAL_BITS = 0b1111;
export const SOURCE = 8;

export const STEP_X: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1];
export const STEP_Y: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];

/** `STEP_X` without reading memory: each plus 1 is two bits of the constant. 0 for `SOURCE`. */
export function acrossOf(direction: number): number {
  return (((0b01_10_00_00_10_01_00_01_10 >> (direction << 1)) & 3) - 1) | 0;
}

export function downOf(direction: number): number {
  return (((0b01_00_00_10_10_00_01_10_01 >> (direction << 1)) & 3) - 1) | 0;
}

/** By the signs of a move, as `3 * down + across + 4`. */
export const DIRECTION_OF_SIGNS: readonly number[] = [6, 3, 7, 2, -1, 0, 5, 1, 4];

/** The letters of the `order` option, indexed by direction. */
export const DIRECTION_LETTERS = 'RDLU';

/** `Math.sign` without its branches, which are often hard to predict. */
export function signOf(whole: number): number {
  return (whole >> 31) | ((0 - whole) >>> 31);
}

export function turned(straight: number, quarterTurns: number): number {
  return (straight + quarterTurns) & 3;
}

/** How a search walks the neighbours of a cell. */
export interface MoveTable {
  /** By direction: what a step adds to a cell's index. */
  readonly offsets: readonly number[];
  /** The straight directions, in the order they are tried. */
  readonly order: readonly number[];
  /** By set of moves: the one to try first. */
  readonly firstOf: Uint8Array;
  /**
   * At `256 * step + moves`, for a step out of a cell that has those moves: the onward moves that end where one of them
   * does. There are none without diagonals.
   */
  readonly shortcuts: Uint8Array;
}

/** Making one takes as long as searching a small map, and the next search mostly needs the same. */
let latestTable: MoveTable | undefined;
let latestKey: string | undefined;

function shortcutsTable(): Uint8Array {
  const shortcuts = new Uint8Array(256 * STEP_X.length);
  for (let step = 0; step < STEP_X.length; step++) {
    for (let direct = 0; direct < STEP_X.length; direct++) {
      const onward = STEP_X.findIndex(
        (across, move) => STEP_X[step] + across === STEP_X[direct] && STEP_Y[step] + STEP_Y[move] === STEP_Y[direct],
      );
      for (let at = 256 * step, end = at + (1 << direct); at < end; at++) {
        shortcuts[at + (1 << direct)] = shortcuts[at] | (onward < 0 ? 0 : 1 << onward);
      }
    }
  }
  return shortcuts;
}

/** Straight moves come in the order of `letters`, then the diagonal clockwise of each. */
export function moveTableOf(width: number, letters: string, diagonals: boolean): MoveTable {
  const key = `${width}${letters}${diagonals}`;
  if (key === latestKey) return latestTable as MoveTable;
  const order = [...letters].map((letter) => DIRECTION_LETTERS.indexOf(letter));
  const all = [...order, ...order.map((straight) => straight + FIRST_DIAGONAL)];
  const firstOf = new Uint8Array(diagonals ? 256 : 16).map((_, moves) => all.find((move) => moves & (1 << move)) ?? 0);
  const offsets = STEP_X.map((across, direction) => across + STEP_Y[direction] * width);
  latestKey = key;
  latestTable = { offsets, order, firstOf, shortcuts: latestTable?.shortcuts ?? shortcutsTable() };
  return latestTable;
}

export function cellBefore(cell: number, state: number, { offsets }: MoveTable): number {
  const arrival = state & ARRIVAL_BITS;
  return arrival === SOURCE ? -1 : cell - offsets[arrival];
}
