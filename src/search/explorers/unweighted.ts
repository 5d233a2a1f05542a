import { Board, DONE_STATE, FOUND_STATE, movesBelow } from '../board.ts';
import type { Compass } from '../directions.ts';
import { DISCOVER, EXPAND } from '../operations.ts';
import type { QueueEntry } from '../search.ts';
import type { Terrain } from '../terrain.ts';
import { Explorer, type Side } from './explorer.ts';

export interface UnweightedSetup {
  readonly terrain: Terrain;
  readonly compass: Compass;
  /** A stack makes it depth-first, and a queue breadth-first. */
  readonly stack: boolean;
  readonly flood: boolean;
}

/** Counts steps. A cell is marked when it is queued, and so is queued once. */
export class UnweightedExplorer extends Explorer implements Side {
  readonly view: Board<Int32Array>;
  private readonly setup: UnweightedSetup;
  /** The waiting cells lie from `head` on. */
  private readonly line: Int32Array;
  private head = 0;
  /** The moves from `current` to cells still to be discovered. */
  private pending = 0;

  constructor(setup: UnweightedSetup) {
    super();
    this.setup = setup;
    this.view = new Board(new Int32Array(setup.terrain.cells.length), 1);
    this.line = new Int32Array(setup.terrain.openCells);
  }

  get busy(): boolean {
    return this.pending !== 0 || this.planting;
  }

  lowestKey(): number {
    return this.view.costs[this.line[this.head]];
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

  protected reset(): void {
    this.view.clear();
    this.head = this.pending = 0;
  }

  protected plant(cell: number): void {
    this.view.plant(cell, 0);
    this.line[this.waiting] = cell;
  }

  protected explore(budget: number): number {
    const { recorder, line } = this;
    const { terrain, compass, stack, flood } = this.setup;
    const { masks, width } = terrain;
    const { offsets, firstOf } = compass;
    const { states, costs, stamp } = this.view;
    const { goals } = this.query;
    let { current, pending, head, peakWaiting } = this;
    let tail = head + this.waiting;
    let steps = current < 0 ? 0 : costs[current];
    let left = budget;
    let examined = 0;

    while (pending !== 0 || head < tail) {
      if (left === 0) break;
      left--;
      if (pending !== 0) {
        const direction = firstOf[pending];
        const next = current + offsets[direction];
        pending ^= 1 << direction;
        states[next] = stamp + FOUND_STATE + direction;
        costs[next] = steps + 1;
        line[tail++] = next;
        if (tail - head > peakWaiting) peakWaiting = tail - head;
        if (recorder !== null) recorder.record(DISCOVER, next, steps + 1, 0);
        continue;
      }
      current = stack ? line[--tail] : line[head++];
      steps = costs[current];
      states[current] |= DONE_STATE;
      examined++;
      if (recorder !== null) recorder.record(EXPAND, current, steps, 0);
      if (goals.has(current) && this.reached < 0) {
        this.reached = current;
        this.finished = !flood;
        if (!flood) break;
      }
      pending = movesBelow(states, current, masks[current], width, stamp);
    }

    this.finished ||= pending === 0 && head === tail;
    this.current = current;
    this.pending = pending;
    this.head = head;
    this.waiting = tail - head;
    this.peakWaiting = peakWaiting;
    this.examined += examined;
    return left;
  }
}
