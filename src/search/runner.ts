import { DONE, type Mark, UNSEEN } from '../grid/marks.ts';
import type { CellView } from './core/node-table.ts';
import { PATH, type Recorder } from './core/operations.ts';
import { Route, RouteIndex } from './core/path.ts';
import type { Outcome, QueueEntry, Search, Snapshot } from './core/search.ts';
import type { SearchGrid } from './core/search-grid.ts';
import type { SearchLoop } from './core/search-loop.ts';
import { bytesOf, restoreState, Stateful, saveState } from './core/snapshot.ts';
import { SortedSet } from './core/sorted-set.ts';

interface RunnerSetup {
  readonly grid: SearchGrid;
  readonly counts: 'steps' | 'cost';
  /** Whether the loop passes over cells, which then get their mark and cost as the route is drawn. */
  readonly leaps: boolean;
}

/** Makes a whole search of any loop: once that has finished, this draws the route. */
export class Runner extends Stateful implements Search {
  recorder: Recorder | null = null;
  drawn = 0;
  private readonly setup: RunnerSetup;
  private readonly loop: SearchLoop;
  private readonly index = new RouteIndex();
  /** Kept out of the enumerable fields: it is part of the loop, which is saved already. */
  readonly #view: CellView;
  private answer: Route | null = null;
  private startCost = 0;

  constructor(setup: RunnerSetup, loop: SearchLoop) {
    super();
    this.setup = setup;
    this.loop = loop;
    this.#view = loop.view;
  }

  get done(): boolean {
    return this.loop.finished && this.drawn === this.route.length;
  }

  get route(): ArrayLike<number> {
    return this.answer?.cells ?? [];
  }

  get current(): number {
    return this.drawn > 0 || this.done ? -1 : this.loop.current;
  }

  get operations(): number {
    return this.loop.operations + this.drawn;
  }

  get examined(): number {
    return this.loop.examined;
  }

  get queueSize(): number {
    return this.loop.openCount;
  }

  get peakQueueSize(): number {
    return this.loop.peakOpenCount;
  }

  get actsFromGoal(): boolean {
    return this.loop.actsFromGoal;
  }

  get stateBytes(): number {
    return bytesOf(this);
  }

  begin(start: number, goals: readonly number[], countStart: boolean): void {
    this.loop.begin({ sources: [start], goals: new SortedSet(goals), countStart });
    this.startCost = countStart ? this.setup.grid.cells[start] : 0;
    this.answer = null;
    this.drawn = 0;
  }

  advance(budget: number): void {
    const { loop, recorder } = this;
    if (!(budget >= 1)) return;
    const end = this.operations + Math.floor(budget);
    loop.recorder = recorder;
    loop.advance(end - this.operations);
    if (!loop.finished || loop.reached < 0) return;
    this.answer ??= new Route(this.setup.grid, loop.trace(), this.startCost);
    const { cells } = this.answer;
    const drawn = Math.min(cells.length, end - loop.operations);
    while (recorder && this.drawn < drawn) recorder.record(PATH, cells[this.drawn], this.shownAt(this.drawn++), 0);
    this.drawn = drawn;
    // Playback will ask about the route's cells. Indexing them as they come spares it one long pause.
    if (recorder) this.drawnPlaceOf(cells[0]);
  }

  /** Finds the cost of the answer, tracing its route only if the loop has not added the cost up. */
  costOnly(): number {
    const { loop } = this;
    if (this.setup.counts === 'steps') {
      this.advance(Infinity);
      return this.outcome().cost;
    }
    loop.advance(Infinity);
    return loop.reached < 0 ? Infinity : loop.total();
  }

  outcome(): Outcome {
    const { answer, startCost } = this;
    if (!answer) return { found: false, cost: Infinity, startCost, steps: 0 };
    return { found: true, cost: answer.cost, startCost, steps: answer.cells.length - 1 };
  }

  markOf(cell: number): Mark {
    const mark = this.#view.markOf(cell);
    return mark === UNSEEN && this.drawnPlaceOf(cell) >= 0 ? DONE : mark;
  }

  costOf(cell: number): number {
    const place = this.drawnPlaceOf(cell);
    return place < 0 ? this.#view.costOf(cell) : this.shownAt(place);
  }

  parentOf(cell: number): number {
    const place = this.drawnPlaceOf(cell);
    if (place >= 0 && this.#view.markOf(cell) === UNSEEN) return this.route[place + 1];
    return this.loop.parentOf(cell);
  }

  estimateOf(cell: number): number {
    return this.loop.estimateOf(cell);
  }

  isFromGoal(cell: number): boolean {
    return this.loop.isFromGoal(cell);
  }

  upcoming(limit: number): QueueEntry[] {
    const entries: QueueEntry[] = [];
    for (const entry of this.loop.upcoming()) {
      if (entries.length >= limit) break;
      entries.push(entry);
    }
    return entries;
  }

  save(): Snapshot {
    return saveState(this);
  }

  restore(snapshot: Snapshot): void {
    restoreState(this, snapshot);
  }

  private shownAt(place: number): number {
    const answer = this.answer as Route;
    return this.setup.counts === 'steps' ? answer.cells.length - 1 - place : answer.costAt(place);
  }

  /** The place of a cell among those drawn after a leaping search, or -1. */
  private drawnPlaceOf(cell: number): number {
    if (!this.setup.leaps || !this.answer) return -1;
    return this.index.placeOf(this.answer, this.drawn, cell, this.setup.grid.cells.length);
  }
}
