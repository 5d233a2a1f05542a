import { FIRST_DIAGONAL, type MoveTable, SOURCE, STRAIGHT_MOVES } from '../core/directions.ts';
import type { SearchSettings } from '../core/settings.ts';
import { DIRECTION_SHIFT } from './graph.ts';

/** A list has room for two to this power of steps. */
export const LIST_SHIFT = 3;

interface Lists {
  readonly moveTable: MoveTable;
  readonly straight: number;
  readonly diagonal: number;
  readonly pairs: Int32Array;
  readonly costs: Float64Array;
  readonly ends: Int32Array;
}

/** Making them takes as long as searching a small map, and the next search mostly needs the same. */
let latest: Lists | undefined;

function listsOf(moveTable: MoveTable, straight: number, diagonal: number): Lists {
  if (latest?.moveTable === moveTable && latest.straight === straight && latest.diagonal === diagonal) return latest;
  const { firstOf, offsets } = moveTable;
  const pairs = new Int32Array(firstOf.length << (LIST_SHIFT + 1));
  const costs = new Float64Array(firstOf.length << LIST_SHIFT);
  const ends = new Int32Array(firstOf.length);
  for (let all = 0; all < firstOf.length; all++) {
    let end = all << LIST_SHIFT;
    for (let moves = all; moves !== 0; moves ^= 1 << firstOf[moves], end++) {
      pairs[2 * end] = offsets[firstOf[moves]];
      pairs[2 * end + 1] = firstOf[moves] << DIRECTION_SHIFT;
      costs[end] = firstOf[moves] < FIRST_DIAGONAL ? straight : diagonal;
    }
    ends[all] = end;
  }
  latest = { moveTable, straight, diagonal, pairs, costs, ends };
  return latest;
}

/**
 * The successors of every cell of a plain map, listed once for each set of moves. A step leads to the cell plus an
 * offset, and costs its length times the weight there. Reading these spares the graph loop a call for each cell.
 */
export class StepLists {
  /** Laid out as in `Successors`: an offset in place of the node, and a length in place of the cost. */
  declare readonly pairs: Int32Array;
  declare readonly costs: Float64Array;
  /** By set of moves: where its list ends. */
  declare readonly ends: Int32Array;
  /** Null on a map of one weight, where `costs` include it. */
  declare readonly weights: Uint16Array | null;
  declare private readonly masks: Uint8Array;
  declare private readonly offsets: readonly number[];
  declare private readonly shortcuts: Uint8Array;
  /** After a straight step, the onward moves that a shortcut makes useless. Among weights, a diagonal one may cost more. */
  declare private readonly beaten: number;

  constructor({ grid, moveTable }: SearchSettings) {
    const weight = grid.uniform ? grid.lowestWeight : 1;
    const { pairs, costs, ends } = listsOf(moveTable, grid.lengths[0] * weight, grid.lengths[FIRST_DIAGONAL] * weight);
    this.pairs = pairs;
    this.costs = costs;
    this.ends = ends;
    this.weights = grid.uniform ? null : grid.cells;
    this.masks = grid.masks;
    this.offsets = moveTable.offsets;
    this.shortcuts = moveTable.shortcuts;
    this.beaten = grid.uniform ? -1 : ~STRAIGHT_MOVES;
  }

  /** A cell's moves, less those to its parent and to where the parent had a cheaper way. */
  usefulMoves(cell: number, arrival: number): number {
    const { masks } = this;
    const moves = masks[cell];
    if (arrival === SOURCE) return moves;
    const onward = moves & ~(1 << (arrival ^ 2));
    if (onward <= STRAIGHT_MOVES) return onward;
    const shortcuts = this.shortcuts[(arrival << 8) | masks[(cell - this.offsets[arrival]) | 0]];
    return onward & ~(shortcuts & (this.beaten | ((FIRST_DIAGONAL - 1 - arrival) >> 31)));
  }
}
