import type { Task } from '../../base/task.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import { naturalMetric } from '../estimates/heuristics.ts';
import { floodFrom, type Landmarks, placeLandmarks } from '../estimates/landmarks.ts';
import { CornerNetwork, type Preparation, QueryNetwork } from '../explorers/corner-network.ts';
import { LeapingExplorer } from '../explorers/leaping.ts';
import { stage } from '../slices.ts';
import { type CornerGraph, cornerGraphOf } from '../tables/corner-graph.ts';
import { cheapest, type Design, type DrawnGraph, type Settings } from './design.ts';

const MOST_LANDMARKS = 16;

function landmarksOn(corners: CornerNetwork, terrain: SearchGrid, { regions }: CornerGraph): Task<Landmarks> {
  const explorer = new LeapingExplorer(terrain, () => corners);
  function* measure(sources: readonly number[]): Task<Float64Array> {
    const cells = sources.map((node) => corners.cellOf(node));
    yield* floodFrom(explorer, cells, Math.max(1, corners.nodeCount));
    return explorer.board.costs;
  }
  return placeLandmarks({ regions, most: MOST_LANDMARKS, symmetric: true, measure });
}

function drawingOf(corners: CornerNetwork, { spots, firstLinks, links }: CornerGraph): DrawnGraph {
  const nodes = spots.map((_, node) => corners.cellOf(node));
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

function* prepare(terrain: SearchGrid): Task<Design> {
  const graph = yield* stage(0, 0.3, cornerGraphOf(terrain));
  const corners = new CornerNetwork(terrain, graph);
  const landmarks = yield* stage(0.3, 1, landmarksOn(corners, terrain, graph));
  const preparation: Preparation = { terrain, graph, corners, landmarks, metric: naturalMetric(terrain, 1) };
  let drawing: DrawnGraph | undefined;
  return {
    promise: cheapest(),
    createExplorer: () =>
      new LeapingExplorer(terrain, (query) =>
        query.sources.length > 0 ? new QueryNetwork(preparation, query) : corners,
      ),
    graph(): DrawnGraph {
      drawing ??= drawingOf(corners, graph);
      return drawing;
    },
  };
}

/** A* with landmarks, on the graph of the walls' corners. */
export function prepared({ terrain }: Settings): Task<Design> {
  return derived(terrain, 'prepared', prepare);
}
