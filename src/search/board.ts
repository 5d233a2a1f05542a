import { DONE, FOUND, IMPROVED, type Mark, UNSEEN } from '../grid/marks.ts';
import { STRAIGHT_MOVES } from './directions.ts';
import { enlarged, Stateful } from './stateful.ts';

// A state is, from the top: the query's stamp, the mark (2 bits), and the direction of arrival (4 bits).
const MARK_SHIFT = 4;
const STAMP_STEP = 1 << (MARK_SHIFT + 2);
const LAST_STAMP = 2 ** 16 - STAMP_STEP;
const ARRIVAL_BITS = (1 << MARK_SHIFT) - 1;

export const FOUND_STATE = FOUND << MARK_SHIFT;
export const IMPROVED_STATE = IMPROVED << MARK_SHIFT;
/** Has both bits of the mark set, so `|=` marks any seen state as done. */
export const DONE_STATE = DONE << MARK_SHIFT;
/** The arrival of a node where a search began. */
const SOURCE = 8;

/** The part of a picture that is read for every cell in view. */
export interface CellView {
  markOf(cell: number): Mark;
  costOf(cell: number): number;
}

/**
 * The mark and cost of each node. Stamps rise from query to query, so nothing is cleared between them: a state below
 * `stamp` is unseen, and one from `stamp + DONE_STATE` up is done.
 */
export class Board<Costs extends Int32Array | Float64Array = Float64Array> extends Stateful implements CellView {
  states: Uint16Array;
  costs: Costs;
  stamp = 0;
  private readonly unit: number;
  private readonly weight: number;

  /** A cell shows its entry of `costs` times `weight`, divided by `unit`. */
  constructor(costs: Costs, unit: number, weight = 1) {
    super();
    this.states = new Uint16Array(costs.length);
    this.costs = costs;
    this.unit = unit;
    this.weight = weight;
  }

  enlarge(nodeCount: number): void {
    this.states = enlarged(this.states, nodeCount);
    this.costs = enlarged(this.costs, nodeCount);
  }

  clear(): void {
    if (this.stamp === LAST_STAMP) {
      this.states.fill(0);
      this.stamp = 0;
    }
    this.stamp += STAMP_STEP;
  }

  plant(node: number, cost: number): void {
    this.states[node] = this.stamp + FOUND_STATE + SOURCE;
    this.costs[node] = cost;
  }

  markOf(node: number): Mark {
    const state = this.states[node] - this.stamp;
    return state < 0 ? UNSEEN : ((state >> MARK_SHIFT) as Mark);
  }

  costOf(node: number): number {
    return this.shown(this.costs[node]);
  }

  shown(cost: number): number {
    return (cost * this.weight) / this.unit;
  }

  /** For searches that move one cell at a time. */
  parentOf(cell: number, offsets: readonly number[]): number {
    const arrival = this.states[cell] & ARRIVAL_BITS;
    return arrival === SOURCE ? -1 : cell - offsets[arrival];
  }
}

/**
 * Those of a done cell's `moves` that lead to a state below `limit`, found without a branch for each.
 * An illegal move looks at the cell itself, which is never below the limit.
 */
export function movesBelow(states: Uint16Array, cell: number, moves: number, width: number, limit: number): number {
  const straight =
    ((states[cell + (moves & 1)] - limit) >>> 31) |
    (((states[cell + (width & ((moves << 30) >> 31))] - limit) >>> 31) << 1) |
    (((states[cell - ((moves >> 2) & 1)] - limit) >>> 31) << 2) |
    (((states[cell - (width & ((moves << 28) >> 31))] - limit) >>> 31) << 3);
  return moves > STRAIGHT_MOVES ? straight | diagonalsBelow(states, cell, moves, width, limit) : straight;
}

function diagonalsBelow(states: Uint16Array, cell: number, moves: number, width: number, limit: number): number {
  return (
    (((states[cell + ((width + 1) & ((moves << 27) >> 31))] - limit) >>> 31) << 4) |
    (((states[cell + ((width - 1) & ((moves << 26) >> 31))] - limit) >>> 31) << 5) |
    (((states[cell - ((width + 1) & ((moves << 25) >> 31))] - limit) >>> 31) << 6) |
    (((states[cell - ((width - 1) & ((moves << 24) >> 31))] - limit) >>> 31) << 7)
  );
}
