import { quoted } from '../../base/arguments.ts';
import { MeiroError } from '../../base/error.ts';
import type { Size } from '../../grid/map.ts';
import { checkChoice, checkSwitch } from '../arguments.ts';
import { DISTANCE_IDS, type DistanceMetric, type Heuristic, type HeuristicChoice } from '../heuristics/heuristic.ts';
import { solverMessage } from '../solver-messages.ts';
import { DIRECTION_LETTERS, type MoveTable, moveTableOf } from './directions.ts';
import type { SearchGrid } from './search-grid.ts';

const MAX_HEURISTIC_WEIGHT = 1_000_000;

/** An algorithm ignores a `heuristic`, `weight` or `order` that it does not take, and refuses to `flood` if it cannot. */
export interface AlgorithmOptions<Choice = HeuristicChoice> {
  /** Default `auto`: Manhattan or octile, to suit the moves. */
  readonly heuristic?: Choice;
  /** Multiplies the heuristic. Above the default, 1, it trades the promise of a cheapest path for speed. */
  readonly weight?: number;
  /** The order in which neighbours are tried, such as `RDLU` for right, down, left, up. */
  readonly order?: string;
  /** Go on past the goal until every reachable cell has its cost. */
  readonly flood?: boolean;
}

/** The options of a search on one grid, with the defaults filled in. */
export interface SearchSettings extends Required<AlgorithmOptions> {
  readonly grid: SearchGrid;
  readonly moveTable: MoveTable;
  /** A quicker way to the distance to the nearest of many goals than trying each. */
  nearest?(targets: readonly number[], metric: DistanceMetric, size: Size): Heuristic;
}

/** Throws a `MeiroError` for a bad value. */
export function settingsOf(grid: SearchGrid, options: AlgorithmOptions, usualOrder?: string): SearchSettings {
  const checked = checkAlgorithmOptions(options, usualOrder);
  // An object that begins with a spread and then gains fields has a new hidden class each time, which slows the loops.
  return { grid, moveTable: moveTableOf(grid.width, checked.order, grid.moves !== '4'), ...checked };
}

/** Fills in the defaults, throwing a `MeiroError` for a bad value. */
export function checkAlgorithmOptions(
  options: AlgorithmOptions,
  usualOrder = DIRECTION_LETTERS,
): Required<AlgorithmOptions> {
  const { heuristic = 'auto', weight = 1, order: given = usualOrder, flood = false } = options;
  const order = typeof given === 'string' ? given.toUpperCase() : '';
  if (typeof heuristic !== 'function') checkChoice('heuristic', heuristic, DISTANCE_IDS);
  if (!(typeof weight === 'number' && weight >= 0 && weight <= MAX_HEURISTIC_WEIGHT)) {
    throw new MeiroError(solverMessage('badWeight', quoted(weight), MAX_HEURISTIC_WEIGHT));
  }
  if (!/^(([RDLU])(?!.*\2)){4}$/.test(order)) throw new MeiroError(solverMessage('badOrder', quoted(given)));
  return { heuristic, weight, order, flood: checkSwitch('flood', flood) };
}
