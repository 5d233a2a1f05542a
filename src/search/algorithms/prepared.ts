import type { Task } from '../../base/task.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import { stage } from '../core/slices.ts';
import { cheapest, type Design, type DrawnGraph, type Settings } from '../designs/design.ts';
import { CornerNetwork, type Preparation, QueryNetwork } from '../graphs/corners.ts';
import { naturalMetric } from '../heuristics/grid-landmarks.ts';
import { floodFrom, type Landmarks, placeLandmarks } from '../heuristics/landmarks.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { type CornerLinks, cornerLinksOf } from '../tables/corner-links.ts';

const MOST_LANDMARKS = 16;

function landmarksOn(corners: CornerNetwork, grid: SearchGrid, { regions }: CornerLinks): Task<Landmarks> {
  const loop = new GraphLoop(grid, () => corners);
  function* measure(sources: readonly number[]): Task<Float64Array> {
    const cells = sources.map((node) => corners.cellOf(node));
    yield* floodFrom(loop, cells, Math.max(1, corners.nodeCount));
    return loop.table.costs;
  }
  return placeLandmarks({ regions, most: MOST_LANDMARKS, symmetric: true, measure });
}

function drawingOf(corners: CornerNetwork, { packedXYs, firstLinks, links }: CornerLinks): DrawnGraph {
  const nodes = packedXYs.map((_, node) => corners.cellOf(node));
  // Every link is stored from both of its ends.
  const edges = new Int32Array(links.length);
  for (let node = 0, end = 0; node < nodes.length; node++) {
    for (let link = firstLinks[node]; link < firstLinks[node + 1]; link++) {
      if (links[link] < node) continue;
      edges[end++] = nodes[node];
      edges[end++] = nodes[links[link]];
    }
  }
  return { nodes, edges };
}

function* prepare(grid: SearchGrid): Task<Design> {
  const graph = yield* stage(0, 0.3, cornerLinksOf(grid));
  const corners = new CornerNetwork(grid, graph);
  const landmarks = yield* stage(0.3, 1, landmarksOn(corners, grid, graph));
  const preparation: Preparation = { grid, graph, corners, landmarks, metric: naturalMetric(grid, 1) };
  let drawing: DrawnGraph | undefined;
  return {
    promise: cheapest(),
    createLoop: () =>
      new GraphLoop(grid, (query) => (query.sources.length > 0 ? new QueryNetwork(preparation, query) : corners)),
    graph(): DrawnGraph {
      drawing ??= drawingOf(corners, graph);
      return drawing;
    },
  };
}

/** A* with landmarks, on the graph of the walls' corners. */
export function prepared({ grid }: Settings): Task<Design> {
  return derived(grid, 'prepared', prepare);
}
