import { assertOptions } from '../base/arguments.ts';
import { checkChoice } from './arguments.ts';
import { type AlgorithmOptions, checkAlgorithmOptions } from './core/settings.ts';
import { DISTANCE_IDS } from './heuristics/heuristic.ts';
import { ALGORITHM_IDS, type AlgorithmId } from './registry.ts';

export const HEURISTIC_IDS = [...DISTANCE_IDS, 'landmarks'] as const;

export type HeuristicId = (typeof HEURISTIC_IDS)[number];

export interface SearchOptions extends AlgorithmOptions<HeuristicId> {
  /** Default `auto`. */
  readonly algorithm?: AlgorithmId;
}

/** Picks the search options out of an object that may hold others, throwing a `MeiroError` for a bad one. */
export function checkSearchOptions(options: unknown = {}): SearchOptions {
  assertOptions(options, Object.keys(options ?? {}));
  const { algorithm, heuristic, ...rest } = options as SearchOptions;
  const checked = Object.entries(checkAlgorithmOptions(rest));
  return {
    ...(algorithm !== undefined && { algorithm: checkChoice('algorithm', algorithm, ALGORITHM_IDS) }),
    ...(heuristic !== undefined && { heuristic: checkChoice('heuristic', heuristic, HEURISTIC_IDS) }),
    ...Object.fromEntries(checked.filter(([name]) => rest[name as keyof typeof rest] !== undefined)),
  };
}
