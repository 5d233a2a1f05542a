import type { Task } from '../../base/task.ts';
import type { CellView } from './node-table.ts';
import { DISCOVER, type QueueEntry, type Recorder } from './operations.ts';
import { type CellList, cellList, type Path } from './path.ts';
import type { Copy, Stateful } from './snapshot.ts';
import { SortedSet } from './sorted-set.ts';

/** Short calls let the JavaScript engine swap in optimised code, and keep counters small integers. */
const LONGEST_RUN = 2 ** 10;
const OPERATIONS_PER_SLICE = 2 ** 14;

export interface Endpoints {
  readonly sources: readonly number[];
  readonly goals: SortedSet;
  /** Whether a source's own weight is its first cost. */
  readonly countStart: boolean;
}

const NO_GOALS = /* @__PURE__ */ new SortedSet([]);

/** The part of a search that looks for a goal: every operation before the first `path`. */
export abstract class SearchLoop implements Stateful {
  recorder: Recorder | null = null;
  operations = 0;
  examined = 0;
  openCount = 0;
  peakOpenCount = 0;
  /** The cell of the last `expand`. */
  current = -1;
  /** The node that the answer is traced from, or -1 while no goal has been reached. */
  reached = -1;
  finished = false;
  actsFromGoal = false;
  protected endpoints: Endpoints = { sources: [], goals: NO_GOALS, countStart: false };
  private sourcesAdded = 0;

  abstract readonly view: CellView;

  begin(endpoints: Endpoints): void {
    this.endpoints = endpoints;
    this.reset();
    this.operations = this.examined = this.openCount = this.peakOpenCount = this.sourcesAdded = 0;
    this.current = this.reached = -1;
    this.finished = this.actsFromGoal = false;
  }

  /** Performs `budget` operations, or all that are left. */
  advance(budget: number): void {
    const end = this.operations + budget;
    const { sources } = this.endpoints;
    for (; this.sourcesAdded < sources.length; this.operations++) {
      if (this.operations === end) return;
      const source = sources[this.sourcesAdded++];
      this.addSource(source);
      this.peakOpenCount = ++this.openCount;
      this.recorder?.record(DISCOVER, source, this.view.costOf(source), 0);
    }
    while (!this.finished) {
      const allowed = Math.min(LONGEST_RUN, end - this.operations) | 0;
      this.operations += allowed - this.run(allowed);
      if (this.operations === end) return;
      // Does nothing. But V8 can leave a loop that it first optimised in mid-run half as fast for good, unless some
      // calls return without going round it.
      if (!this.finished) this.run(0);
    }
  }

  protected get addingSources(): boolean {
    return this.sourcesAdded < this.endpoints.sources.length;
  }

  /** Notes the first goal to be examined, and returns whether the search stops there. */
  protected endsAt(cell: number, flood: boolean, node: number = cell): boolean {
    if (this.reached >= 0 || !this.endpoints.goals.has(cell)) return false;
    this.reached = node;
    this.finished = !flood;
    return this.finished;
  }

  trace(): Path {
    const cells = this.pathTo(this.reached);
    return { cells, costAt: (place) => this.view.costOf(cells[place]) };
  }

  /** A cell and its ancestors. Counting them first is quicker than growing a list of millions. */
  pathTo(cell: number): CellList {
    const cells = cellList(this.countBack(cell));
    for (let at = cell, place = 0; at >= 0; at = this.parentOf(at)) cells[place++] = at;
    return cells;
  }

  protected countBack(cell: number): number {
    let count = 0;
    for (let at = cell; at >= 0; at = this.parentOf(at)) count++;
    return count;
  }

  /** The number the goal shows at the end of the answer. */
  total(): number {
    return this.view.costOf(this.reached);
  }

  estimateOf(_cell: number): number {
    return Number.NaN;
  }

  isFromGoal(_cell: number): boolean {
    return false;
  }

  /** The loop that works from the start, or from the goals. */
  side(_fromGoal: boolean): SearchLoop {
    return this;
  }

  copyState(copy: Copy): void {
    this.operations = copy(this.operations);
    this.examined = copy(this.examined);
    this.openCount = copy(this.openCount);
    this.peakOpenCount = copy(this.peakOpenCount);
    this.current = copy(this.current);
    this.reached = copy(this.reached);
    this.finished = copy(this.finished);
    this.actsFromGoal = copy(this.actsFromGoal);
    this.sourcesAdded = copy(this.sourcesAdded);
  }

  abstract parentOf(cell: number): number;
  /** The waiting entries in the order of service. */
  abstract upcoming(): Generator<QueueEntry>;

  /** Forgets the last query, whose counters are still there to read. */
  protected abstract reset(): void;
  /** Gives a source its first cost and queues it. */
  protected abstract addSource(cell: number): void;
  /**
   * Runs until just before the operation that `budget` does not cover, or until `finished`, and returns what is left
   * of the budget. Stopping there, and not just after an operation, makes the state depend on the count alone.
   *
   * These loops write `| 0` wherever a number enters or changes, which spares the engine a type check at each use.
   */
  protected abstract run(budget: number): number;
}

/** Runs a loop from some cells until it has examined all it can reach, about `nodeCount` nodes. */
export function* floodFrom(
  loop: SearchLoop,
  sources: readonly number[],
  nodeCount: number,
  countStart = false,
): Task<void> {
  loop.begin({ sources, goals: NO_GOALS, countStart });
  while (!loop.finished) {
    loop.advance(OPERATIONS_PER_SLICE);
    yield loop.examined / Math.max(1, nodeCount);
  }
}
