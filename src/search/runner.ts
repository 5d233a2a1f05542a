import { DONE, type Mark, UNSEEN } from '../grid/marks.ts';
import type { CellView } from './board.ts';
import { PATH, type Recorder } from './core/operations.ts';
import type { Outcome, QueueEntry, Search, Snapshot } from './core/search.ts';
import type { SearchGrid } from './core/search-grid.ts';
import type { Explorer } from './explorers/explorer.ts';
import { Route, RouteIndex } from './route.ts';
import { SortedSet } from './sorted-set.ts';
import { bytesOf, restoreState, Stateful, saveState } from './stateful.ts';

interface RunnerSetup {
  readonly terrain: SearchGrid;
  readonly counts: 'steps' | 'cost';
  /** Whether the explorer passes over cells, which then get their mark and cost as the route is drawn. */
  readonly leaps: boolean;
}

/** Makes a whole search of any explorer: once that has finished, this draws the route. */
export class Runner extends Stateful implements Search {
  recorder: Recorder | null = null;
  drawn = 0;
  private readonly setup: RunnerSetup;
  private readonly explorer: Explorer;
  private readonly index = new RouteIndex();
  /** Kept out of the enumerable fields: it is part of the explorer, which is saved already. */
  readonly #view: CellView;
  private answer: Route | null = null;
  private startCost = 0;

  constructor(setup: RunnerSetup, explorer: Explorer) {
    super();
    this.setup = setup;
    this.explorer = explorer;
    this.#view = explorer.view;
  }

  get done(): boolean {
    return this.explorer.finished && this.drawn === this.route.length;
  }

  get route(): ArrayLike<number> {
    return this.answer?.cells ?? [];
  }

  get current(): number {
    return this.drawn > 0 || this.done ? -1 : this.explorer.current;
  }

  get operations(): number {
    return this.explorer.operations + this.drawn;
  }

  get examined(): number {
    return this.explorer.examined;
  }

  get queueSize(): number {
    return this.explorer.waiting;
  }

  get peakQueueSize(): number {
    return this.explorer.peakWaiting;
  }

  get actsFromGoal(): boolean {
    return this.explorer.actsFromGoal;
  }

  get stateBytes(): number {
    return bytesOf(this);
  }

  begin(start: number, goals: readonly number[], countStart: boolean): void {
    this.explorer.begin({ sources: [start], goals: new SortedSet(goals), countStart });
    this.startCost = countStart ? this.setup.terrain.cells[start] : 0;
    this.answer = null;
    this.drawn = 0;
  }

  advance(budget: number): void {
    const { explorer, recorder } = this;
    if (!(budget >= 1)) return;
    const end = this.operations + Math.floor(budget);
    explorer.recorder = recorder;
    explorer.advance(end - this.operations);
    if (!explorer.finished || explorer.reached < 0) return;
    this.answer ??= new Route(this.setup.terrain, explorer.trace(), this.startCost);
    const { cells } = this.answer;
    const drawn = Math.min(cells.length, end - explorer.operations);
    while (recorder && this.drawn < drawn) recorder.record(PATH, cells[this.drawn], this.shownAt(this.drawn++), 0);
    this.drawn = drawn;
    // Playback will ask about the route's cells. Indexing them as they come spares it one long pause.
    if (recorder) this.drawnPlaceOf(cells[0]);
  }

  /** Finds the cost of the answer, tracing its route only if the explorer has not added the cost up. */
  costOnly(): number {
    const { explorer } = this;
    if (this.setup.counts === 'steps') {
      this.advance(Infinity);
      return this.outcome().cost;
    }
    explorer.advance(Infinity);
    return explorer.reached < 0 ? Infinity : explorer.total();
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
    return this.explorer.parentOf(cell);
  }

  estimateOf(cell: number): number {
    return this.explorer.estimateOf(cell);
  }

  isFromGoal(cell: number): boolean {
    return this.explorer.isFromGoal(cell);
  }

  upcoming(limit: number): QueueEntry[] {
    const entries: QueueEntry[] = [];
    for (const entry of this.explorer.upcoming()) {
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
    return this.index.placeOf(this.answer, this.drawn, cell, this.setup.terrain.cells.length);
  }
}
