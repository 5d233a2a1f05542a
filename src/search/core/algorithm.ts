import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import type { Designer, DrawnGraph, SearchPromise } from '../designs/design.ts';
import { compassOf } from '../directions.ts';
import { searchMessage } from '../messages.ts';
import type { SearchOptions } from '../options.ts';
import { ALGORITHMS, type Algorithm, type AlgorithmId } from '../registry.ts';
import { Runner } from '../runner.ts';
import type { Search } from './search.ts';
import type { SearchGrid } from './search-grid.ts';

/** An algorithm with its settings and tables, ready to answer queries on one terrain. */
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

function refusalOf(id: AlgorithmId, terrain: SearchGrid, flood: boolean): Message | null {
  const { label, leaps, options, alwaysFloods } = ALGORITHMS[id];
  const { uniform, lowestWeight, highestWeight, moves } = terrain;
  if (leaps && !uniform) return searchMessage('needsOneWeight', { id, label }, lowestWeight, highestWeight);
  if (leaps && moves !== '4' && moves !== '8') return searchMessage('needsPlainMoves', { id, label }, moves);
  return flood && !alwaysFloods && !options.includes('flood') ? searchMessage('cannotFlood', { id, label }) : null;
}

function automaticChoice(terrain: SearchGrid, flood: boolean): AlgorithmId {
  if (terrain.uniform && terrain.moves === '4') return 'bfs';
  if (flood || terrain.lowestWeight === 0) return 'dijkstra';
  return refusalOf('jps', terrain, flood) ? 'astar' : 'jps';
}

/** Throws a `MeiroError` that says why if the algorithm cannot handle the terrain. Tables are built once per terrain. */
export function* prepareById(terrain: SearchGrid, options: SearchOptions): Task<RunnerPlan> {
  const { algorithm: asked = 'auto', flood = false } = options;
  const algorithm = asked === 'auto' ? automaticChoice(terrain, flood) : asked;
  const refusal = refusalOf(algorithm, terrain, flood);
  if (refusal) throw new MeiroError(refusal);

  const { design: designer, order, counts, leaps } = ALGORITHMS[algorithm];
  const { heuristic = 'auto', weight = 1 }: SearchOptions = asked === 'auto' ? {} : options;
  const compass = compassOf(terrain.width, options.order ?? order, terrain.moves !== '4');
  const designing = (designer as Designer)({ terrain, compass, heuristic, weight, flood });
  const design = 'promise' in designing ? designing : yield* designing;
  return {
    algorithm: { ...ALGORITHMS[algorithm], id: algorithm },
    promise: design.promise,
    get graph(): DrawnGraph | null {
      return design.graph?.() ?? null;
    },
    createSearch: () => new Runner({ terrain, counts, leaps }, design.createExplorer()),
  };
}
