import { DISCOVER, EXPAND } from '../core/operations.ts';
import type { QueueEntry } from '../core/search.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { type Compass, FIRST_DIAGONAL, STRAIGHT_MOVES } from '../directions.ts';
import { BELOW_STEPS, DONE_BIT, StepBoard } from '../step-board.ts';
import { Explorer, type Side } from './explorer.ts';

interface UnweightedSetup {
  readonly terrain: SearchGrid;
  readonly compass: Compass;
  /** A stack makes it depth-first, and a queue breadth-first. */
  readonly stack: boolean;
  readonly flood: boolean;
  /** Whether cells show costs, on a map of one weight, rather than steps. */
  readonly weighs?: boolean;
}

/** Returns the line's new end. At `limit` it only counts the cell, which tells the caller that more is to be done. */
function discover(
  states: Int32Array,
  line: Int32Array,
  cell: number,
  state: number,
  end: number,
  limit: number,
): number {
  if (end < limit) {
    states[cell] = state;
    line[end] = cell;
  }
  return (end + 1) | 0;
}

/** Counts steps. A cell is marked when it is queued, and so is queued once. */
export class UnweightedExplorer extends Explorer implements Side {
  readonly view: StepBoard;
  private readonly setup: UnweightedSetup;
  /** The waiting cells lie from `head` on. */
  private readonly line: Int32Array;
  private head = 0;
  /** Whether `current` has neighbours still to be discovered. */
  private unfinished = false;

  constructor(setup: UnweightedSetup) {
    super();
    this.setup = setup;
    this.view = new StepBoard(setup.terrain.cells.length);
    this.line = new Int32Array(setup.terrain.openCells);
  }

  get busy(): boolean {
    return this.unfinished || this.planting;
  }

  lowestKey(): number {
    return this.view.unitsOf(this.line[this.head]);
  }

  parentOf(cell: number): number {
    return this.view.parentOf(cell, this.setup.compass.offsets);
  }

  *upcoming(): Generator<QueueEntry> {
    for (let turn = 0; turn < this.waiting; turn++) {
      const cell = this.line[this.head + (this.setup.stack ? this.waiting - 1 - turn : turn)];
      yield { cell, key: this.view.costOf(cell), fromGoal: false };
    }
  }

  protected override countBack(cell: number): number {
    return this.view.unitsOf(cell) + 1;
  }

  protected reset(): void {
    const { view, setup } = this;
    view.clear(this.examined);
    if (setup.weighs) {
      view.stepCost = setup.terrain.lowestWeight;
      view.firstCost = this.query.countStart ? view.stepCost : 0;
    }
    this.head = 0;
    this.unfinished = false;
  }

  protected plant(cell: number): void {
    this.view.plant(cell);
    this.line[this.waiting] = cell;
  }

  protected explore(budget: number): number {
    const { recorder, line, view } = this;
    const { terrain, compass, flood } = this.setup;
    const { masks } = terrain;
    const { offsets, order } = compass;
    const { states } = view;
    const { goals } = this.query;
    const stack = this.setup.stack ? 1 : 0;
    const floor = view.floor | 0;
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
    // These shift a move's bit up to the sign, from where it can be spread into a mask.
    const firstShift = (31 - first) | 0;
    const secondShift = (31 - second) | 0;
    const thirdShift = (31 - third) | 0;
    const fourthShift = (31 - fourth) | 0;
    let current = (this.current < 0 ? line[0] : this.current) | 0;
    let head = this.head | 0;
    let tail = (head + this.waiting) | 0;
    let peakWaiting = this.peakWaiting | 0;
    // Where the line would end if the rest of the budget went on discoveries.
    let limit = (tail + budget) | 0;
    let moves = masks[current] & (this.unfinished ? -1 : 0);
    let state = states[current];
    this.unfinished = false;

    for (;;) {
      const onward = ((state | BELOW_STEPS) + 1) | 0;
      let end = tail;
      // A move that is not allowed has its offset masked to 0, and so finds a seen cell. That saves a branch.
      if (states[(current + (toFirst & ((moves << firstShift) >> 31))) | 0] < floor) {
        end = discover(states, line, (current + toFirst) | 0, onward | first, end, limit);
      }
      if (states[(current + (toSecond & ((moves << secondShift) >> 31))) | 0] < floor) {
        end = discover(states, line, (current + toSecond) | 0, onward | second, end, limit);
      }
      if (states[(current + (toThird & ((moves << thirdShift) >> 31))) | 0] < floor) {
        end = discover(states, line, (current + toThird) | 0, onward | third, end, limit);
      }
      if (states[(current + (toFourth & ((moves << fourthShift) >> 31))) | 0] < floor) {
        end = discover(states, line, (current + toFourth) | 0, onward | fourth, end, limit);
      }
      for (let place = 0; moves > STRAIGHT_MOVES && place < FIRST_DIAGONAL; place++) {
        const direction = order[place] + FIRST_DIAGONAL;
        const next = (current + offsets[direction]) | 0;
        if (((moves >> direction) & 1) !== 0 && states[next] < floor) {
          end = discover(states, line, next, onward | direction, end, limit);
        }
      }
      if (end > limit) {
        this.unfinished = true;
        end = limit;
      }
      if (recorder !== null)
        for (; tail < end; tail++) recorder.record(DISCOVER, line[tail], view.costOf(line[tail]), 0);
      tail = end;
      if (((tail - head) | 0) > peakWaiting) peakWaiting = (tail - head) | 0;
      if (tail === limit || head === tail) break;

      limit = (limit - 1 - stack) | 0;
      current = line[stack === 0 ? head : (tail - 1) | 0];
      head = (head + 1 - stack) | 0;
      tail = (tail - stack) | 0;
      moves = masks[current];
      state = states[current];
      states[current] = state | DONE_BIT;
      if (recorder !== null) recorder.record(EXPAND, current, view.costOf(current), 0);
      if ((current - firstGoal) >>> 0 <= goalSpan && this.endsAt(current, flood)) break;
    }

    const left = limit - tail;
    // Each operation either lengthened the line or shortened it.
    const examined = (budget - left - (tail - head - this.waiting)) >> 1;
    this.finished ||= head === tail && !this.unfinished;
    if (examined > 0) this.current = current;
    this.head = head;
    this.waiting = tail - head;
    this.peakWaiting = peakWaiting;
    this.examined += examined;
    return left;
  }
}
