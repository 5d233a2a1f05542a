import type { Mark } from '../../grid/marks.ts';
import { DISCOVER, type Endpoints, type QueueEntry, type Recorder } from './operations.ts';
import type { CellList, Path } from './path.ts';
import type { SearchSettings } from './settings.ts';

/** Short calls let the JavaScript engine swap in optimised code, and keep counters small integers. */
const LONGEST_RUN = 1 << 10;

/** The part of a search that looks for a goal: every operation before the first `path`. */
export abstract class SearchLoop {
  // Assigned, not defined as class fields, which is slow once there are many subclasses.
  declare recorder: Recorder | null;
  declare operations: number;
  declare examined: number;
  declare openCount: number;
  declare peakOpenCount: number;
  /** The cell of the last `expand`. */
  declare current: number;
  /** In a loop tuned for the plain map, not 0 while `current` has moves still to be tried. */
  declare pending: number;
  /** The node that the answer is traced from, or -1 while no goal has been reached. */
  declare reached: number;
  declare finished: boolean;
  declare sourcesAdded: number;
  declare endpoints: Endpoints;
  declare readonly settings: SearchSettings;

  constructor(settings: SearchSettings) {
    this.settings = settings;
    this.recorder = null;
    this.zero();
  }

  begin(endpoints: Endpoints): void {
    this.endpoints = endpoints;
    this.reset();
    this.zero();
  }

  private zero(): void {
    this.operations = this.examined = this.openCount = this.peakOpenCount = this.sourcesAdded = this.pending = 0;
    this.current = this.reached = -1;
    this.finished = false;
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
      this.recorder?.record(DISCOVER, source, this.costOf(source), 0);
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

  /** Keeps what a `run` on the plain map has held in locals. */
  protected pause(current: number, pending: number, openCount: number, peakOpenCount: number, examined: number): void {
    this.finished ||= pending === 0 && openCount === 0;
    this.current = current;
    this.pending = pending;
    this.openCount = openCount;
    this.peakOpenCount = peakOpenCount;
    this.examined += examined;
  }

  /** Notes the first goal to be examined, and returns whether the search stops there. */
  protected endsAt(cell: number, node: number = cell): boolean {
    if (this.reached >= 0 || !this.endpoints.goals.has(cell)) return false;
    this.reached = node;
    this.finished = !this.settings.flood;
    return this.finished;
  }

  /** The answer, once a goal has been reached. */
  trace(): Path {
    const cells = this.pathTo(this.reached);
    return { cells, costAt: (place) => this.costOf(cells[place]) };
  }

  /** The true cost of the answer. A loop that has not added that up prices `path`, which it traces if need be. */
  total(_path?: Path): number {
    return this.costOf(this.reached);
  }

  /** A cell and its ancestors. */
  pathTo(cell: number): CellList {
    const cells: number[] = [];
    for (let at = cell; at >= 0; at = this.parentOf(at)) cells.push(at);
    return cells;
  }

  abstract markOf(cell: number): Mark;
  /** The number that a seen cell shows. */
  abstract costOf(cell: number): number;
  abstract parentOf(cell: number): number;
  /** The waiting entries in the order of service. A `KeyedLoop` has none, since `waitingIn` can list its queue. */
  upcoming?(): Iterable<QueueEntry>;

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
