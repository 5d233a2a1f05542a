import { FIRST_DIAGONAL, STEP_X, STEP_Y, STRAIGHT_MOVES, signOf } from '../core/directions.ts';
import { EXPAND, type QueueEntry } from '../core/operations.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SearchSettings } from '../core/settings.ts';
import { Metric } from '../heuristics/distance.ts';
import { estimateAt, type HeuristicFactory } from '../heuristics/heuristic.ts';
import { RiseQueues } from '../queues/rise-queues.ts';
import { BestFirstLoop } from './best-first-loop.ts';
import { DONE_STATE, FOUND_STATE, IMPROVED_STATE, waitingIn } from './keyed-loop.ts';

/** Room is made in the queues for this many operations at a time. */
const LONGEST_RUN = 256;
/** A floor and a cost up to this add up exactly. */
const HIGHEST_FLOOR = 4e15;
const SECTORS = 45;

/** Cells of one sector around the goal have the same rise for each move. `across` and `down` lead from the goal. */
function sectorOf(across: number, down: number): number {
  const signs = (Math.imul(signOf(across), 3) + signOf(down)) | 0;
  const middle = (Math.imul(signs, 5) + (SECTORS >> 1)) | 0;
  const lean = (Math.imul(across, signOf(across)) - Math.imul(down, signOf(down))) | 0;
  return (middle + signOf(lean) + signOf(lean - signOf(lean))) | 0;
}

/** The distinct rises from 0 up. By sector: four bits for each direction, with the place of its rise among those. */
function risesOf(grid: SearchGrid, estimates: boolean): { rises: Float64Array; queuesOf: Int32Array } {
  const metric = new Metric(grid, 'auto', estimates ? grid.lowestWeight : 0);
  const estimate = (across: number, down: number): number => metric.between(Math.abs(across), Math.abs(down));
  const riseOf = (across: number, down: number, move: number): number =>
    grid.lowestWeight * grid.lengths[move] +
    estimate(across + STEP_X[move], down + STEP_Y[move]) -
    estimate(across, down);
  const moves = [...STEP_X.keys()];
  const rises = [...new Set([0, ...moves.flatMap((move) => [riseOf(3, 0, move), riseOf(3, 1, move)])])].sort(
    (a, b) => a - b,
  );
  const queuesOf = new Int32Array(SECTORS);
  for (let across = -3; across <= 3; across++) {
    for (let down = -3; down <= 3; down++) {
      for (const move of moves)
        queuesOf[sectorOf(across, down)] |= rises.indexOf(riseOf(across, down, move)) << (4 * move);
    }
  }
  return { rises: Float64Array.from(rises), queuesOf };
}

/** Whether a `OneWeightLoop` can search a grid. */
export function hasOneWeight({ moves, uniform, lowestWeight, openCells, units }: SearchGrid): boolean {
  return moves !== '4' && uniform && lowestWeight > 0 && 2 * lowestWeight * openCells * units.diagonal < HIGHEST_FLOOR;
}

/**
 * Dijkstra's algorithm, or A* with the natural distance, for eight moves on a map of one weight. It performs the operations of
 * `BestFirstLoop` with no heap and no call for the estimate, and leaves to that loop an estimate for several ends.
 */
export class OneWeightLoop extends BestFirstLoop {
  declare private readonly queues: RiseQueues;
  declare private readonly queuesOf: Int32Array;
  /** By set of moves: the offset of the one to try first, above three bits for its direction. */
  declare private readonly firstMoves: Int32Array;
  private usesRises = false;
  /** Added to each cost. It lies above those of earlier queries, so a cost alone tells whether its cell is unseen. */
  private floor = 1;

  constructor(settings: SearchSettings, heuristicFor?: HeuristicFactory) {
    super(settings, heuristicFor);
    const { firstOf, offsets } = settings.moveTable;
    const { rises, queuesOf } = risesOf(settings.grid, heuristicFor !== undefined);
    this.queues = new RiseQueues(rises);
    this.queuesOf = queuesOf;
    this.firstMoves = new Int32Array(firstOf).map((move) => (offsets[move] << 3) | move);
  }

  override costOf(cell: number): number {
    return this.shown(this.costs[cell] - (this.usesRises ? this.floor : 0));
  }

  override upcoming(): Iterable<QueueEntry> {
    return waitingIn(this, false, this.usesRises ? this.queues.entries(this.heuristic !== null) : undefined);
  }

  protected override reset(): void {
    super.reset();
    const { lowestWeight, units } = this.settings.grid;
    const { sources, goals } = this.endpoints;
    this.floor += (this.examined + 2) * lowestWeight * units.diagonal;
    if (this.floor > HIGHEST_FLOOR) {
      this.costs.fill(0);
      this.floor = 1;
    }
    this.usesRises = this.heuristic === null || (sources.length === 1 && goals.members.length === 1);
    this.queues.clear();
    this.queues.reserve(sources.length);
  }

  protected override addSource(cell: number): void {
    super.addSource(cell);
    if (!this.usesRises) return;
    const estimate = this.heuristic ? estimateAt(this.heuristic, this.settings.grid, cell) : 0;
    this.queues.addFirst(cell, this.costs[cell] + estimate);
    this.costs[cell] += this.floor;
  }

  override run(budget: number): number {
    if (!this.usesRises) return super.run(budget);
    const allowed = Math.min(budget, LONGEST_RUN);
    this.queues.reserve(allowed);
    return budget - allowed + this.runOnRises(allowed);
  }

  private runOnRises(budget: number): number {
    const { recorder, states, costs, queues, queuesOf, firstMoves, floor } = this;
    const { items, bases, tails } = queues;
    const { grid } = this.settings;
    const { masks } = grid;
    const { goals } = this.endpoints;
    const width = grid.width | 0;
    const perWidth = 1 / width;
    const straight = grid.lowestWeight * grid.lengths[0];
    const diagonal = grid.lowestWeight * grid.lengths[FIRST_DIAGONAL];
    const capacity = queues.capacity | 0;
    const mask = (capacity - 1) | 0;
    const estimates = +(this.heuristic !== null);
    const firstGoal = goals.lowest | 0;
    const goalSpan = (goals.highest - firstGoal) >>> 0;
    const goalY = (firstGoal / width) | 0;
    const goalX = (firstGoal - Math.imul(goalY, width)) | 0;
    const stamp = this.stamp | 0;
    const improved = (stamp + IMPROVED_STATE) | 0;
    const done = (stamp + DONE_STATE) | 0;
    let current = this.current | 0;
    let pending = this.pending | 0;
    let openCount = this.openCount | 0;
    let peakOpenCount = this.peakOpenCount | 0;
    let left = budget | 0;
    let examined = 0;
    let base = pending === 0 ? 0 : costs[current];
    let head = queues.heads[0];

    for (;;) {
      if (pending !== 0) {
        let sector = 0;
        if (estimates === 1) {
          const y = ((current + 0.5) * perWidth) | 0;
          sector = sectorOf((current - Math.imul(y, width) - goalX) | 0, (y - goalY) | 0);
        }
        const queueByMove = queuesOf[sector];
        const { frontKey } = queues;
        for (; pending !== 0 && left !== 0; left = (left - 1) | 0) {
          const move = firstMoves[pending];
          const direction = move & 7;
          const next = (current + (move >> 3)) | 0;
          const cost = base + (straight + (direction >> 2) * (diagonal - straight));
          const unseen = (states[next] - stamp) >>> 31;
          const previous = recorder === null || unseen === 1 ? -1 : costs[next] - floor;
          openCount = (openCount + unseen) | 0;
          states[next] = (improved + ((0 - unseen) & (FOUND_STATE - IMPROVED_STATE))) | direction;
          costs[next] = cost;
          const queue = (queueByMove >> (direction << 2)) & 7;
          const tail = tails[queue];
          const slot = Math.imul(queue, capacity) | (tail & mask);
          tails[queue] = (tail + 1) | 0;
          items[slot] = next;
          bases[slot] = frontKey;
          pending ^= 1 << direction;
          if (recorder !== null) this.report(recorder, next, cost - floor, previous);
        }
        if (openCount > peakOpenCount) peakOpenCount = openCount;
      }
      if (left === 0 || openCount === 0) break;

      let tail = tails[0];
      if (head === tail) {
        tail = queues.refill() | 0;
        head = 0;
      }
      // With an estimate the newest is served first, and without one the oldest.
      tails[0] = tail = (tail - estimates) | 0;
      current = items[estimates === 1 ? tail : head];
      head = (head + 1 - estimates) | 0;
      const state = states[current];
      if (state >= done) continue;
      states[current] = state | DONE_STATE;
      left = (left - 1) | 0;
      openCount = (openCount - 1) | 0;
      examined = (examined + 1) | 0;
      if (recorder !== null) recorder.record(EXPAND, current, this.costOf(current), 0);
      if ((current - firstGoal) >>> 0 <= goalSpan && this.endsAt(current)) break;
      // Which moves gain is hard to predict, so it is found without branches. A barred move looks at `current` itself.
      const moves = masks[current];
      base = costs[current];
      let cost = base + straight;
      let known = costs[(current + (moves & 1)) | 0];
      pending = +(cost < known) | +(known < floor);
      known = costs[(current + (width & ((moves << 30) >> 31))) | 0];
      pending |= (+(cost < known) | +(known < floor)) << 1;
      known = costs[(current + ((moves << 29) >> 31)) | 0];
      pending |= (+(cost < known) | +(known < floor)) << 2;
      known = costs[(current - (width & ((moves << 28) >> 31))) | 0];
      pending |= (+(cost < known) | +(known < floor)) << 3;
      if (moves <= STRAIGHT_MOVES) continue;
      cost = base + diagonal;
      known = costs[(current + ((width + 1) & ((moves << 27) >> 31))) | 0];
      pending |= (+(cost < known) | +(known < floor)) << 4;
      known = costs[(current + ((width - 1) & ((moves << 26) >> 31))) | 0];
      pending |= (+(cost < known) | +(known < floor)) << 5;
      known = costs[(current - ((width + 1) & ((moves << 25) >> 31))) | 0];
      pending |= (+(cost < known) | +(known < floor)) << 6;
      known = costs[(current - ((width - 1) & ((moves << 24) >> 31))) | 0];
      pending |= (+(cost < known) | +(known < floor)) << 7;
    }

    queues.heads[0] = head;
    this.pause(current, pending, openCount, peakOpenCount, examined);
    return left;
  }
}
