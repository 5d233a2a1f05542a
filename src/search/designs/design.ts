import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import type { MoveTable } from '../core/directions.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import { searchMessage } from '../messages.ts';
import type { HeuristicId } from '../options.ts';

/** What a search promises on one map with its settings. */
export interface SearchPromise {
  readonly kind: 'cheapest' | 'fewest-steps' | 'none';
  /** Short enough for a table cell. When settings void the usual promise, it says why. */
  readonly message: Message;
}

export interface DrawnGraph {
  /** Cells. */
  readonly nodes: Int32Array;
  /** Pairs of cells. */
  readonly edges: Int32Array;
}

/** The options of a search, with the defaults filled in. */
export interface Settings {
  readonly grid: SearchGrid;
  readonly moveTable: MoveTable;
  readonly heuristic: HeuristicId;
  readonly weight: number;
  readonly flood: boolean;
}

/** An algorithm made ready for one grid. */
export interface Design {
  readonly promise: SearchPromise;
  createLoop(): SearchLoop;
  graph?(): DrawnGraph;
}

/** Returns a task if it has tables to build first. */
export type Designer = (settings: Settings) => Design | Task<Design>;

export function cheapest(): SearchPromise {
  return { kind: 'cheapest', message: searchMessage('cheapest') };
}

export function anyPath(): SearchPromise {
  return { kind: 'none', message: searchMessage('anyPath') };
}
