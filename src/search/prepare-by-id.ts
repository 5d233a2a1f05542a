import type { Task } from '../base/task.ts';
import type { Algorithm } from './core/algorithm.ts';
import { type PreparedSearch, prepareSearch } from './core/search.ts';
import type { SearchGrid } from './core/search-grid.ts';
import type { AlgorithmOptions } from './core/settings.ts';
import { landmarks } from './heuristics/grid-landmarks.ts';
import { checkSearchOptions, type SearchOptions } from './options.ts';
import { ALGORITHMS } from './registry.ts';

type Resolved<Options> = Omit<Options, keyof SearchOptions> & AlgorithmOptions & { algorithm: Algorithm };

/** Puts values in the place of ids. */
export function resolved<Options extends SearchOptions>(options: Options): Resolved<Options> {
  const { algorithm = 'auto', heuristic } = checkSearchOptions(options);
  return { ...options, algorithm: ALGORITHMS[algorithm], heuristic: heuristic === 'landmarks' ? landmarks : heuristic };
}

export function prepareById(grid: SearchGrid, options: SearchOptions): Task<PreparedSearch> {
  const values = resolved(options);
  return prepareSearch(grid, values.algorithm, values);
}
