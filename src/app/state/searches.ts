import { signal } from '@preact/signals-core';
import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import { MAX_PANES, type PaneSetup } from '../../grid/document.ts';
import { cellAt, type GridMap } from '../../grid/map.ts';
import { HISTORY_BYTES, Playback } from '../../playback/playback.ts';
import type { Query } from '../../playback/replay.ts';
import { SearchPlayer } from '../../playback/search-player.ts';
import { profile } from '../../playback/summary.ts';
import { prepareById } from '../../search/by-id.ts';
import { compileGrid, type SearchGrid } from '../../search/core/search-grid.ts';
import { checkSearchOptions, type SearchOptions } from '../../search/options.ts';
import type { AlgorithmId } from '../../search/registry.ts';
import { type Activity, TaskQueue } from '../jobs/task-queue.ts';

/** What a new pane shows: the first of these not on show already. */
const NEW_PANE_ALGORITHMS: readonly AlgorithmId[] = ['bfs', 'dijkstra', 'astar', 'greedy'];

/** A pane's search on the map as it is now. Both are null for a map-only pane, and while the search is being set up. */
interface PaneRun {
  readonly player: SearchPlayer | null;
  readonly refusal: Message | null;
}

const NO_RUN: PaneRun = { player: null, refusal: null };

export function optionsOf(pane: PaneSetup): SearchOptions | null {
  return pane.algorithm === null ? null : checkSearchOptions(pane);
}

export function queryOf(map: GridMap): Query | null {
  if (!map.start || map.goals.length === 0) return null;
  const goals = map.goals.map((goal) => cellAt(map, goal));
  return { cellCount: map.cells.length, start: cellAt(map, map.start), goals, countStart: map.rules.countStart };
}

/** The panes' searches, always of the current map: a change drops them at once and sets them up again in slices. */
export class Searches {
  readonly panes = signal<readonly PaneSetup[]>([]);
  readonly selected = signal(0);
  readonly speed = signal(30);
  readonly playback = new Playback();
  /** Work about the current searches, dropped with them. */
  readonly tasks = new TaskQueue();
  grid: SearchGrid | null = null;
  /** Counts the times the searches have been dropped. */
  generation = 0;
  countVisits = false;
  private runs: readonly PaneRun[] = [];
  /** Lanes whose memory and prepared can serve again when only the start or goals have moved. */
  private reusable: readonly PaneRun[] = [];
  private readonly setUp = new TaskQueue();
  private setUpCancelled = false;
  private readonly currentMap: () => GridMap;
  private readonly now: () => number;

  constructor(currentMap: () => GridMap, now: () => number) {
    this.currentMap = currentMap;
    this.now = now;
  }

  get players(): SearchPlayer[] {
    return this.runs.flatMap(({ player }) => player ?? []);
  }

  /** The pane that is explained: the selected one or, if that shows only the map, the first with a search. */
  get explained(): number {
    const [panes, selected] = [this.panes.value, this.selected.value];
    const searching = panes.findIndex((pane) => pane.algorithm);
    return panes[selected]?.algorithm || searching < 0 ? selected : searching;
  }

  get hasWork(): boolean {
    return this.mustResume || !this.setUp.idle || !this.playback.settled || !this.tasks.idle;
  }

  get activity(): Activity | null {
    const { playback, setUp, tasks } = this;
    if (!setUp.idle) return { kind: 'searching', progress: setUp.progress, cancel: () => this.stop() };
    if (!playback.settled && !playback.playing) {
      const end = Math.min(playback.target, playback.length ?? Infinity);
      const progress = end === Infinity ? null : playback.position / end;
      return { kind: 'searching', progress, cancel: () => playback.seek(Math.min(playback.position, playback.target)) };
    }
    if (tasks.idle || playback.playing) return null;
    return { kind: 'measuring', progress: tasks.progress, cancel: () => tasks.cancelAll() };
  }

  private get mustResume(): boolean {
    return this.setUpCancelled && (this.playback.playing || this.playback.target > 0);
  }

  runOf(pane: number): PaneRun {
    return this.runs[pane] ?? NO_RUN;
  }

  setPanes(panes: readonly PaneSetup[]): void {
    this.invalidate('panes');
    this.selected.value = Math.min(this.selected.peek(), panes.length - 1);
    this.panes.value = panes;
  }

  setPane(index: number, pane: PaneSetup): void {
    this.setPanes(this.panes.peek().with(index, pane));
  }

  addPane(): void {
    const panes = this.panes.peek();
    const algorithm = NEW_PANE_ALGORITHMS.find((id) => panes.every((pane) => pane.algorithm !== id));
    if (panes.length < MAX_PANES) this.setPanes([...panes, { algorithm: algorithm ?? null }]);
  }

  removePane(index: number): void {
    if (this.panes.peek().length > 1) this.setPanes(this.panes.peek().toSpliced(index, 1));
  }

  /** A finished run will be solved again; an unfinished one starts over. */
  invalidate(changed: 'terrain' | 'panes' | 'query'): void {
    const { playback } = this;
    if (changed === 'terrain') this.grid = null;
    if (changed !== 'query') this.reusable = [];
    this.generation++;
    this.runs = [];
    this.tasks.cancelAll();
    playback.setPlayers([]);
    if (playback.target !== Infinity) playback.target = 0;
    this.setUpCancelled = false;
    this.setUp.start('players', this.makeRuns(), (runs) => this.adopt(runs));
  }

  /** Counting how often each cell is examined takes memory and time, so it is done only while it is on show. */
  recount(countVisits: boolean): void {
    this.countVisits = countVisits;
    this.rebuildInPlace();
  }

  work(hasTime: () => boolean): void {
    if (this.mustResume) this.rebuildInPlace();
    this.setUp.work(hasTime);
    if (!this.setUp.idle) return;
    this.playback.work(hasTime);
    if (hasTime()) this.tasks.work(hasTime);
  }

  /** Drops the searches until they are next played or stepped. */
  stop(): void {
    this.invalidate('panes');
    this.setUp.cancelAll();
    this.playback.seek(0);
    this.setUpCancelled = true;
  }

  private rebuildInPlace(): void {
    const { target } = this.playback;
    this.invalidate('panes');
    this.playback.target = target;
  }

  private *makeRuns(): Task<PaneRun[]> {
    const map = this.currentMap();
    this.grid ??= yield* compileGrid(map, map.rules.moves);
    const query = queryOf(map);
    const runs: PaneRun[] = [];
    for (const [index, pane] of this.panes.peek().entries()) {
      const reused = this.reusable[index]?.player;
      if (query && reused) reused.setQuery(query);
      runs.push(query ? (this.reusable[index] ?? (yield* this.makeRun(this.grid, pane, query))) : NO_RUN);
    }
    this.reusable = query ? runs : [];
    return runs;
  }

  private *makeRun(grid: SearchGrid, pane: PaneSetup, query: Query): Task<PaneRun> {
    try {
      const options = optionsOf(pane);
      if (!options) return NO_RUN;
      const prepared = yield* prepareById(grid, options);
      const historyBytes = HISTORY_BYTES / this.panes.peek().length;
      return {
        player: new SearchPlayer({ prepared, query }, { historyBytes, countVisits: this.countVisits }),
        refusal: null,
      };
    } catch (error) {
      if (error instanceof MeiroError) return { player: null, refusal: error.reason };
      throw error;
    }
  }

  private adopt(runs: readonly PaneRun[]): void {
    this.runs = runs;
    this.playback.setPlayers(this.players);
    if (this.players.length === 0) this.playback.playing = false;
    for (const [index, player] of this.players.entries()) {
      this.tasks.start(`profile ${index}`, profile(player, this.now), (measured) => {
        player.profile = measured;
        player.summary ??= measured.summary;
      });
    }
  }
}
