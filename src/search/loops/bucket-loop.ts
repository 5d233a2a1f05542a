import { DONE, FOUND, IMPROVED, type Mark, UNSEEN } from '../../grid/marks.ts';
import { STEP_X, STEP_Y } from '../core/directions.ts';
import { DISCOVER, EXPAND, IMPROVE, type QueueEntry } from '../core/operations.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { SearchLoop } from '../core/search-loop.ts';
import type { SearchSettings } from '../core/settings.ts';
import { estimateAt, type Heuristic, type HeuristicFactory } from '../heuristics/heuristic.ts';
import { Buckets } from '../queues/buckets.ts';

// A state is, from the top: `floor` plus the cost, the mark (2 bits), and the direction of arrival or `NO_ARRIVAL`.
const MARK_SHIFT = 3;
const COST_SHIFT = MARK_SHIFT + 2;
const BELOW_COST = (1 << COST_SHIFT) - 1;
const DONE_BITS = 0b11000;
const NO_ARRIVAL = 4;
/** Of a cost, and of the floor under it: 2²⁵, which keeps states below 2³¹. */
const COST_LIMIT = 33_554_432;
const MOST_BUCKETS = 32;
/** Room is made in the buckets for this many operations at a time. */
const LONGEST_RUN = 256;

/** Whether a `BucketLoop` can search a grid. */
export function hasSmallKeys({ moves, lowestWeight, highestWeight, openCells }: SearchGrid): boolean {
  const fitsRing = lowestWeight > 0 && lowestWeight + highestWeight < MOST_BUCKETS;
  return moves === '4' && fitsRing && highestWeight * (openCells + 1) < COST_LIMIT;
}

/** 1 if a cell is unseen or costs more than `limit`. Both numbers are states less the floor. */
function gains(known: number, limit: number): number {
  return (known | (limit - known)) >>> 31;
}

/**
 * Dijkstra's algorithm, or A* from one source with Manhattan distance, for four moves and light weights. It performs the
 * operations of `BestFirstLoop`, with a bucket for each key and one number for each cell.
 */
export class BucketLoop extends SearchLoop {
  heuristic: Heuristic | null = null;
  /** Each query counts on from above the last one's states, so nothing is cleared: a state below this is unseen. */
  private floor = 0;
  declare private readonly states: Int32Array;
  declare private readonly buckets: Buckets;
  /** By set of moves: the offset of the one to try first, above two bits for its direction. */
  declare private readonly firstMoves: Int32Array;
  declare private readonly heuristicFor?: HeuristicFactory;

  constructor(settings: SearchSettings, heuristicFor?: HeuristicFactory) {
    super(settings);
    const { cells, lowestWeight, highestWeight } = settings.grid;
    const { firstOf, offsets } = settings.moveTable;
    this.states = new Int32Array(cells.length);
    this.buckets = new Buckets(lowestWeight + highestWeight);
    this.firstMoves = new Int32Array(firstOf).map((move) => (offsets[move] << 2) | move);
    this.heuristicFor = heuristicFor;
  }

  markOf(cell: number): Mark {
    const state = this.states[cell];
    return state < this.floor ? UNSEEN : (((state >> MARK_SHIFT) & DONE) as Mark);
  }

  costOf(cell: number): number {
    return (this.states[cell] - this.floor) >> COST_SHIFT;
  }

  shown(cost: number): number {
    return cost;
  }

  parentOf(cell: number): number {
    const state = this.states[cell];
    return state & NO_ARRIVAL ? -1 : cell - this.settings.moveTable.offsets[state & 3];
  }

  override *upcoming(): Generator<QueueEntry> {
    const listed = new Set<number>();
    for (const [cell, key] of this.buckets.entries(this.heuristic !== null)) {
      if (this.markOf(cell) !== DONE && !listed.has(cell)) yield { cell, key, fromGoal: false };
      listed.add(cell);
    }
  }

  protected reset(): void {
    const { buckets, endpoints } = this;
    this.floor += (buckets.frontKey + buckets.tails.length) * (1 << COST_SHIFT);
    if (this.floor >= COST_LIMIT << COST_SHIFT) {
      this.states.fill(0);
      this.floor = 1 << COST_SHIFT;
    }
    this.heuristic = this.heuristicFor?.(endpoints) ?? null;
    buckets.clear(this.heuristic ? estimateAt(this.heuristic, this.settings.grid, endpoints.sources[0]) | 0 : 0);
    buckets.reserve(endpoints.sources.length);
  }

  protected addSource(cell: number): void {
    const { items, tails, frontKey } = this.buckets;
    const cost = this.endpoints.countStart ? this.settings.grid.cells[cell] : 0;
    this.states[cell] = this.floor + (cost << COST_SHIFT) + (FOUND << MARK_SHIFT) + NO_ARRIVAL;
    items[tails[(frontKey + cost) & (tails.length - 1)]++] = cell;
  }

  protected run(budget: number): number {
    const { recorder, states, buckets, firstMoves, heuristic } = this;
    let left = Math.min(budget, LONGEST_RUN) | 0;
    const withheld = budget - left;
    if (left > 0) buckets.reserve(left);
    const { items, tails } = buckets;
    const { grid } = this.settings;
    const { masks, cells } = grid;
    const { goals } = this.endpoints;
    const width = grid.width | 0;
    const perWidth = 1 / width;
    const floor = this.floor | 0;
    const lastBucket = (tails.length - 1) | 0;
    const newestFirst = +(heuristic !== null);
    const scale = Math.imul(newestFirst, grid.lowestWeight);
    const firstGoal = goals.lowest | 0;
    const goalSpan = (goals.highest - firstGoal) >>> 0;
    const manyGoals = goalSpan > 0 ? heuristic : null;
    const goalY = (firstGoal / width) | 0;
    const goalX = (firstGoal - Math.imul(goalY, width)) | 0;
    let current = this.current | 0;
    let pending = this.pending | 0;
    let openCount = this.openCount | 0;
    let peakOpenCount = this.peakOpenCount | 0;
    let frontKey = buckets.frontKey | 0;
    let head = buckets.head | 0;
    let base = pending === 0 ? 0 : (states[current] - floor) | BELOW_COST | 0;
    let examined = 0;

    for (;;) {
      if (pending !== 0) {
        let x = 0;
        let y = 0;
        let nearer = 0;
        if (newestFirst === 1) {
          y = ((current + 0.5) * perWidth) | 0;
          x = (current - Math.imul(y, width)) | 0;
          nearer =
            ((x - goalX) >>> 31) |
            (((y - goalY) >>> 31) << 1) |
            (((goalX - x) >>> 31) << 2) |
            (((goalY - y) >>> 31) << 3);
        }
        for (; pending !== 0 && left !== 0; left = (left - 1) | 0) {
          const move = firstMoves[pending];
          const direction = move & 3;
          const next = (current + (move >> 2)) | 0;
          const weight = cells[next];
          const cost = ((base >> COST_SHIFT) + weight) | 0;
          const known = (states[next] - floor) | 0;
          const mark = (IMPROVED + ((known >> 31) & (FOUND - IMPROVED))) | 0;
          states[next] = (floor + (cost << COST_SHIFT) + (mark << MARK_SHIFT) + direction) | 0;
          openCount = (openCount - (known >> 31)) | 0;
          let key = (frontKey + weight + scale - ((scale << 1) & (0 - ((nearer >> direction) & 1)))) | 0;
          if (manyGoals !== null) key = (cost + manyGoals.at(next, x + STEP_X[direction], y + STEP_Y[direction])) | 0;
          const tail = tails[key & lastBucket];
          tails[key & lastBucket] = (tail + 1) | 0;
          items[tail] = next;
          pending ^= 1 << direction;
          if (recorder !== null)
            recorder.record(known < 0 ? DISCOVER : IMPROVE, next, cost, Math.max(0, known >> COST_SHIFT));
        }
        if (openCount > peakOpenCount) peakOpenCount = openCount;
      }
      if (left === 0 || openCount === 0) break;

      let tail = tails[frontKey & lastBucket];
      while (head === tail) {
        tails[frontKey & lastBucket] = Math.imul(frontKey & lastBucket, buckets.capacity);
        frontKey = (frontKey + 1) | 0;
        head = Math.imul(frontKey & lastBucket, buckets.capacity);
        tail = tails[frontKey & lastBucket];
      }
      if (newestFirst === 1) {
        tails[frontKey & lastBucket] = tail = (tail - 1) | 0;
        current = items[tail];
      } else {
        current = items[head];
        head = (head + 1) | 0;
      }
      const state = states[current];
      if ((state & DONE_BITS) === DONE_BITS) continue;
      states[current] = state | DONE_BITS;
      base = (state - floor) | BELOW_COST;
      left = (left - 1) | 0;
      openCount = (openCount - 1) | 0;
      examined = (examined + 1) | 0;
      if (recorder !== null) recorder.record(EXPAND, current, base >> COST_SHIFT, 0);
      if ((current - firstGoal) >>> 0 <= goalSpan && this.endsAt(current)) break;
      // Which moves gain is hard to predict, so it is found without branches. A barred move looks at `current` itself.
      const moves = masks[current];
      let next = (current + (moves & 1)) | 0;
      pending = gains((states[next] - floor) | 0, (base + (cells[next] << COST_SHIFT)) | 0);
      next = (current + (width & ((moves << 30) >> 31))) | 0;
      pending |= gains((states[next] - floor) | 0, (base + (cells[next] << COST_SHIFT)) | 0) << 1;
      next = (current + ((moves << 29) >> 31)) | 0;
      pending |= gains((states[next] - floor) | 0, (base + (cells[next] << COST_SHIFT)) | 0) << 2;
      next = (current - (width & ((moves << 28) >> 31))) | 0;
      pending |= gains((states[next] - floor) | 0, (base + (cells[next] << COST_SHIFT)) | 0) << 3;
    }

    buckets.frontKey = frontKey;
    buckets.head = head;
    this.pause(current, pending, openCount, peakOpenCount, examined);
    return left + withheld;
  }
}
