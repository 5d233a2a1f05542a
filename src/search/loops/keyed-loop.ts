import { type Mark, UNSEEN } from '../../grid/marks.ts';
import { SOURCE } from '../core/directions.ts';
import { DISCOVER, IMPROVE, type QueueEntry, type Recorder } from '../core/operations.ts';
import { SearchLoop } from '../core/search-loop.ts';
import { estimateAt, type Heuristic } from '../heuristics/heuristic.ts';
import { entriesOf, KeyedQueue } from '../queues/keyed-queue.ts';

// A state is, from the top: the query's stamp, the mark (2 bits), and the direction of arrival (4 bits).
const MARK_SHIFT = 4;
const STAMP_STEP = 0b1000000;
const LAST_STAMP = 0xffc0;

// Each is its mark, shifted. They are written out since the library's build inlines only plain numbers.
export const FOUND_STATE = 0b010000;
export const IMPROVED_STATE = 0b100000;
/** Has both bits of the mark set, so `|=` marks any seen state as done. */
export const DONE_STATE = 0b110000;

/**
 * A loop that serves the lowest key first, with the mark and cost of each node. Stamps rise from query to query, so
 * nothing is cleared between them: a state below `stamp` is unseen, and one from `stamp + DONE_STATE` up is done.
 */
export abstract class KeyedLoop extends SearchLoop {
  declare states: Uint16Array;
  /** In units. */
  declare costs: Float64Array;
  stamp = 0;
  readonly queue = new KeyedQueue();
  heuristic: Heuristic | null = null;
  /** A key is the cost times this, plus the estimate. With neither, all keys tie. */
  costShare = 1;

  markOf(node: number): Mark {
    const state = this.states[node] - this.stamp;
    return state < 0 ? UNSEEN : ((state >> MARK_SHIFT) as Mark);
  }

  costOf(node: number): number {
    return this.shown(this.costs[node]);
  }

  shown(units: number): number {
    return units / this.settings.grid.units.straight;
  }

  protected clear(heuristic: Heuristic | null, newestFirst = false): void {
    if (this.stamp === LAST_STAMP) {
      this.states.fill(0);
      this.stamp = 0;
    }
    this.stamp += STAMP_STEP;
    this.heuristic = heuristic;
    // Among equal keys the newest is the furthest along, but only if the estimate says anything.
    this.queue.clear(heuristic?.informed || newestFirst);
  }

  protected queueSource(cell: number, node: number, weight: number): void {
    const { grid } = this.settings;
    const cost = this.endpoints.countStart ? weight * grid.units.straight : 0;
    this.states[node] = this.stamp + FOUND_STATE + SOURCE;
    this.costs[node] = cost;
    this.queue.push(node, cost * this.costShare + (this.heuristic ? estimateAt(this.heuristic, grid, cell, node) : 0));
  }

  /** Tells of a cell's new cost. `previous` is negative if it is the first. */
  protected report(recorder: Recorder, cell: number, cost: number, previous: number): void {
    recorder.record(previous < 0 ? DISCOVER : IMPROVE, cell, this.shown(cost), this.shown(Math.max(0, previous)));
  }
}

/** A loop's waiting nodes, without the entries that an `improve` has replaced unless it will serve those too. */
export function* waitingIn(
  loop: KeyedLoop,
  replacedToo = false,
  entries: Iterable<[node: number, key: number]> = entriesOf(loop.queue),
): Generator<QueueEntry> {
  const listed = new Set<number>();
  for (const [node, key] of entries) {
    const replaced = loop.states[node] >= loop.stamp + DONE_STATE || listed.has(node);
    if (replacedToo || !replaced) yield { cell: node, key: loop.shown(key), fromGoal: false };
    listed.add(node);
  }
}
