import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import { searchMessage } from '../messages.ts';
import type { SearchPromise } from './promise.ts';
import { Search, type SearchTraits } from './search.ts';
import type { SearchGrid } from './search-grid.ts';
import type { SearchLoop } from './search-loop.ts';
import { type AlgorithmOptions, type Settings, settingsOf } from './settings.ts';

export type OptionName = keyof AlgorithmOptions;

export interface Algorithm<Id extends string = string> extends SearchTraits {
  readonly id: Id;
  readonly label: string;
  /** The options it takes. */
  readonly options: readonly OptionName[];
  /** The default order of neighbours. */
  readonly order: string;
  /** What decides the cell it examines next. */
  readonly choosesBy: 'oldest' | 'newest' | 'cost' | 'estimate' | 'cost+estimate';
  /** Whether it gives every reachable cell its cost, asked or not. */
  readonly alwaysFloods: boolean;
  /** A line that an operation lights ends in a tag such as `#expand`. */
  readonly pseudocode: string;
  /** Returns a task if it has tables to build first. */
  prepare(settings: Settings): Preparation | Task<Preparation>;
}

/** The graph that an algorithm searches, for drawing: its cells, and pairs of them. */
export type DrawnGraph = Readonly<Record<'nodes' | 'edges', Int32Array>>;

export interface Preparation {
  readonly promise: SearchPromise;
  createLoop(): SearchLoop;
  drawGraph?(): DrawnGraph;
  /** The algorithm that runs, if it is another. */
  readonly algorithm?: Algorithm;
}

/** An algorithm with its settings and tables, ready to answer queries on one grid. */
export interface PreparedSearch extends Preparation {
  readonly algorithm: Algorithm;
  readonly graph: DrawnGraph | null;
  createSearch(): Search;
}

type Definition<Id extends string> = Omit<Algorithm<Id>, keyof SearchTraits | 'order' | 'alwaysFloods'>;

export function defineAlgorithm<Id extends string>(definition: Definition<Id> & Partial<Algorithm>): Algorithm<Id> {
  return { order: 'RDLU', counts: 'cost', alwaysFloods: false, leaps: false, ...definition };
}

/** Why an algorithm cannot run, if it cannot. */
export function refusalOf(algorithm: Algorithm, { grid, flood }: Settings): Message | null {
  const { id, label, leaps, options, alwaysFloods } = algorithm;
  const { uniform, lowestWeight, highestWeight, moves } = grid;
  if (leaps && !uniform) return searchMessage('needsOneWeight', { id, label }, lowestWeight, highestWeight);
  if (leaps && moves !== '4' && moves !== '8') return searchMessage('needsPlainMoves', { id, label }, moves);
  return flood && !alwaysFloods && !options.includes('flood') ? searchMessage('cannotFlood', { id, label }) : null;
}

/** Throws a `MeiroError` that says why if the algorithm cannot handle the grid. Tables are built once per grid. */
export function* prepareSearch(
  grid: SearchGrid,
  asked: Algorithm,
  options: AlgorithmOptions = {},
): Task<PreparedSearch> {
  const settings = settingsOf(grid, options, asked.order);
  const refusal = refusalOf(asked, settings);
  if (refusal) throw new MeiroError(refusal);
  const preparing = asked.prepare(settings);
  const preparation = 'promise' in preparing ? preparing : yield* preparing;
  const { algorithm = asked } = preparation;
  return {
    ...preparation,
    algorithm,
    get graph(): DrawnGraph | null {
      return preparation.drawGraph?.() ?? null;
    },
    createSearch: () => new Search(grid, algorithm, preparation.createLoop()),
  };
}
