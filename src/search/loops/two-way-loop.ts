import { type Mark, UNSEEN } from '../../grid/marks.ts';
import type { CellView } from '../core/node-table.ts';
import { EXPAND, type OperationCode, type Recorder } from '../core/operations.ts';
import { type CellList, cellList } from '../core/path.ts';
import type { QueueEntry } from '../core/search.ts';
import { type Endpoints, SearchLoop, type Side } from '../core/search-loop.ts';
import { SortedSet } from '../core/sorted-set.ts';

/** The query as the search from the goals sees it. */
export function reversed({ sources, goals }: Endpoints): Endpoints {
  return { sources: goals.members, goals: new SortedSet(sources), countStart: false };
}

/**
 * Two searches that take turns to examine a cell. Their first meeting need not be the best, so they go on until the
 * lowest keys of both sides show that no route still unseen can beat it.
 */
export class TwoWayLoop extends SearchLoop implements CellView, Recorder {
  private readonly forward: Side;
  private readonly backward: Side;
  private readonly marginFor: (query: Endpoints) => number;
  private margin = 0;
  /** The cost of the best route through a cell that both sides have seen. */
  private best = Infinity;
  private backwardIsNext = false;

  /** An unseen route costs at least the two lowest keys plus `marginFor` the query. The sides must flood. */
  constructor(forward: Side, backward: Side, marginFor: (query: Endpoints) => number) {
    super();
    this.forward = forward;
    this.backward = backward;
    this.marginFor = marginFor;
    forward.recorder = backward.recorder = this;
  }

  get view(): CellView {
    return this;
  }

  override begin(query: Endpoints): void {
    super.begin({ ...query, sources: [] });
    this.forward.begin(query);
    this.backward.begin(reversed(query));
    this.margin = this.marginFor(query);
  }

  record(code: OperationCode, cell: number, cost: number, previousCost: number): void {
    const ahead = this.forward.view;
    const behind = this.backward.view;
    if (code === EXPAND) this.current = cell;
    else if (ahead.markOf(cell) !== UNSEEN && behind.markOf(cell) !== UNSEEN) {
      const through = ahead.unitsOf(cell) + behind.unitsOf(cell);
      if (through < this.best) {
        this.best = through;
        this.reached = cell;
      }
    }
    this.recorder?.record(code, cell, cost, previousCost);
  }

  markOf(cell: number): Mark {
    return this.forward.view.markOf(cell) || this.backward.view.markOf(cell);
  }

  costOf(cell: number): number {
    return this.sideOf(cell).view.costOf(cell);
  }

  parentOf(cell: number): number {
    return this.sideOf(cell).parentOf(cell);
  }

  override estimateOf(cell: number): number {
    return this.sideOf(cell).estimateOf(cell);
  }

  override isFromGoal(cell: number): boolean {
    return this.forward.view.markOf(cell) === UNSEEN && this.backward.view.markOf(cell) !== UNSEEN;
  }

  override trace(): CellList {
    const toGoal = this.backward.pathTo(this.reached);
    const toStart = this.forward.pathTo(this.reached);
    const meeting = toGoal.length - 1;
    const cells = cellList(meeting + toStart.length);
    for (let step = 0; step < toGoal.length; step++) cells[meeting - step] = toGoal[step];
    for (let step = 0; step < toStart.length; step++) cells[meeting + step] = toStart[step];
    return cells;
  }

  override total(): number {
    return this.forward.view.shown(this.best);
  }

  *upcoming(): Generator<QueueEntry> {
    const sides = [this.forward.upcoming(), this.backward.upcoming()];
    for (let side = Number(this.backwardIsNext), listed = 0; listed < this.openCount; side = 1 - side) {
      const entry = sides[side].next();
      if (entry.done) continue;
      listed++;
      yield { ...entry.value, fromGoal: side === 1 };
    }
  }

  protected reset(): void {
    this.best = Infinity;
    this.backwardIsNext = false;
  }

  /** Each side plants its own sources. */
  protected addSource(): void {}

  protected run(budget: number): number {
    const { forward, backward } = this;
    for (let left = budget; ; left--) {
      let side = forward.busy ? forward : backward.busy ? backward : null;
      this.finished = side === null && this.hasProof();
      if (this.finished || left === 0) return left;
      if (side === null) {
        side = this.backwardIsNext ? backward : forward;
        this.backwardIsNext = !this.backwardIsNext;
        this.examined++;
      }
      this.actsFromGoal = side === backward;
      side.advance(1);
      this.openCount = forward.openCount + backward.openCount;
      if (this.openCount > this.peakOpenCount) this.peakOpenCount = this.openCount;
    }
  }

  private hasProof(): boolean {
    const { forward, backward } = this;
    if (forward.openCount === 0 || backward.openCount === 0) return true;
    return this.reached >= 0 && forward.lowestKey() + backward.lowestKey() + this.margin >= this.best;
  }

  private sideOf(cell: number): Side {
    return this.isFromGoal(cell) ? this.backward : this.forward;
  }
}
