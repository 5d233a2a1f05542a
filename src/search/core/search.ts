import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import { pointOf, WALL } from '../../grid/map.ts';
import { DONE, type Mark, type SearchPicture, UNSEEN } from '../../grid/marks.ts';
import { estimateAt } from '../heuristics/heuristic.ts';
import { BucketLoop } from '../loops/bucket-loop.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { KeyedLoop, waitingIn } from '../loops/keyed-loop.ts';
import { goalFault, StateLoop } from '../loops/state-loop.ts';
import { TwoWayLoop } from '../loops/two-way-loop.ts';
import { type Algorithm, type DrawnGraph, type Preparation, prepare } from './algorithm.ts';
import { PATH, type QueueEntry, type Recorder } from './operations.ts';
import { type Path, priceAt } from './path.ts';
import type { SearchGrid } from './search-grid.ts';
import type { SearchLoop } from './search-loop.ts';
import type { AlgorithmOptions } from './settings.ts';
import { SortedSet } from './sorted-set.ts';
import { StateView } from './state-view.ts';

export interface Outcome {
  readonly found: boolean;
  /** The true cost of `route` under the map's rules; Infinity when there is no path. */
  readonly cost: number;
  /** The start cell's share of `cost`: its weight under `countStart`, else 0. */
  readonly startCost: number;
  readonly steps: number;
}

/**
 * A search to be watched: its loop looks for the goal, and then it draws the path. What can be read depends only on how
 * many operations have been performed. A solver needs none of this, and drives the same loop itself.
 */
export class Search implements SearchPicture {
  recorder: Recorder | null = null;
  drawn = 0;
  /** Null unless the map's rules make it a search over states. Each cell then shows its cheapest. */
  readonly states: StateView | null;
  private readonly loop: SearchLoop;
  /** Why the query cannot be searched, or null. */
  private fault: Message | null = null;
  private readonly leaps: boolean;
  private traced: Path | null = null;
  private startCost = 0;
  /** By cell: its place in the path, for the first `indexed` of them. Entries are checked, so none is ever cleared. */
  private places: Int32Array | null = null;
  private indexed = 0;
  /** By place in the path: its true cost, for the first `priced` of them. */
  private prices: Float64Array | null = null;
  private priced = 0;

  constructor(loop: SearchLoop, leaps: boolean) {
    this.loop = loop;
    this.leaps = leaps;
    if (loop instanceof StateLoop) loop.watched = true;
    this.states = loop instanceof StateLoop ? new StateView(loop, this, () => this.path) : null;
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
    return this.loop instanceof TwoWayLoop && this.loop.actsFromGoal;
  }

  /** Why it is done without having looked everywhere, or null. The outcome is then no proof that there is no path. */
  get failure(): Message | null {
    return this.fault ?? (this.loop instanceof StateLoop ? this.loop.failure : null);
  }

  private get path(): Path | null {
    if (!this.loop.finished || this.loop.reached < 0) return null;
    this.traced ??= this.loop.trace();
    return this.traced;
  }

  /** Forgets the last query and stands before the first operation of a new one. The cells must be open. */
  begin(start: number, goals: readonly number[], countStart: boolean): void {
    const { loop } = this;
    const { grid } = loop.settings;
    const ends = { sources: [start], goals: new SortedSet(goals), countStart };
    const misfit = [start, ...goals].find((cell) => grid.cells[cell] === WALL);
    const blocked = misfit !== undefined && grid.blocked?.(misfit === start ? 'start' : 'goal', pointOf(grid, misfit));
    this.fault = blocked || (grid.rules ? goalFault(grid, ends) : null);
    loop.begin(this.fault ? { ...ends, goals: new SortedSet([start]) } : ends);
    loop.finished = this.fault !== null;
    this.startCost = countStart ? this.loop.settings.grid.cells[start] : 0;
    this.traced = this.prices = null;
    this.drawn = this.indexed = this.priced = 0;
  }

  /** Performs `budget` operations, or all that are left. */
  advance(budget: number): void {
    const { loop, recorder } = this;
    if (!(budget >= 1) || this.fault) return;
    const end = this.operations + Math.floor(budget);
    // Playback will ask about the path's cells. Doing the work as they come spares it one long pause.
    if (this.drawn > 0) {
      this.pricedTo(this.drawn);
      this.drawnPlaceOf(this.route[0]);
    }
    loop.recorder = recorder;
    loop.advance(end - this.operations);
    const { path } = this;
    if (!path) return;
    const drawn = Math.min(path.cells.length, end - loop.operations);
    while (recorder && this.drawn < drawn) recorder.record(PATH, path.cells[this.drawn], path.costAt(this.drawn++), 0);
    this.drawn = drawn;
  }

  /** Has a meaning once `done`. */
  outcome(): Outcome {
    const { path, startCost } = this;
    if (!path) return { found: false, cost: Infinity, startCost, steps: 0 };
    return { found: true, cost: this.loop.total(path), startCost, steps: path.cells.length - 1 };
  }

  /** The true cost from the start to `route[place]`, whatever the algorithm counts. */
  routeCostAt(place: number): number {
    return priceAt(this.path as Path, place);
  }

  /** `routeCostAt` for every place. A later query leaves it as it is. */
  routeCosts(): Float64Array {
    return this.pricedTo(this.route.length);
  }

  markOf(cell: number): Mark {
    const mark = this.loop.markOf(cell);
    return mark === UNSEEN && this.drawnPlaceOf(cell) >= 0 ? DONE : mark;
  }

  costOf(cell: number): number {
    const place = this.drawnPlaceOf(cell);
    return place < 0 ? this.loop.costOf(cell) : (this.path as Path).costAt(place);
  }

  /** The cell a seen cell was reached from (not always a neighbour), or -1 where its side of the search began. */
  parentOf(cell: number): number {
    const place = this.drawnPlaceOf(cell);
    return place >= 0 && this.loop.markOf(cell) === UNSEEN ? this.route[place + 1] : this.loop.parentOf(cell);
  }

  /** The heuristic's share of a cell's key, or NaN for a search that has none. */
  estimateOf(cell: number, fromGoal: boolean = this.isFromGoal(cell)): number {
    const loop = this.side(fromGoal);
    if (!(loop instanceof KeyedLoop || loop instanceof BucketLoop) || !loop.heuristic) return Number.NaN;
    const node = loop instanceof GraphLoop ? loop.graph.nodeOf(cell) : cell;
    return loop.shown(estimateAt(loop.heuristic, loop.settings.grid, cell, node));
  }

  /** The cost that one side has for a cell it has seen. A cell that both have seen shows the start's. */
  costFrom(cell: number, fromGoal: boolean): number {
    return this.side(fromGoal).costOf(cell);
  }

  /** Whether a seen cell shows the cost and parent of the search from the goal. */
  isFromGoal(cell: number): boolean {
    return this.loop instanceof TwoWayLoop && this.loop.isFromGoal(cell);
  }

  /** The next `limit` waiting entries, in the order they would be served if nothing joined them. */
  upcoming(limit: number): QueueEntry[] {
    const { loop } = this;
    const entries: QueueEntry[] = [];
    for (const entry of loop.upcoming?.() ?? (loop instanceof KeyedLoop ? waitingIn(loop) : [])) {
      if (entries.length >= limit) break;
      entries.push(entry);
    }
    return entries;
  }

  private pricedTo(count: number): Float64Array {
    this.prices ??= new Float64Array(this.route.length);
    for (; this.priced < count; this.priced++) this.prices[this.priced] = this.routeCostAt(this.priced);
    return this.prices;
  }

  private side(fromGoal: boolean): SearchLoop {
    return this.loop instanceof TwoWayLoop ? this.loop.side(fromGoal) : this.loop;
  }

  /** The place of a cell among those drawn after a leaping search, or -1. */
  private drawnPlaceOf(cell: number): number {
    const { drawn } = this;
    const path = this.leaps && this.path;
    if (!path) return -1;
    this.places ??= new Int32Array(this.loop.settings.grid.cells.length);
    for (; this.indexed < drawn; this.indexed++) this.places[path.cells[this.indexed]] = this.indexed;
    const place = this.places[cell];
    return place < drawn && path.cells[place] === cell ? place : -1;
  }
}

/** An algorithm with its settings and tables, ready to be watched on one grid. */
export interface PreparedSearch extends Preparation {
  readonly algorithm: Algorithm;
  readonly graph: DrawnGraph | null;
  createSearch(): Search;
}

export function* prepareSearch(
  grid: SearchGrid,
  asked: Algorithm,
  options: AlgorithmOptions = {},
): Task<PreparedSearch> {
  const preparation = yield* prepare(grid, asked, options);
  return {
    ...preparation,
    get graph(): DrawnGraph | null {
      return preparation.drawGraph?.() ?? null;
    },
    createSearch: () => new Search(preparation.createLoop(), preparation.algorithm.leaps),
  };
}
