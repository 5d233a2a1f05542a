import { DONE, type Mark, type SearchPicture, UNSEEN } from '../../grid/marks.ts';
import type { CellView } from './node-table.ts';
import { PATH, type QueueEntry, type Recorder } from './operations.ts';
import { type Path, priceOf } from './path.ts';
import type { SearchGrid } from './search-grid.ts';
import type { SearchLoop } from './search-loop.ts';
import type { Copy, Stateful } from './snapshot.ts';
import { SortedSet } from './sorted-set.ts';

export interface Outcome {
  readonly found: boolean;
  /** The true cost of `route` under the map's rules; Infinity when there is no path. */
  readonly cost: number;
  /** The start cell's share of `cost`: its weight under `countStart`, else 0. */
  readonly startCost: number;
  readonly steps: number;
}

export interface SearchTraits {
  /** What cells show. */
  readonly counts: 'steps' | 'cost';
  /** Whether it passes over cells, which needs a map of one weight and moves `4` or `8`. */
  readonly leaps: boolean;
}

/**
 * A resumable search: its loop looks for the goal, and then it draws the path. Solving is one `advance(Infinity)` and
 * stepping is many `advance(1)`. What can be read depends only on how many operations have been performed.
 */
export class Search implements SearchPicture, Stateful {
  recorder: Recorder | null = null;
  drawn = 0;
  private readonly grid: SearchGrid;
  private readonly traits: SearchTraits;
  private readonly loop: SearchLoop;
  private readonly view: CellView;
  private path: Path | null = null;
  private startCost = 0;
  /** Of `path`, once it has been asked for. */
  private cost: number | null = null;
  /** By cell: its place in the path, for the first `indexed` of them. Entries are checked, so none is ever cleared. */
  private places: Int32Array | null = null;
  private indexed = 0;

  constructor(grid: SearchGrid, traits: SearchTraits, loop: SearchLoop) {
    this.grid = grid;
    this.traits = traits;
    this.loop = loop;
    this.view = loop.view;
  }

  /** True as soon as the last operation has been performed. */
  get done(): boolean {
    return this.loop.finished && this.drawn === this.route.length;
  }

  get route(): ArrayLike<number> {
    return this.path?.cells ?? [];
  }

  get current(): number {
    return this.drawn > 0 || this.done ? -1 : this.loop.current;
  }

  get operations(): number {
    return this.loop.operations + this.drawn;
  }

  /** The number of `expand` operations. */
  get examined(): number {
    return this.loop.examined;
  }

  get queueSize(): number {
    return this.loop.openCount;
  }

  get peakQueueSize(): number {
    return this.loop.peakOpenCount;
  }

  /** Whether the latest `discover`, `expand` or `improve` came from the goal's side of a search from both ends. */
  get actsFromGoal(): boolean {
    return this.loop.actsFromGoal;
  }

  /** Forgets the last query and stands before the first operation of a new one. The cells must be open. */
  begin(start: number, goals: readonly number[], countStart: boolean): void {
    this.loop.begin({ sources: [start], goals: new SortedSet(goals), countStart });
    this.startCost = countStart ? this.grid.cells[start] : 0;
    this.path = this.cost = null;
    this.drawn = this.indexed = 0;
  }

  /** Performs `budget` operations, or all that are left. */
  advance(budget: number): void {
    const { loop, recorder } = this;
    if (!(budget >= 1)) return;
    const end = this.operations + Math.floor(budget);
    loop.recorder = recorder;
    loop.advance(end - this.operations);
    const path = this.tracePath();
    if (!path) return;
    const drawn = Math.min(path.cells.length, end - loop.operations);
    while (recorder && this.drawn < drawn) recorder.record(PATH, path.cells[this.drawn], path.costAt(this.drawn++), 0);
    this.drawn = drawn;
    // Playback will ask about the path's cells. Indexing them as they come spares it one long pause.
    if (recorder) this.drawnPlaceOf(path.cells[0]);
  }

  /** Runs the loop to its end and returns the cost, tracing the path only if the loop has not added that up. */
  finalCost(): number {
    const { loop, grid, startCost } = this;
    loop.advance(Infinity);
    if (loop.reached < 0) return Infinity;
    if (this.traits.counts === 'cost') return loop.total();
    if (grid.stepsAreAlike) return startCost + loop.total() * grid.lowestWeight;
    return priceOf(grid, (this.tracePath() as Path).cells, startCost);
  }

  /** Has a meaning once `done`. */
  outcome(): Outcome {
    const { path, startCost } = this;
    if (!path) return { found: false, cost: Infinity, startCost, steps: 0 };
    this.cost ??= this.finalCost();
    return { found: true, cost: this.cost, startCost, steps: path.cells.length - 1 };
  }

  markOf(cell: number): Mark {
    const mark = this.view.markOf(cell);
    return mark === UNSEEN && this.drawnPlaceOf(cell) >= 0 ? DONE : mark;
  }

  costOf(cell: number): number {
    const place = this.drawnPlaceOf(cell);
    return place < 0 ? this.view.costOf(cell) : (this.path as Path).costAt(place);
  }

  /** The cell a seen cell was reached from (not always a neighbour), or -1 where its side of the search began. */
  parentOf(cell: number): number {
    const place = this.drawnPlaceOf(cell);
    return place >= 0 && this.view.markOf(cell) === UNSEEN ? this.route[place + 1] : this.loop.parentOf(cell);
  }

  /** The heuristic's share of a cell's key, or NaN for a search that has none. */
  estimateOf(cell: number, fromGoal: boolean = this.isFromGoal(cell)): number {
    return this.loop.side(fromGoal).estimateOf(cell);
  }

  /** The cost that one side has for a cell it has seen. A cell that both have seen shows the start's. */
  costFrom(cell: number, fromGoal: boolean): number {
    return this.loop.side(fromGoal).view.costOf(cell);
  }

  /** Whether a seen cell shows the cost and parent of the search from the goal. */
  isFromGoal(cell: number): boolean {
    return this.loop.isFromGoal(cell);
  }

  /** The next `limit` waiting entries, in the order they would be served if nothing joined them. */
  upcoming(limit: number): QueueEntry[] {
    const entries: QueueEntry[] = [];
    for (const entry of this.loop.upcoming()) {
      if (entries.length >= limit) break;
      entries.push(entry);
    }
    return entries;
  }

  /** A snapshot fits any search of the same algorithm, settings and grid that has begun the same query. */
  copyState(copy: Copy): void {
    this.loop.copyState(copy);
    this.drawn = copy(this.drawn);
    this.tracePath();
  }

  private tracePath(): Path | null {
    this.path = this.loop.finished && this.loop.reached >= 0 ? (this.path ?? this.loop.trace()) : null;
    return this.path;
  }

  /** The place of a cell among those drawn after a leaping search, or -1. */
  private drawnPlaceOf(cell: number): number {
    const { path, drawn } = this;
    if (!path || !this.traits.leaps) return -1;
    this.places ??= new Int32Array(this.grid.cells.length);
    for (; this.indexed < drawn; this.indexed++) this.places[path.cells[this.indexed]] = this.indexed;
    const place = this.places[cell];
    return place < drawn && path.cells[place] === cell ? place : -1;
  }
}
