import { UNSEEN } from '../../grid/marks.ts';
import { FIRST_DIAGONAL, type MoveTable } from '../core/directions.ts';
import { DONE_STATE, FOUND_STATE, IMPROVED_STATE, NodeTable } from '../core/node-table.ts';
import { EXPAND } from '../core/operations.ts';
import type { QueueEntry } from '../core/search.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { SearchLoop } from '../core/search-loop.ts';
import { enlarged } from '../core/snapshot.ts';

/** First in, first out. A cell is queued each time its cost falls, and the search runs until the queue is empty. */
export class RelaxingExplorer extends SearchLoop {
  readonly view: NodeTable;
  private readonly grid: SearchGrid;
  private readonly moveTable: MoveTable;
  /** A circular buffer whose length is a power of two. */
  private ring = new Int32Array(16);
  private head = 0;
  /** The moves from `current` still to be tried. */
  private pending = 0;

  constructor(grid: SearchGrid, moveTable: MoveTable) {
    super();
    this.grid = grid;
    this.moveTable = moveTable;
    this.view = new NodeTable(grid.cells.length, grid.units.straight);
  }

  parentOf(cell: number): number {
    return this.view.parentOf(cell, this.moveTable.offsets);
  }

  *upcoming(): Generator<QueueEntry> {
    for (let turn = 0; turn < this.openCount; turn++) {
      const cell = this.ring[(this.head + turn) & (this.ring.length - 1)];
      yield { cell, key: this.view.costOf(cell), fromGoal: false };
    }
  }

  protected reset(): void {
    this.view.clear();
    this.head = this.pending = 0;
  }

  protected addSource(cell: number): void {
    const { cells, units } = this.grid;
    this.view.addSource(cell, this.query.countStart ? cells[cell] * units.straight : 0);
    this.enqueue(cell);
  }

  protected run(budget: number): number {
    const { recorder, view } = this;
    const { cells, masks, units } = this.grid;
    const { offsets, firstOf } = this.moveTable;
    const { states, costs, stamp } = view;
    let { current, pending } = this;
    let left = budget;

    while (pending !== 0 || this.openCount > 0) {
      if (pending === 0) {
        if (left === 0) break;
        left--;
        current = this.ring[this.head];
        this.head = (this.head + 1) & (this.ring.length - 1);
        this.openCount--;
        this.examined++;
        states[current] |= DONE_STATE;
        pending = masks[current];
        if (recorder !== null) recorder.record(EXPAND, current, view.costOf(current), 0);
        continue;
      }
      const direction = firstOf[pending];
      const next = current + offsets[direction];
      const cost = costs[current] + cells[next] * (direction < FIRST_DIAGONAL ? units.straight : units.diagonal);
      const previous = costs[next];
      const seen = states[next] >= stamp;
      if (!seen || cost < previous) {
        if (left === 0) break;
        left--;
        states[next] = stamp + (seen ? IMPROVED_STATE : FOUND_STATE) + direction;
        costs[next] = cost;
        this.enqueue(next);
        if (++this.openCount > this.peakOpenCount) this.peakOpenCount = this.openCount;
        if (recorder !== null) view.report(recorder, next, cost, seen ? previous : -1);
      }
      pending ^= 1 << direction;
    }

    this.current = current;
    this.pending = pending;
    if (pending === 0 && this.openCount === 0) this.finish();
    return left;
  }

  private enqueue(cell: number): void {
    if (this.openCount === this.ring.length) this.ring = enlarged(this.ring).copyWithin(this.openCount, 0, this.head);
    this.ring[(this.head + this.openCount) & (this.ring.length - 1)] = cell;
  }

  private finish(): void {
    const { view } = this;
    this.finished = true;
    for (const goal of this.query.goals.members) {
      if (view.markOf(goal) === UNSEEN) continue;
      if (this.reached < 0 || view.costs[goal] < view.costs[this.reached]) this.reached = goal;
    }
  }
}
