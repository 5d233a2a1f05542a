import { DONE } from '../../grid/marks.ts';
import { Board, DONE_STATE, FOUND_STATE, IMPROVED_STATE, movesBelow } from '../board.ts';
import { type Compass, FIRST_DIAGONAL, STEP_X, STEP_Y } from '../directions.ts';
import { type Estimate, estimateAt } from '../estimates/estimate.ts';
import { KeyedQueue } from '../keyed-queue.ts';
import { DISCOVER, EXPAND, IMPROVE } from '../operations.ts';
import type { QueueEntry } from '../search.ts';
import type { Terrain } from '../terrain.ts';
import { Explorer, liveEntries, type Query, type Side } from './explorer.ts';

export interface BestFirstSetup {
  readonly terrain: Terrain;
  readonly compass: Compass;
  /** A key is the cost times this, plus the estimate. */
  readonly costShare: 0 | 1;
  /** Null for Dijkstra's algorithm. */
  readonly estimateFor: ((query: Query) => Estimate) | null;
  /** Whether it walks routes from their end, and so pays for the cell it leaves. */
  readonly backward: boolean;
  readonly flood: boolean;
}

/** Dijkstra, A* and greedy search: lowest key first, each cell examined at most once. */
export class BestFirstExplorer extends Explorer implements Side {
  readonly view: Board;
  private readonly setup: BestFirstSetup;
  private readonly queue = new KeyedQueue();
  private estimate: Estimate | null = null;
  /** The moves from `current` still to be tried. */
  private pending = 0;

  constructor(setup: BestFirstSetup) {
    super();
    this.setup = setup;
    this.view = new Board(new Float64Array(setup.terrain.cells.length), setup.terrain.units.straight);
  }

  get busy(): boolean {
    return this.pending !== 0 || this.planting;
  }

  lowestKey(): number {
    return this.queue.lowestKey((cell) => this.view.markOf(cell) === DONE);
  }

  parentOf(cell: number): number {
    return this.view.parentOf(cell, this.setup.compass.offsets);
  }

  override estimateOf(cell: number): number {
    return this.estimate ? this.view.shown(estimateAt(this.estimate, this.setup.terrain, cell)) : Number.NaN;
  }

  upcoming(): Generator<QueueEntry> {
    return liveEntries(this.queue, this.view);
  }

  protected reset(): void {
    this.view.clear();
    this.queue.clear();
    this.pending = 0;
    this.estimate = this.setup.estimateFor?.(this.query) ?? null;
    // Among equal keys the newest is the furthest along, but only if the estimate says anything.
    this.queue.newestFirst = this.estimate?.informed ?? false;
  }

  protected plant(cell: number): void {
    const { terrain, costShare } = this.setup;
    const cost = this.query.countStart ? terrain.cells[cell] * terrain.units.straight : 0;
    this.view.plant(cell, cost);
    this.queue.push(cell, cost * costShare + (this.estimate ? estimateAt(this.estimate, terrain, cell) : 0));
  }

  protected explore(budget: number): number {
    const { recorder, view, queue, estimate } = this;
    const { terrain, compass, costShare, backward, flood } = this.setup;
    const { cells, masks, width, uniform, lowestWeight } = terrain;
    const { straight, diagonal } = terrain.units;
    const { offsets, firstOf } = compass;
    const { states, costs, stamp } = view;
    const { goals } = this.query;
    const done = stamp + DONE_STATE;
    // Without diagonals or an estimate, the first route into a cell is the cheapest.
    const settled = estimate === null && terrain.moves === '4' && !backward ? stamp : done;
    let { current, pending, waiting, peakWaiting } = this;
    let y = (current / width) | 0;
    let left = budget;
    let examined = 0;

    while (pending !== 0 || waiting > 0) {
      if (pending === 0) {
        if (left === 0) break;
        left--;
        do current = queue.pop();
        while (states[current] >= done);
        states[current] |= DONE_STATE;
        waiting--;
        examined++;
        if (recorder !== null) recorder.record(EXPAND, current, view.costOf(current), 0);
        if (goals.has(current) && this.reached < 0) {
          this.reached = current;
          this.finished = !flood;
          if (!flood) break;
        }
        y = (current / width) | 0;
        pending = movesBelow(states, current, masks[current], width, settled);
        continue;
      }
      const direction = firstOf[pending];
      const next = current + offsets[direction];
      const weight = uniform ? lowestWeight : cells[backward ? current : next];
      const cost = costs[current] + weight * (direction < FIRST_DIAGONAL ? straight : diagonal);
      const seen = states[next] >= stamp;
      if (!seen || cost < costs[next]) {
        if (left === 0) break;
        left--;
        const previous = seen ? costs[next] : 0;
        states[next] = stamp + (seen ? IMPROVED_STATE : FOUND_STATE) + direction;
        costs[next] = cost;
        const nextY = y + STEP_Y[direction];
        const rest = estimate === null ? 0 : estimate.at(next, current - y * width + STEP_X[direction], nextY);
        queue.push(next, cost * costShare + rest);
        if (!seen && ++waiting > peakWaiting) peakWaiting = waiting;
        if (recorder !== null) recorder.record(seen ? IMPROVE : DISCOVER, next, view.shown(cost), view.shown(previous));
      }
      pending ^= 1 << direction;
    }

    this.finished ||= pending === 0 && waiting === 0;
    this.current = current;
    this.pending = pending;
    this.waiting = waiting;
    this.peakWaiting = peakWaiting;
    this.examined += examined;
    return left;
  }
}
