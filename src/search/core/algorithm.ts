import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import type { GridMap } from '../../grid/map.ts';
import type { Endpoints } from './operations.ts';
import type { Route } from './path.ts';
import type { SearchPromise } from './promise.ts';
import type { SearchGrid } from './search-grid.ts';
import type { SearchLoop } from './search-loop.ts';
import { type AlgorithmOptions, type SearchSettings, settingsOf } from './settings.ts';

export type OptionName = keyof AlgorithmOptions;

/** What tells one search from another on the graph loop. */
export interface SearchTraits {
  /** What decides the cell it examines next. */
  readonly choosesBy: 'oldest' | 'newest' | 'cost' | 'estimate' | 'cost+estimate';
  /** What cells show. A search that counts steps keeps the first count that a node gets. */
  readonly counts: 'steps' | 'cost';
  /** Whether it passes over cells, which needs a map of one weight and moves `4` or `8`. */
  readonly leaps: boolean;
  /** Whether it examines a node again each time its cost falls, and so gives every reachable cell its cost. */
  readonly alwaysFloods: boolean;
}

/** What a solver needs for maps with tiles and rules. `withRules` gives it to an algorithm. */
export interface RuleSupport {
  /** Throws if a tile or rule is not valid. `inPlace`, the cells must not change while the grid is in use. */
  compile(map: GridMap, inPlace: boolean): Task<SearchGrid>;
  /** A loop that finds the cheapest cost of each cell. */
  floodLoop(settings: SearchSettings): SearchLoop;
  /** By value of the option `path`, beside `steps`. */
  readonly tracers?: Record<string, (loop: SearchLoop) => Route>;
}

export interface Algorithm<Id extends string = string> extends SearchTraits {
  readonly id: Id;
  readonly label: string;
  /** The options it takes. */
  readonly options: readonly OptionName[];
  /** The default order of neighbours. */
  readonly order: string;
  /** A line that an operation lights ends in a tag such as `#expand`. */
  readonly pseudocode?: string;
  readonly rules?: RuleSupport;
  /** What an edited solver runs in its place when the goal is near. */
  readonly forShortTrips?: Algorithm;
  /** Why it cannot run, if it cannot. */
  refusal?(algorithm: Algorithm, settings: SearchSettings): Message | null;
  /** Returns a task if it has tables to build first. */
  prepare(settings: SearchSettings, algorithm: Algorithm): Preparation | Task<Preparation>;
}

/** The graph that an algorithm searches, for drawing: its cells, and pairs of them. */
export type DrawnGraph = Readonly<Record<'nodes' | 'edges', Int32Array>>;

export interface Preparation {
  readonly promise: SearchPromise;
  /** A loop that is `reused` answers query after query, and is never watched. It may remember what they share. */
  createLoop(reused?: boolean): SearchLoop;
  /** The cost that a loop would report, or Infinity, where tables hold it. */
  lookUpCost?(endpoints: Endpoints): number;
  drawGraph?(): DrawnGraph;
  /** The algorithm that runs, if it is another. */
  readonly algorithm?: Algorithm;
}

type Definition<Id extends string> = Pick<Algorithm<Id>, 'id' | 'label' | 'options' | 'choosesBy' | 'prepare'>;

export function defineAlgorithm<Id extends string>(definition: Definition<Id> & Partial<Algorithm>): Algorithm<Id> {
  return { order: 'RDLU', counts: 'cost', alwaysFloods: false, leaps: false, ...definition };
}

/** Throws a `MeiroError` that says why if the algorithm cannot handle the grid. Tables are built once per grid. */
export function* prepare(
  grid: SearchGrid,
  algorithm: Algorithm,
  options: AlgorithmOptions,
): Task<Preparation & { algorithm: Algorithm }> {
  const settings = settingsOf(grid, options, algorithm.order);
  const refusal = algorithm.refusal?.(algorithm, settings);
  if (refusal) throw new MeiroError(refusal);
  const preparing = algorithm.prepare(settings, algorithm);
  return { algorithm, ...('promise' in preparing ? preparing : yield* preparing) };
}
