import { FIRST_DIAGONAL, STRAIGHT_MOVES } from '../core/directions.ts';
import { DISCOVER, EXPAND, type QueueEntry } from '../core/operations.ts';
import { SearchLoop } from '../core/search-loop.ts';
import type { Settings } from '../core/settings.ts';
import type { Copy } from '../core/snapshot.ts';
import { BELOW_STEPS, DONE_BIT, StepTable } from '../core/step-table.ts';
import type { Side } from './two-way-loop.ts';

interface StepPolicy {
  /** A stack makes it depth-first, and a queue breadth-first. */
  readonly stack?: boolean;
  /** Whether cells show costs, on a map of one weight, rather than steps. */
  readonly showsCost?: boolean;
}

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
export class StepLoop extends SearchLoop implements Side {
  readonly view: StepTable;
  private readonly setup: Pick<Settings, 'grid' | 'moveTable' | 'flood'> & Required<StepPolicy>;
  /** The waiting cells lie from `head` on. */
  private queue: Int32Array;
  private head = 0;
  /** Whether `current` has neighbours still to be discovered. */
  private unfinished = false;

  constructor({ grid, moveTable, flood }: Settings, { stack = false, showsCost = false }: StepPolicy = {}) {
    super();
    this.setup = { grid, moveTable, flood, stack, showsCost };
    this.view = new StepTable(grid.cells.length);
    this.queue = new Int32Array(grid.openCells);
  }

  get busy(): boolean {
    return this.unfinished || this.addingSources;
  }

  lowestKey(): number {
    return this.view.unitsOf(this.queue[this.head]);
  }

  parentOf(cell: number): number {
    return this.view.parentOf(cell, this.setup.moveTable.offsets);
  }

  *upcoming(): Generator<QueueEntry> {
    for (let turn = 0; turn < this.openCount; turn++) {
      const cell = this.queue[this.head + (this.setup.stack ? this.openCount - 1 - turn : turn)];
      yield { cell, key: this.view.costOf(cell), fromGoal: false };
    }
  }

  override copyState(copy: Copy): void {
    super.copyState(copy);
    this.view.copyState(copy);
    this.queue = copy(this.queue);
    this.head = copy(this.head);
    this.unfinished = copy(this.unfinished);
  }

  protected override countBack(cell: number): number {
    return this.view.unitsOf(cell) + 1;
  }

  protected reset(): void {
    const { view, setup } = this;
    view.clear(this.examined);
    if (setup.showsCost) {
      view.stepCost = setup.grid.lowestWeight;
      view.firstCost = this.endpoints.countStart ? view.stepCost : 0;
    }
    this.head = 0;
    this.unfinished = false;
  }

  protected addSource(cell: number): void {
    this.view.addSource(cell);
    this.queue[this.openCount] = cell;
  }

  protected run(budget: number): number {
    const { recorder, queue, view } = this;
    const { grid, moveTable, flood } = this.setup;
    const { masks } = grid;
    const { offsets, order } = moveTable;
    const { states } = view;
    const { goals } = this.endpoints;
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
    let current = (this.current < 0 ? queue[0] : this.current) | 0;
    let head = this.head | 0;
    let tail = (head + this.openCount) | 0;
    let peakOpenCount = this.peakOpenCount | 0;
    // Where the queue would end if the rest of the budget went on discoveries.
    let limit = (tail + budget) | 0;
    let moves = masks[current] & (this.unfinished ? -1 : 0);
    let state = states[current];
    this.unfinished = false;

    for (;;) {
      const onward = ((state | BELOW_STEPS) + 1) | 0;
      let end = tail;
      // A move that is not allowed has its offset masked to 0, and so finds a seen cell. That saves a branch.
      if (states[(current + (toFirst & ((moves << firstShift) >> 31))) | 0] < floor) {
        end = discover(states, queue, (current + toFirst) | 0, onward | first, end, limit);
      }
      if (states[(current + (toSecond & ((moves << secondShift) >> 31))) | 0] < floor) {
        end = discover(states, queue, (current + toSecond) | 0, onward | second, end, limit);
      }
      if (states[(current + (toThird & ((moves << thirdShift) >> 31))) | 0] < floor) {
        end = discover(states, queue, (current + toThird) | 0, onward | third, end, limit);
      }
      if (states[(current + (toFourth & ((moves << fourthShift) >> 31))) | 0] < floor) {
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
        this.unfinished = true;
        end = limit;
      }
      if (recorder !== null)
        for (; tail < end; tail++) recorder.record(DISCOVER, queue[tail], view.costOf(queue[tail]), 0);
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
      if (recorder !== null) recorder.record(EXPAND, current, view.costOf(current), 0);
      if ((current - firstGoal) >>> 0 <= goalSpan && this.endsAt(current, flood)) break;
    }

    const left = limit - tail;
    // Each operation either lengthened the queue or shortened it.
    const examined = (budget - left - (tail - head - this.openCount)) >> 1;
    this.finished ||= head === tail && !this.unfinished;
    if (examined > 0) this.current = current;
    this.head = head;
    this.openCount = tail - head;
    this.peakOpenCount = peakOpenCount;
    this.examined += examined;
    return left;
  }
}
