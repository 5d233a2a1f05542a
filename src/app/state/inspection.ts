import { computed, effect, signal } from '@preact/signals';
import type { Task } from '../../base/task.ts';
import { cellAt, type GridMap, pointOf, samePoint } from '../../grid/map.ts';
import { type SearchPicture, UNSEEN } from '../../grid/marks.ts';
import { costHistory, firstDivergence, firstVisit, runToEnd } from '../../playback/replay.ts';
import type { SearchPlayer } from '../../playback/search-player.ts';
import type { SearchState } from '../../search/core/operations.ts';
import type { SearchGrid } from '../../search/core/search-grid.ts';
import { fewestWalls } from '../../search/fewest-walls.ts';
import { prepareById } from '../../search/prepare-by-id.ts';
import { appMessage } from '../messages.ts';
import type { Camera } from './camera.ts';
import type { CellFocus } from './cell-focus.ts';
import type { EditorState } from './editor-state.ts';
import type { Notices } from './notices.ts';
import type { PaneSettings } from './pane-settings.ts';
import type { Preferences } from './preferences.ts';
import type { Searches } from './searches.ts';

/** Further into a run than this, a cell's history is worked out only once the cell is picked. */
const LONGEST_REPLAY_ON_HOVER = 2_000_000;

/** Why there is no path: what can be reached, and the fewest walls whose removal opens one. */
export interface NoPathReport {
  readonly reachable: SearchPicture;
  /** Null where tiles or rules leave that unknown. */
  readonly walls: readonly number[] | null;
}

interface Divergence {
  readonly position: number;
  /** By player: the first cell it examines differently, or null if it has stopped by then. */
  readonly cells: ReadonlyMap<SearchPlayer, number | null>;
}

export interface InspectionParts {
  readonly editing: EditorState;
  readonly settings: PaneSettings;
  readonly searches: Searches;
  readonly focus: CellFocus;
  readonly preferences: Preferences;
  readonly camera: Camera;
  readonly notices: Notices;
}

/** Questions about the current searches, answered by running them again out of sight. */
export class SearchInspection {
  readonly breakpoints = signal<ReadonlySet<number>>(new Set());
  /** The costs that the cell on the card has had, or null while they are being worked out. */
  readonly history = signal<readonly number[] | null>(null);
  readonly noPathReport = signal<NoPathReport | null>(null);
  /** The one state that the panes show, or null for each cell's best. */
  readonly onlyState = signal<SearchState | null>(null);
  /** The pane that the cell card is about: the one pointed at, if it has a search. */
  readonly pane = computed((): number => {
    const { settings, focus, preferences } = this.parts;
    const pointed = settings.shown(preferences.system.value.screen)[focus.described.value?.pane ?? -1];
    return settings.panes.value[pointed]?.algorithm ? pointed : settings.explained.value;
  });
  private readonly divergence = signal<Divergence | null>(null);
  private readonly parts: InspectionParts;

  constructor(parts: InspectionParts) {
    this.parts = parts;
    parts.editing.versions.map.subscribe(() => this.setBreakpoints(new Set()));
    parts.searches.generation.subscribe(() => {
      this.noPathReport.value = this.divergence.value = null;
    });
    parts.editing.versions.grid.subscribe(() => {
      this.onlyState.value = null;
    });
    this.followHistory();
    this.followBlockedSearch();
  }

  /** The cell that the card is about. */
  get cell(): number | null {
    const described = this.parts.focus.described.value;
    return described && cellAt(this.parts.editing.map, described.cell);
  }

  /** Where the searches part, while playback stands there. */
  divergenceAt(cursor: number): Divergence | null {
    return this.divergence.value?.position === cursor ? this.divergence.value : null;
  }

  toggleBreakpoint(): void {
    const [cells, { cell }] = [new Set(this.breakpoints.value), this];
    if (cell !== null && !cells.delete(cell)) cells.add(cell);
    this.setBreakpoints(cells);
  }

  goToFirstVisit(): void {
    const { searches, editing, notices } = this.parts;
    const [{ player }, { cell }] = [searches.runOf(this.pane.value), this];
    if (!player || cell === null) return;
    searches.control((playback) => playback.pause());
    searches.tasks.start('seek', firstVisit(player, cell), (visit) => {
      if (visit) searches.seek(visit.position);
      else notices.inform(appMessage('neverFound', ...pointOf(editing.map, cell)));
    });
  }

  goToDivergence(): void {
    const { searches, editing, camera, notices } = this.parts;
    const { players } = searches.state.value;
    searches.control((playback) => playback.pause());
    searches.tasks.start('seek', firstDivergence(players), (operations) => {
      if (!operations) return notices.inform(appMessage('neverPart'));
      // The searches come to that turn at different ticks, and only at the last has each one made its choice.
      const last = operations.filter((operation) => operation !== null).sort((a, b) => b.position - a.position)[0];
      const cells = new Map(players.map((player, index) => [player, operations[index]?.cell ?? null]));
      searches.seek(last.position);
      camera.reveal(pointOf(editing.map, last.cell));
      this.divergence.value = { position: last.position, cells };
    });
  }

  private setBreakpoints(cells: ReadonlySet<number>): void {
    this.breakpoints.value = cells;
    this.parts.searches.control((playback) => Object.assign(playback, { breakpoints: cells }));
  }

  private followHistory(): void {
    const { searches, editing, focus } = this.parts;
    const player = computed(() => searches.runOf(this.pane.value).player);
    const cell = computed(() => this.cell);
    const cost = computed((): number | null => {
      const [{ playing, settled }, search] = [searches.state.value, player.value?.search];
      if (!search || search.states || cell.value === null || playing || !settled || editing.busy.value) return null;
      const picked = samePoint(focus.cursor.value, pointOf(editing.map, cell.value));
      const wanted = search.markOf(cell.value) !== UNSEEN && (picked || search.operations <= LONGEST_REPLAY_ON_HOVER);
      return wanted ? search.costOf(cell.value) : null;
    });
    effect(() => {
      this.history.value = null;
      searches.tasks.cancel('history');
      if (cost.value === null || !player.value || cell.value === null) return;
      searches.tasks.start('history', costHistory(player.value, cell.value, cost.value), (history) => {
        this.history.value = history;
      });
    });
  }

  private followBlockedSearch(): void {
    const { searches, editing } = this.parts;
    const isBlocked = ({ summary }: SearchPlayer): boolean => summary?.found === false && !summary.failure;
    computed(() => searches.state.value.players.find(isBlocked)).subscribe((blocked) => {
      const { grid } = searches.state.value;
      if (!blocked || !grid) return;
      searches.tasks.start('no path', noPathReportOf(editing.map, grid, blocked), (report) => {
        this.noPathReport.value = report;
      });
    });
  }
}

function* noPathReportOf(map: GridMap, grid: SearchGrid, { query }: SearchPlayer): Task<NoPathReport> {
  const prepared = yield* prepareById(grid, { algorithm: 'bfs' });
  return { reachable: yield* runToEnd({ prepared, query }), walls: yield* fewestWalls(map) };
}
