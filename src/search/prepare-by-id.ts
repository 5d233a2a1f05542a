import { assertObject } from '../base/arguments.ts';
import type { Task } from '../base/task.ts';
import { checkChoice } from './arguments.ts';
import type { Algorithm } from './core/algorithm.ts';
import { type PreparedSearch, prepareSearch } from './core/search.ts';
import type { SearchGrid } from './core/search-grid.ts';
import type { AlgorithmOptions } from './core/settings.ts';
import { landmarks } from './heuristics/grid-landmarks.ts';
import { HEURISTIC_IDS, type SearchOptions } from './options.ts';
import { ALGORITHM_IDS, ALGORITHMS } from './registry.ts';

type Resolved<Options> = Omit<Options, keyof SearchOptions> & AlgorithmOptions & { algorithm: Algorithm };

/** Puts values in the place of ids. */
export function resolved<Options extends SearchOptions>(options: Options): Resolved<Options> {
  assertObject(options);
  const { algorithm = 'auto', heuristic = 'auto', ...rest } = options;
  return {
    algorithm: ALGORITHMS[checkChoice('algorithm', algorithm, ALGORITHM_IDS)],
    heuristic: checkChoice('heuristic', heuristic, HEURISTIC_IDS) === 'landmarks' ? landmarks : heuristic,
    ...rest,
  } as Resolved<Options>;
}

export function prepareById(grid: SearchGrid, options: SearchOptions): Task<PreparedSearch> {
  const values = resolved(options);
  return prepareSearch(grid, values.algorithm, values);
}
