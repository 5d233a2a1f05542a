import type { Task } from '../../base/task.ts';
import { type DrawnGraph, defineAlgorithm, type Preparation } from '../core/algorithm.ts';
import { cheapest } from '../core/promise.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import type { Endpoints } from '../core/search-loop.ts';
import { stage } from '../core/slices.ts';
import { CornerGraph, QueryGraph } from '../graphs/corners.ts';
import { placeLandmarks } from '../heuristics/landmarks.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { cornerLinksOf } from '../tables/corner-links.ts';

const MOST_LANDMARKS = 16;

function drawingOf(corners: CornerGraph): DrawnGraph {
  const { packedXYs, firstLinks, links } = corners.links;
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

function* prepareCorners(grid: SearchGrid): Task<Preparation> {
  const corners = new CornerGraph(grid, yield* stage(0, 0.3, cornerLinksOf(grid)));
  const placing = placeLandmarks({
    regions: corners.links.regions,
    most: MOST_LANDMARKS,
    symmetric: true,
    createLoop: () => new GraphLoop({ grid, flood: true }, () => corners),
    cellOf: (node) => corners.cellOf(node),
  });
  const landmarks = yield* stage(0.3, 1, placing);
  const graphFor = (ends: Endpoints): QueryGraph => new QueryGraph(corners, landmarks, ends);
  let drawing: DrawnGraph | undefined;
  return {
    promise: cheapest(),
    createLoop: () => new GraphLoop({ grid, flood: false }, graphFor, { leaps: true }),
    drawGraph(): DrawnGraph {
      drawing ??= drawingOf(corners);
      return drawing;
    },
  };
}

/** A* with landmarks, on the graph of the walls' corners. It finds the cheapest path. */
export const prepared = /* @__PURE__ */ defineAlgorithm({
  id: 'prepared',
  label: 'Prepared',
  options: [],
  choosesBy: 'cost+estimate',
  leaps: true,
  pseudocode: `queue the start #start
while the queue is not empty
  cell = lowest cost + estimate #expand
  if cell is a goal: stop #stop
  for each linked corner next
    c = cost[cell] + link cost
    if next is new: queue it at c #discover
    if waiting above c: lower it #improve
follow parents back to the start #path`,
  prepare: ({ grid }) => derived(grid, 'prepared', prepareCorners),
});
