import { MeiroError } from '../../base/error.ts';
import { complete } from '../../base/task.ts';
import { dijkstra } from '../algorithms/dijkstra.ts';
import { type Algorithm, type Preparation, prepare } from '../core/algorithm.ts';
import type { Endpoints } from '../core/operations.ts';
import { pricesAlong } from '../core/path.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import { type AlgorithmOptions, type SearchSettings, settingsOf } from '../core/settings.ts';
import { cellGraph } from '../graphs/cells.ts';
import type { Graph } from '../graphs/graph.ts';
import { prepareHeuristic } from '../heuristics/distance.ts';
import type { HeuristicFactory } from '../heuristics/heuristic.ts';
import { distanceToNearest } from '../heuristics/nearest.ts';
import { AnyAngleLoop } from '../loops/any-angle-loop.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { withRules } from '../rules/with-rules.ts';
import { gameMessage } from './messages.ts';
import { SparseGraph } from './sparse-graph.ts';

type GraphFactory = (ends: Endpoints) => Graph;

/** The graph loop, with arrays that grow with its graph. */
class GrowingLoop extends GraphLoop {
  protected override grows = true;

  protected override pricesAlong(nodes: number[]): (place: number) => number {
    const cells = nodes.map((node) => this.graph.cellOf(node));
    return pricesAlong(this.settings.grid, cells, this.endpoints.countStart);
  }

  protected override run(budget: number): number {
    const left = super.run(budget);
    if (this.graph.nodeCount > this.parents.length) this.makeRoom(2 * this.graph.nodeCount);
    return left;
  }
}

function sparse(graphFor: GraphFactory): GraphFactory {
  return (ends) => new SparseGraph(graphFor(ends), ends);
}

function heuristicOf(settings: SearchSettings, { choosesBy }: Algorithm): HeuristicFactory | null {
  const { lowestWeight } = settings.grid;
  if (choosesBy === 'estimate')
    return complete(prepareHeuristic({ ...settings, weight: 1 }, Math.max(1, lowestWeight)));
  return choosesBy === 'cost+estimate' ? complete(prepareHeuristic(settings, lowestWeight)) : null;
}

/** Throws for an algorithm that has no sparse loop. */
export function assertSliceable({ id, label }: Algorithm): void {
  if (id.startsWith('bidirectional')) throw new MeiroError(gameMessage('cannotSlice', { id, label }));
}

/** A loop that performs the operations of a preparation's own, but holds memory only for what it has reached. */
export function sparseLoop(
  grid: SearchGrid,
  { algorithm, createLoop }: Preparation & { algorithm: Algorithm },
  options: AlgorithmOptions,
): SearchLoop {
  if (grid.rules?.stateRules.length) return createLoop();
  if (algorithm.leaps) {
    const dense = createLoop() as GraphLoop;
    const graphFor = sparse(dense.graphFor);
    return dense instanceof AnyAngleLoop
      ? new AnyAngleLoop(dense.settings, graphFor, algorithm, dense.blocks)
      : new GrowingLoop(dense.settings, graphFor, algorithm);
  }
  const settings = { nearest: distanceToNearest, ...settingsOf(grid, options, algorithm.order) };
  const heuristicFor = heuristicOf(settings, algorithm);
  const graphFor = (ends: Endpoints): Graph => cellGraph(settings, heuristicFor?.(ends));
  return new GrowingLoop(settings, sparse(graphFor), algorithm);
}

/** Dijkstra's algorithm under all the grid's rules. */
export function prepareFlood(grid: SearchGrid): Preparation & { algorithm: Algorithm } {
  return complete(prepare(grid, withRules(dijkstra), {}));
}
