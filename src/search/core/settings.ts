import { quoted } from '../../base/arguments.ts';
import { MeiroError } from '../../base/error.ts';
import { checkChoice, checkSwitch } from '../arguments.ts';
import { DISTANCE_IDS, type HeuristicChoice } from '../heuristics/heuristic.ts';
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
export interface Settings extends Required<AlgorithmOptions> {
  readonly grid: SearchGrid;
  readonly moveTable: MoveTable;
}

export function settingsOf(grid: SearchGrid, options: AlgorithmOptions, usualOrder = DIRECTION_LETTERS): Settings {
  const { heuristic = 'auto', weight = 1, order = usualOrder, flood = false } = options;
  return { grid, moveTable: moveTableOf(grid.width, order, grid.moves !== '4'), heuristic, weight, order, flood };
}

function checkHeuristic(heuristic: HeuristicChoice): HeuristicChoice {
  return typeof heuristic === 'function' ? heuristic : checkChoice('heuristic', heuristic, DISTANCE_IDS);
}

function checkWeight(weight: unknown): number {
  if (typeof weight === 'number' && weight >= 1 && weight <= MAX_HEURISTIC_WEIGHT) return weight;
  throw new MeiroError(solverMessage('badWeight', quoted(weight), MAX_HEURISTIC_WEIGHT));
}

function checkOrder(order: unknown): string {
  const letters = typeof order === 'string' ? order.toUpperCase() : '';
  if (letters.length === 4 && [...DIRECTION_LETTERS].every((letter) => letters.includes(letter))) return letters;
  throw new MeiroError(solverMessage('badOrder', quoted(order)));
}

/** Picks out the options that are set, throwing a `MeiroError` for a bad value. */
export function checkAlgorithmOptions({ heuristic, weight, order, flood }: AlgorithmOptions): AlgorithmOptions {
  return {
    ...(heuristic !== undefined && { heuristic: checkHeuristic(heuristic) }),
    ...(weight !== undefined && { weight: checkWeight(weight) }),
    ...(order !== undefined && { order: checkOrder(order) }),
    ...(flood !== undefined && { flood: checkSwitch('flood', flood) }),
  };
}
