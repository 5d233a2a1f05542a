import { assertList, assertOptions, badArgument } from '../base/arguments.ts';
import { MeiroError, orRefusal } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import type { Task } from '../base/task.ts';
import { mapOf } from '../generate/generate.ts';
import type { Recipe } from '../grid/document.ts';
import type { GridMap, Rules, Size } from '../grid/map.ts';
import { RULE_NAMES } from '../grid/rules.ts';
import { solve } from '../search/by-id.ts';
import { checkSearchOptions, type SearchOptions } from '../search/options.ts';
import type { SolveOptions } from '../search/solver.ts';
import { excess } from './costs.ts';
import { compareMessage } from './messages.ts';
import { shortestTimingMs } from './times.ts';

const MAX_TRIALS = 100_000;

export const METRICS = ['cost', 'steps', 'examined', 'operations', 'ms'] as const;

export type TrialMetric = (typeof METRICS)[number];

/** With no path, `cost` is Infinity and `steps` is 0. */
type Measures = Readonly<Record<TrialMetric, number>> & { readonly found: boolean };

export type TrialResult = Measures | { readonly refusal: Message };

export interface Trial {
  readonly seed: string;
  /** One for each search, in the order given. */
  readonly results: readonly TrialResult[];
}

export interface TrialSetup {
  readonly recipe: Recipe;
  readonly size: Size;
  readonly rules?: Partial<Rules>;
  readonly searches: readonly SearchOptions[];
  readonly count: number;
}

export type Spread = Readonly<Record<'min' | 'lowerQuartile' | 'median' | 'upperQuartile' | 'max' | 'mean', number>>;

function attempt(map: GridMap, options: SolveOptions, shortestMs: number): TrialResult {
  const first = orRefusal(() => solve(map, options));
  if (first instanceof MeiroError) return { refusal: first.reason };
  const { found, cost, steps, examined, operations, ms } = first;
  let [totalMs, runs] = [ms, 1];
  for (; totalMs < shortestMs; runs++) totalMs += solve(map, options).ms;
  return { found, cost: cost ?? Infinity, steps: steps ?? 0, examined, operations, ms: totalMs / runs };
}

/** Runs every search on `count` maps. From the seed "heron", theirs are "heron-1", "heron-2" and so on. */
export function* runTrials(setup: TrialSetup): Task<Trial[]> {
  assertOptions(setup, ['recipe', 'size', 'rules', 'searches', 'count']);
  const { recipe, size, rules = {}, searches, count } = setup;
  assertOptions(recipe, ['generator', 'seed', 'settings']);
  if (!size) throw badArgument('the size', '{ width, height }', size);
  assertOptions(rules, RULE_NAMES);
  assertList('the searches', searches, Boolean, 'options');
  if (!Number.isInteger(count) || count < 1 || count > MAX_TRIALS) {
    throw new MeiroError(compareMessage('badCount', String(count), MAX_TRIALS));
  }
  for (const search of searches) checkSearchOptions(search);
  const shortestMs = shortestTimingMs();
  const trials: Trial[] = [];
  while (trials.length < count) {
    const seed = `${recipe.seed}-${trials.length + 1}`;
    const map = mapOf({ ...recipe, seed }, size);
    trials.push({ seed, results: searches.map((search) => attempt(map, { ...search, ...rules }, shortestMs)) });
    yield trials.length / count;
  }
  return trials;
}

export function assertTrials(trials: unknown): void {
  assertList('the trials', trials, (trial: Trial) => Array.isArray(trial?.results), 'trials from runTrials');
}

/** The metric of each result that found a path. */
export function valuesOf(results: readonly TrialResult[], metric: TrialMetric): number[] {
  return results.flatMap((result) => ('refusal' in result || !result.found ? [] : [result[metric]]));
}

function spreadOf(values: number[]): Spread | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): number => {
    const rank = share * (sorted.length - 1);
    const below = sorted[Math.floor(rank)];
    return below + (sorted[Math.ceil(rank)] - below) * (rank % 1);
  };
  const mean = sorted.reduce((sum, value) => sum + value) / sorted.length;
  return { min: at(0), lowerQuartile: at(0.25), median: at(0.5), upperQuartile: at(0.75), max: at(1), mean };
}

/** For each search, the spread over the maps it solved, or null if it solved none. */
export function summarise(trials: readonly Trial[], metric: TrialMetric): (Spread | null)[] {
  assertTrials(trials);
  if (!METRICS.includes(metric)) throw badArgument('the metric', `one of ${METRICS.join(', ')}`, metric);
  const resultsOf = (search: number): TrialResult[] => trials.map(({ results }) => results[search]);
  return (trials[0]?.results ?? []).map((_, search) => spreadOf(valuesOf(resultsOf(search), metric)));
}

/** The trial with the widest gap in cost or, if costs always agree, in cells examined. Null if those agree too. */
export function mostDifferent(trials: readonly Trial[]): Trial | null {
  assertTrials(trials);
  for (const metric of ['cost', 'examined'] as const) {
    const gaps = trials.map(({ results }) => {
      const values = valuesOf(results, metric);
      return values.length > 1 ? excess(Math.max(...values), Math.min(...values)) : 0;
    });
    const widest = gaps.reduce((a, b) => Math.max(a, b), 0);
    if (widest > 0) return trials[gaps.indexOf(widest)];
  }
  return null;
}
