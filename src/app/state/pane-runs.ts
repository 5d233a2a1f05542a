import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import type { PaneSetup } from '../../grid/document.ts';
import { cellAt, type GridMap } from '../../grid/map.ts';
import type { CellQuery } from '../../playback/replay.ts';
import { SearchPlayer } from '../../playback/search-player.ts';
import { prepareSearch } from '../../search/core/search.ts';
import type { SearchGrid } from '../../search/core/search-grid.ts';
import { checkSearchOptions, type SearchOptions } from '../../search/options.ts';
import { prepareById } from '../../search/prepare-by-id.ts';
import { isOwn, type OwnSearch } from '../code/own-pane.ts';
import { appMessage } from '../messages.ts';

/** A pane's search on the map as it is now. Both are null for a map-only pane, and while the search is being set up. */
export interface PaneRun {
  readonly player: SearchPlayer | null;
  readonly refusal: Message | null;
}

export const NO_RUN: PaneRun = { player: null, refusal: null };

/** Null unless the pane runs a built-in search. */
export function optionsOf(pane: PaneSetup): SearchOptions | null {
  return pane.algorithm === null || isOwn(pane) ? null : checkSearchOptions(pane);
}

export function queryOf(map: GridMap): CellQuery | null {
  if (!map.start || map.goals.length === 0) return null;
  const goals = map.goals.map((goal) => cellAt(map, goal));
  return { cellCount: map.cells.length, start: cellAt(map, map.start), goals, countStart: map.rules.countStart };
}

export function* createRun(
  grid: SearchGrid,
  pane: PaneSetup,
  query: CellQuery,
  memory: { historyBytes: number; countVisits: boolean },
): Task<PaneRun> {
  try {
    const options = optionsOf(pane);
    if (!options) return NO_RUN;
    const prepared = yield* prepareById(grid, options);
    return { player: new SearchPlayer({ prepared, query }, memory), refusal: null };
  } catch (error) {
    if (error instanceof MeiroError) return { player: null, refusal: error.reason };
    throw error;
  }
}

/** A search made for another version of the map is about to be replaced. */
export function* createOwnRun(
  grid: SearchGrid,
  own: OwnSearch | null,
  version: string,
  query: CellQuery,
  memory: { historyBytes: number; countVisits: boolean },
): Task<PaneRun> {
  if (own && own.version !== version) return NO_RUN;
  if (!own || 'refusal' in own) return { player: null, refusal: own?.refusal ?? appMessage('notRun') };
  const prepared = yield* prepareSearch(grid, own.algorithm);
  return { player: new SearchPlayer({ prepared, query }, memory), refusal: null };
}
