import { type Mark, UNSEEN } from '../../grid/marks.ts';
import { type Endpoints, EXPAND, type OperationCode, type QueueEntry, type Recorder } from '../core/operations.ts';
import { cellList, type Path, priceAt, pricesAlong } from '../core/path.ts';
import { SearchLoop } from '../core/search-loop.ts';
import type { SearchSettings } from '../core/settings.ts';
import { SortedSet } from '../core/sorted-set.ts';
import { lowestKeyIn } from '../queues/keyed-queue.ts';
import { BestFirstLoop } from './best-first-loop.ts';
import { DONE_STATE, waitingIn } from './keyed-loop.ts';
import type { StepLoop } from './step-loop.ts';

type Side = BestFirstLoop | StepLoop;

/** A seen cell's cost as a side adds it up. */
function unitsOf(side: Side, cell: number): number {
  return side instanceof BestFirstLoop ? side.costs[cell] : side.unitsOf(cell);
}

/** The key of the next cell to be examined, in those units. One must be waiting. */
function lowestKey(side: Side): number {
  return side instanceof BestFirstLoop
    ? lowestKeyIn(side.queue, side.states, side.stamp + DONE_STATE)
    : side.lowestKey();
}

/** Whether its next operation is a `discover` or an `improve`. */
function isBusy(side: Side): boolean {
  return side.pending !== 0 || side.sourcesAdded < side.endpoints.sources.length;
}

/** The settings of one side, which never stops by itself. Arrows make the moves of the two sides differ. */
export function sideOf(settings: SearchSettings, backward: boolean): SearchSettings {
  const { grid } = settings;
  return {
    ...settings,
    flood: true,
    grid: backward && grid.rules ? { ...grid, masks: grid.rules.backwardMasks } : grid,
  };
}

/** The query as the search from the goals sees it. */
export function reversed({ sources, goals }: Endpoints): Endpoints {
  return { sources: goals.members, goals: new SortedSet(sources), countStart: false };
}

/**
 * Two searches that take turns to examine a cell. Their first meeting need not be the best, so they go on until the
 * lowest keys of both sides show that no route still unseen can beat it.
 */
export class TwoWayLoop extends SearchLoop implements Recorder {
  /** Whether the latest operation came from the side of the goals. */
  actsFromGoal = false;
  private readonly forward: Side;
  private readonly backward: Side;
  private readonly marginFor: (endpoints: Endpoints) => number;
  private margin = 0;
  /** The cost of the best route through a cell that both sides have seen. */
  private best = Infinity;
  private backwardIsNext = false;

  /** An unseen route costs at least the two lowest keys plus `marginFor` the query. */
  constructor(forward: Side, backward: Side, marginFor: (endpoints: Endpoints) => number) {
    super(forward.settings);
    this.forward = forward;
    this.backward = backward;
    this.marginFor = marginFor;
    forward.recorder = backward.recorder = this;
  }

  override begin(endpoints: Endpoints): void {
    super.begin({ ...endpoints, sources: [] });
    this.forward.begin(endpoints);
    this.backward.begin(reversed(endpoints));
    this.margin = this.marginFor(endpoints);
  }

  record(code: OperationCode, cell: number, cost: number, previousCost: number): void {
    const { forward: ahead, backward: behind } = this;
    if (code === EXPAND) this.current = cell;
    else if (ahead.markOf(cell) !== UNSEEN && behind.markOf(cell) !== UNSEEN) {
      const through = unitsOf(ahead, cell) + unitsOf(behind, cell);
      if (through < this.best) {
        this.best = through;
        this.reached = cell;
      }
    }
    this.recorder?.record(code, cell, cost, previousCost);
  }

  markOf(cell: number): Mark {
    return this.forward.markOf(cell) || this.backward.markOf(cell);
  }

  costOf(cell: number): number {
    return this.side(this.isFromGoal(cell)).costOf(cell);
  }

  parentOf(cell: number): number {
    return this.side(this.isFromGoal(cell)).parentOf(cell);
  }

  side(fromGoal: boolean): Side {
    return fromGoal ? this.backward : this.forward;
  }

  isFromGoal(cell: number): boolean {
    return this.forward.markOf(cell) === UNSEEN && this.backward.markOf(cell) !== UNSEEN;
  }

  override trace(): Path {
    const toGoal = this.backward.pathTo(this.reached);
    const toStart = this.forward.pathTo(this.reached);
    const meeting = toGoal.length - 1;
    const cells = cellList(meeting + toStart.length);
    for (let step = 0; step < toGoal.length; step++) cells[meeting - step] = toGoal[step];
    for (let step = 0; step < toStart.length; step++) cells[meeting + step] = toStart[step];
    const { forward: ahead, backward: behind } = this;
    const costAt = (place: number): number =>
      place < meeting ? ahead.shown(this.best - unitsOf(behind, cells[place])) : ahead.costOf(cells[place]);
    return { cells, costAt, priceAt: pricesAlong(this.settings.grid, cells, ahead.endpoints.countStart) };
  }

  override total(path: Path = this.trace()): number {
    return priceAt(path, 0);
  }

  override *upcoming(): Generator<QueueEntry> {
    const sides = [this.forward, this.backward].map((side) =>
      side instanceof BestFirstLoop ? waitingIn(side) : side.upcoming(),
    );
    for (let side = Number(this.backwardIsNext), listed = 0; listed < this.openCount; side = 1 - side) {
      const entry = sides[side].next();
      if (entry.done) continue;
      listed++;
      yield { ...entry.value, fromGoal: side === 1 };
    }
  }

  protected reset(): void {
    this.best = Infinity;
    this.backwardIsNext = this.actsFromGoal = false;
  }

  /** Each side adds its own sources. */
  protected addSource(): void {}

  protected run(budget: number): number {
    const { forward, backward } = this;
    for (let left = budget; ; left--) {
      let side = isBusy(forward) ? forward : isBusy(backward) ? backward : null;
      this.finished = side === null && this.hasProof();
      if (this.finished || left === 0) return left;
      if (side === null) {
        side = this.backwardIsNext ? backward : forward;
        this.backwardIsNext = !this.backwardIsNext;
        this.examined++;
      }
      this.actsFromGoal = side === backward;
      // `advance` serves every kind of loop, which makes it slow to call for each operation.
      if (side.sourcesAdded < side.endpoints.sources.length) side.advance(1);
      else side.run(1);
      this.openCount = forward.openCount + backward.openCount;
      if (this.openCount > this.peakOpenCount) this.peakOpenCount = this.openCount;
    }
  }

  private hasProof(): boolean {
    const { forward, backward } = this;
    if (forward.openCount === 0 || backward.openCount === 0) return true;
    return this.reached >= 0 && lowestKey(forward) + lowestKey(backward) + this.margin >= this.best;
  }
}
