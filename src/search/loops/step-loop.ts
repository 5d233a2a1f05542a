import { DONE, FOUND, type Mark, UNSEEN } from '../../grid/marks.ts';
import { cellBefore, FIRST_DIAGONAL, SOURCE, STRAIGHT_MOVES } from '../core/directions.ts';
import { DISCOVER, EXPAND, type QueueEntry } from '../core/operations.ts';
import { type CellList, cellList, type Path, priceAt, pricesAlong } from '../core/path.ts';
import { SearchLoop } from '../core/search-loop.ts';
import type { SearchSettings } from '../core/settings.ts';

// A state is, from the top: `floor` plus the steps, whether the cell is done, and the direction of arrival.
const STEPS_SHIFT = 5;
const BELOW_STEPS = 0b11111;
const DONE_BIT = 0b10000;
const HIGHEST_STATE = 0x4000_0000;

/** Returns the queue's new end. At `limit` it only counts the cell, which tells the caller that more is to be done. */
function discover(
  states: Int32Array,
  queue: Int32Array,
  cell: number,
  state: number,
  end: number,
  limit: number,
): number {
  if (end < limit) {
    states[cell] = state;
    queue[end] = cell;
  }
  return (end + 1) | 0;
}

/** The graph loop's breadth-first and depth-first search, tuned for the plain map. A cell is queued once. */
export class StepLoop extends SearchLoop {
  declare private readonly states: Int32Array;
  /** Each query counts on from above the last one's states, so nothing is cleared: a state below this is unseen. */
  private floor = 1 << STEPS_SHIFT;
  /** The waiting cells lie from `head` on. */
  declare private readonly queue: Int32Array;
  private head = 0;
  declare private readonly stack: number;
  declare private readonly showsCost: boolean;

  /** A `stack` makes it depth-first. With `showsCost`, for a map of one weight, cells show costs rather than steps. */
  constructor(settings: SearchSettings, { stack = false, showsCost = false } = {}) {
    super(settings);
    this.states = new Int32Array(settings.grid.cells.length);
    this.queue = new Int32Array(settings.grid.openCells);
    this.stack = +stack;
    this.showsCost = showsCost;
  }

  markOf(cell: number): Mark {
    const state = this.states[cell];
    if (state < this.floor) return UNSEEN;
    return state & DONE_BIT ? DONE : FOUND;
  }

  costOf(cell: number): number {
    return this.showsCost ? this.priceOf(cell) : this.unitsOf(cell);
  }

  unitsOf(cell: number): number {
    return (this.states[cell] - this.floor) >> STEPS_SHIFT;
  }

  shown(steps: number): number {
    return steps;
  }

  lowestKey(): number {
    return this.unitsOf(this.queue[this.head]);
  }

  parentOf(cell: number): number {
    return cellBefore(cell, this.states[cell], this.settings.moveTable);
  }

  override trace(): Path {
    const { cells, costAt } = super.trace();
    return { cells, costAt, priceAt: pricesAlong(this.settings.grid, cells, this.endpoints.countStart) };
  }

  override total(path?: Path): number {
    return this.settings.grid.stepsAreAlike ? this.priceOf(this.reached) : priceAt(path ?? this.trace(), 0);
  }

  override *upcoming(): Generator<QueueEntry> {
    for (let turn = 0; turn < this.openCount; turn++) {
      const cell = this.queue[this.head + (this.stack ? this.openCount - 1 - turn : turn)];
      yield { cell, key: this.costOf(cell), fromGoal: false };
    }
  }

  /** Where every step costs the same. */
  private priceOf(cell: number): number {
    return (this.unitsOf(cell) + +this.endpoints.countStart) * this.settings.grid.lowestWeight;
  }

  /** Its length is known, which spares growing a list of millions. */
  override pathTo(cell: number): CellList {
    const cells = cellList(this.unitsOf(cell) + 1);
    for (let at = cell, place = 0; at >= 0; at = this.parentOf(at)) cells[place++] = at;
    return cells;
  }

  protected reset(): void {
    this.floor += (this.examined + 1) << STEPS_SHIFT;
    if (this.floor + (this.states.length << STEPS_SHIFT) >= HIGHEST_STATE) {
      this.states.fill(0);
      this.floor = 1 << STEPS_SHIFT;
    }
    this.head = 0;
  }

  protected addSource(cell: number): void {
    this.states[cell] = this.floor + SOURCE;
    this.queue[this.openCount] = cell;
  }

  run(budget: number): number {
    const { recorder, queue, states } = this;
    const { masks } = this.settings.grid;
    const { offsets, order } = this.settings.moveTable;
    const { goals } = this.endpoints;
    const stack = this.stack | 0;
    const floor = this.floor | 0;
    const firstGoal = goals.lowest | 0;
    const goalSpan = (goals.highest - firstGoal) >>> 0;
    // The straight moves are written out one by one, since a loop over them takes half as long again.
    const first = order[0] | 0;
    const second = order[1] | 0;
    const third = order[2] | 0;
    const fourth = order[3] | 0;
    const toFirst = offsets[first] | 0;
    const toSecond = offsets[second] | 0;
    const toThird = offsets[third] | 0;
    const toFourth = offsets[fourth] | 0;
    let current = (this.current < 0 ? queue[0] : this.current) | 0;
    let head = this.head | 0;
    let tail = (head + this.openCount) | 0;
    let peakOpenCount = this.peakOpenCount | 0;
    // Where the queue would end if the rest of the budget went on discoveries.
    let limit = (tail + budget) | 0;
    let moves = masks[current] & -this.pending;
    let state = states[current];
    this.pending = 0;

    for (;;) {
      const onward = ((state | BELOW_STEPS) + 1) | 0;
      let end = tail;
      // A move that is not allowed has its offset multiplied by 0, and so finds a seen cell. That saves a branch.
      if (states[(current + Math.imul(toFirst, (moves >> first) & 1)) | 0] < floor) {
        end = discover(states, queue, (current + toFirst) | 0, onward | first, end, limit);
      }
      if (states[(current + Math.imul(toSecond, (moves >> second) & 1)) | 0] < floor) {
        end = discover(states, queue, (current + toSecond) | 0, onward | second, end, limit);
      }
      if (states[(current + Math.imul(toThird, (moves >> third) & 1)) | 0] < floor) {
        end = discover(states, queue, (current + toThird) | 0, onward | third, end, limit);
      }
      if (states[(current + Math.imul(toFourth, (moves >> fourth) & 1)) | 0] < floor) {
        end = discover(states, queue, (current + toFourth) | 0, onward | fourth, end, limit);
      }
      for (let place = 0; moves > STRAIGHT_MOVES && place < FIRST_DIAGONAL; place++) {
        const direction = order[place] + FIRST_DIAGONAL;
        const next = (current + offsets[direction]) | 0;
        if (((moves >> direction) & 1) !== 0 && states[next] < floor) {
          end = discover(states, queue, next, onward | direction, end, limit);
        }
      }
      if (end > limit) {
        this.pending = 1;
        end = limit;
      }
      if (recorder !== null)
        for (; tail < end; tail++) recorder.record(DISCOVER, queue[tail], this.costOf(queue[tail]), 0);
      tail = end;
      if (((tail - head) | 0) > peakOpenCount) peakOpenCount = (tail - head) | 0;
      if (tail === limit || head === tail) break;

      limit = (limit - 1 - stack) | 0;
      current = queue[stack === 0 ? head : (tail - 1) | 0];
      head = (head + 1 - stack) | 0;
      tail = (tail - stack) | 0;
      moves = masks[current];
      state = states[current];
      states[current] = state | DONE_BIT;
      if (recorder !== null) recorder.record(EXPAND, current, this.costOf(current), 0);
      if ((current - firstGoal) >>> 0 <= goalSpan && this.endsAt(current)) break;
    }

    const left = limit - tail;
    // Each operation either lengthened the queue or shortened it.
    const examined = (budget - left - (tail - head - this.openCount)) >> 1;
    this.finished ||= head === tail && this.pending === 0;
    if (examined > 0) this.current = current;
    this.head = head;
    this.openCount = tail - head;
    this.peakOpenCount = peakOpenCount;
    this.examined += examined;
    return left;
  }
}
