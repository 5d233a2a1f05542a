import { DONE, FOUND, IMPROVED, type Mark, UNSEEN } from '../../grid/marks.ts';
import { DISCOVER, IMPROVE, type QueueEntry, type Recorder } from './operations.ts';
import type { Copy, Stateful } from './snapshot.ts';

// A state is, from the top: the query's stamp, the mark (2 bits), and the direction of arrival (4 bits).
const MARK_SHIFT = 4;
const STAMP_STEP = 1 << (MARK_SHIFT + 2);
const LAST_STAMP = 2 ** 16 - STAMP_STEP;
export const ARRIVAL_BITS = (1 << MARK_SHIFT) - 1;

export const FOUND_STATE = FOUND << MARK_SHIFT;
export const IMPROVED_STATE = IMPROVED << MARK_SHIFT;
/** Has both bits of the mark set, so `|=` marks any seen state as done. */
export const DONE_STATE = DONE << MARK_SHIFT;
/** The arrival of a node where a search began. */
export const SOURCE = 8;

/** The part of a picture that is read for every cell in view. */
export interface CellView {
  markOf(cell: number): Mark;
  costOf(cell: number): number;
}

export interface CostView extends CellView {
  /** A seen cell's cost as the search adds it up, which `shown` turns into `costOf`. */
  unitsOf(cell: number): number;
  shown(units: number): number;
}

/**
 * The mark and cost of each node. Stamps rise from query to query, so nothing is cleared between them: a state below
 * `stamp` is unseen, and one from `stamp + DONE_STATE` up is done.
 */
export class NodeTable implements CostView, Stateful {
  states: Uint16Array;
  costs: Float64Array;
  stamp = 0;
  private readonly unit: number;
  private readonly weight: number;

  /** A cell shows its entry of `costs` times `weight`, divided by `unit`. */
  constructor(nodeCount: number, unit: number, weight = 1) {
    this.states = new Uint16Array(nodeCount);
    this.costs = new Float64Array(nodeCount);
    this.unit = unit;
    this.weight = weight;
  }

  clear(): void {
    if (this.stamp === LAST_STAMP) {
      this.states.fill(0);
      this.stamp = 0;
    }
    this.stamp += STAMP_STEP;
  }

  copyState(copy: Copy): void {
    this.states = copy(this.states);
    this.costs = copy(this.costs);
    this.stamp = copy(this.stamp);
  }

  addSource(node: number, cost: number): void {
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

  unitsOf(node: number): number {
    return this.costs[node];
  }

  shown(cost: number): number {
    return (cost * this.weight) / this.unit;
  }

  /** Tells of a cell's new cost. `previous` is negative if it is the first. */
  report(recorder: Recorder, cell: number, cost: number, previous: number): void {
    if (previous < 0) recorder.record(DISCOVER, cell, this.shown(cost), 0);
    else recorder.record(IMPROVE, cell, this.shown(cost), this.shown(previous));
  }

  /** A queue's entries as nodes, without those that an `improve` has replaced. */
  *liveAmong(entries: Iterable<[node: number, key: number]>, replacedToo = false): Generator<QueueEntry> {
    const listed = new Set<number>();
    for (const [node, key] of entries) {
      const replaced = this.markOf(node) === DONE || listed.has(node);
      if (replacedToo || !replaced) yield { cell: node, key: this.shown(key), fromGoal: false };
      listed.add(node);
    }
  }

  /** For searches that move one cell at a time. */
  parentOf(cell: number, offsets: readonly number[]): number {
    const arrival = this.states[cell] & ARRIVAL_BITS;
    return arrival === SOURCE ? -1 : cell - offsets[arrival];
  }
}
