import { quoted } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { checkChoice, checkSwitch } from './arguments.ts';
import { DIRECTION_LETTERS } from './core/directions.ts';
import { searchMessage } from './messages.ts';
import { ALGORITHM_IDS, type AlgorithmId } from './registry.ts';

export const HEURISTIC_IDS = ['auto', 'manhattan', 'octile', 'euclidean', 'chebyshev', 'landmarks'] as const;

export type HeuristicId = (typeof HEURISTIC_IDS)[number];

const MAX_HEURISTIC_WEIGHT = 1_000_000;

/** An algorithm ignores a `heuristic`, `weight` or `order` that it does not take, and refuses to `flood` if it cannot. */
export interface SearchOptions {
  /** Default `auto`. */
  readonly algorithm?: AlgorithmId;
  /** Default `auto`: Manhattan or octile, to suit the moves. */
  readonly heuristic?: HeuristicId;
  /** Multiplies the heuristic. Above the default, 1, it trades the promise of a cheapest path for speed. */
  readonly weight?: number;
  /** The order in which neighbours are tried, such as `RDLU` for right, down, left, up. */
  readonly order?: string;
  /** Go on past the goal until every reachable cell has its cost. */
  readonly flood?: boolean;
}

function checkWeight(weight: unknown): number {
  if (typeof weight === 'number' && weight >= 1 && weight <= MAX_HEURISTIC_WEIGHT) return weight;
  throw new MeiroError(searchMessage('badWeight', quoted(weight), MAX_HEURISTIC_WEIGHT));
}

function checkOrder(order: unknown): string {
  const letters = typeof order === 'string' ? order.toUpperCase() : '';
  if (letters.length === 4 && [...DIRECTION_LETTERS].every((letter) => letters.includes(letter))) return letters;
  throw new MeiroError(searchMessage('badOrder', quoted(order)));
}

/** Picks the search options out of an object, throwing a `MeiroError` for an unknown id or a bad value. */
export function checkSearchOptions(options: unknown = {}): SearchOptions {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new MeiroError(searchMessage('badOptions', quoted(options)));
  }
  const { algorithm, heuristic, weight, order, flood } = options as Record<string, unknown>;
  const checked: { -readonly [Name in keyof SearchOptions]: SearchOptions[Name] } = {};
  if (algorithm !== undefined) checked.algorithm = checkChoice('algorithm', algorithm, ALGORITHM_IDS);
  if (heuristic !== undefined) checked.heuristic = checkChoice('heuristic', heuristic, HEURISTIC_IDS);
  if (weight !== undefined) checked.weight = checkWeight(weight);
  if (order !== undefined) checked.order = checkOrder(order);
  if (flood !== undefined) checked.flood = checkSwitch('flood', flood);
  return checked;
}
