import { signal } from '@preact/signals-core';
import type { Task } from '../../base/task.ts';
import type { CheckResult } from '../../check/check.ts';
import { type GridMap, pointOf } from '../../grid/map.ts';
import { type SearchPicture, UNSEEN } from '../../grid/marks.ts';
import { costHistory, firstDivergence, firstVisit, runToEnd } from '../../playback/replay.ts';
import type { SearchPlayer } from '../../playback/search-player.ts';
import { prepareById } from '../../search/by-id.ts';
import type { SearchGrid } from '../../search/core/search-grid.ts';
import { fewestWalls } from '../../search/fewest-walls.ts';
import { appMessage } from '../messages.ts';
import type { Notices } from './notices.ts';
import type { Searches } from './searches.ts';

/** Further into a run than this, a cell's history is worked out only once the cell is picked. */
const LONGEST_REPLAY_ON_HOVER = 2_000_000;

/** Why there is no path: what can be reached, and the fewest walls whose removal opens one. */
interface NoPathReport {
  readonly reachable: SearchPicture;
  readonly walls: readonly number[];
}

interface Divergence {
  readonly position: number;
  /** By player: the first cell it examines differently, or null if it has stopped by then. */
  readonly cells: ReadonlyMap<SearchPlayer, number | null>;
}

/** Questions about the current searches, answered by running them again out of sight. */
export class Inspection {
  readonly breakpoints = signal<ReadonlySet<number>>(new Set());
  /** The costs that the cell last asked about has had, or null while they are being worked out. */
  readonly history = signal<readonly number[] | null>(null);
  readonly divergence = signal<Divergence | null>(null);
  readonly noPathReport = signal<NoPathReport | null>(null);
  readonly checked = signal<CheckResult | null>(null);
  /** What was last typed to be checked, kept so that it can be corrected. */
  lastAnswer = '';
  private historyKey = '';
  private reportedGeneration = -1;
  private readonly searches: Searches;
  private readonly notices: Notices;

  constructor(searches: Searches, notices: Notices) {
    this.searches = searches;
    this.notices = notices;
  }

  /** Drops every answer about a map that has since changed. */
  forget(): void {
    this.history.value = this.divergence.value = this.noPathReport.value = this.checked.value = null;
  }

  setBreakpoints(cells: ReadonlySet<number>): void {
    this.breakpoints.value = this.searches.playback.breakpoints = cells;
  }

  toggleBreakpoint(cell: number): void {
    const cells = new Set(this.breakpoints.peek());
    if (!cells.delete(cell)) cells.add(cell);
    this.setBreakpoints(cells);
  }

  /** Keeps `history` about this cell of the explained pane. Cheap to call every frame. */
  followCell(cell: number | null, picked: boolean): void {
    const { searches } = this;
    const pane = searches.explained;
    const { player } = searches.runOf(pane);
    const seen = player && cell !== null && searches.playback.settled && player.search.markOf(cell) !== UNSEEN;
    const wanted = seen && (picked || player.search.operations <= LONGEST_REPLAY_ON_HOVER);
    const key = wanted ? `${searches.generation} ${pane} ${cell} ${player.search.costOf(cell)}` : '';
    if (key === this.historyKey) return;
    this.historyKey = key;
    this.history.value = null;
    searches.tasks.cancel('history');
    if (!wanted) return;
    searches.tasks.start('history', costHistory(player, cell, player.search.costOf(cell)), (history) => {
      this.history.value = history;
    });
  }

  /** Works out `noPathReport`, once, when a search has found no path. */
  followResults(map: GridMap): void {
    const { generation, players, grid, tasks } = this.searches;
    const blocked = players.find((player) => player.summary?.found === false);
    if (!blocked || !grid || this.reportedGeneration === generation) return;
    this.reportedGeneration = generation;
    tasks.start('noPathReport', noPathReportOf(map, grid, blocked), (noPathReport) => {
      this.noPathReport.value = noPathReport;
    });
  }

  goToFirstVisit(map: GridMap, cell: number): void {
    const { searches } = this;
    const { player } = searches.runOf(searches.explained);
    if (!player) return;
    searches.playback.pause();
    searches.tasks.start('seek', firstVisit(player, cell), (visit) => {
      if (visit) searches.playback.seek(visit.position);
      else this.notices.inform(appMessage('neverFound', ...pointOf(map, cell)));
    });
  }

  goToDivergence(reveal: (cell: number) => void): void {
    const { players, playback, tasks } = this.searches;
    playback.pause();
    tasks.start('seek', firstDivergence(players), (operations) => {
      if (!operations) return this.notices.inform(appMessage('neverPart'));
      // The searches come to that turn at different ticks, and only at the last has each one made its choice.
      const last = operations.filter((operation) => operation !== null).sort((a, b) => b.position - a.position)[0];
      const cells = new Map(players.map((player, index) => [player, operations[index]?.cell ?? null]));
      playback.seek(last.position);
      reveal(last.cell);
      this.divergence.value = { position: last.position, cells };
    });
  }
}

function* noPathReportOf(map: GridMap, grid: SearchGrid, { query }: SearchPlayer): Task<NoPathReport> {
  const prepared = yield* prepareById(grid, { algorithm: 'bfs' });
  return { reachable: yield* runToEnd({ prepared, query }), walls: yield* fewestWalls(map) };
}
