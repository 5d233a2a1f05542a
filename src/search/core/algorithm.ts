import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import type { Designer, DrawnGraph, SearchPromise } from '../designs/design.ts';
import { searchMessage } from '../messages.ts';
import type { SearchOptions } from '../options.ts';
import { ALGORITHMS, type Algorithm, type AlgorithmId } from '../registry.ts';
import { Runner } from '../runner.ts';
import { moveTableOf } from './directions.ts';
import type { Search } from './search.ts';
import type { SearchGrid } from './search-grid.ts';

/** An algorithm with its settings and tables, ready to answer queries on one grid. */
export interface PreparedSearch {
  /** Never `auto`. */
  readonly algorithm: Algorithm & { readonly id: string };
  readonly promise: SearchPromise;
  /** The graph that `prepared` searches, for drawing. */
  readonly graph: DrawnGraph | null;
  createSearch(): Search;
}

/** The library also asks for costs without routes, which is no part of playback's `Search`. */
interface RunnerPlan extends PreparedSearch {
  createSearch(): Runner;
}

function refusalOf(id: AlgorithmId, grid: SearchGrid, flood: boolean): Message | null {
  const { label, leaps, options, alwaysFloods } = ALGORITHMS[id];
  const { uniform, lowestWeight, highestWeight, moves } = grid;
  if (leaps && !uniform) return searchMessage('needsOneWeight', { id, label }, lowestWeight, highestWeight);
  if (leaps && moves !== '4' && moves !== '8') return searchMessage('needsPlainMoves', { id, label }, moves);
  return flood && !alwaysFloods && !options.includes('flood') ? searchMessage('cannotFlood', { id, label }) : null;
}

function automaticChoice(grid: SearchGrid, flood: boolean): AlgorithmId {
  if (grid.uniform && grid.moves === '4') return 'bfs';
  if (flood || grid.lowestWeight === 0) return 'dijkstra';
  return refusalOf('jps', grid, flood) ? 'astar' : 'jps';
}

/** Throws a `MeiroError` that says why if the algorithm cannot handle the grid. Tables are built once per grid. */
export function* prepareById(grid: SearchGrid, options: SearchOptions): Task<RunnerPlan> {
  const { algorithm: asked = 'auto', flood = false } = options;
  const algorithm = asked === 'auto' ? automaticChoice(grid, flood) : asked;
  const refusal = refusalOf(algorithm, grid, flood);
  if (refusal) throw new MeiroError(refusal);

  const { design: designer, order, counts, leaps } = ALGORITHMS[algorithm];
  const { heuristic = 'auto', weight = 1 }: SearchOptions = asked === 'auto' ? {} : options;
  const moveTable = moveTableOf(grid.width, options.order ?? order, grid.moves !== '4');
  const designing = (designer as Designer)({ grid, moveTable, heuristic, weight, flood });
  const design = 'promise' in designing ? designing : yield* designing;
  return {
    algorithm: { ...ALGORITHMS[algorithm], id: algorithm },
    promise: design.promise,
    get graph(): DrawnGraph | null {
      return design.graph?.() ?? null;
    },
    createSearch: () => new Runner({ grid, counts, leaps }, design.createLoop()),
  };
}
