import type { Task } from '../../base/task.ts';
import { type DrawnGraph, defineAlgorithm, type Preparation, type SearchTraits } from '../core/algorithm.ts';
import type { Endpoints } from '../core/operations.ts';
import { cheapest } from '../core/promise.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import type { SearchSettings } from '../core/settings.ts';
import { stage } from '../core/slices.ts';
import { CornerGraph, QueryGraph } from '../graphs/corners.ts';
import type { Graph } from '../graphs/graph.ts';
import { HubRouter } from '../graphs/hub-route.ts';
import { placeLandmarks } from '../heuristics/landmarks.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { cornerLinksOf } from '../tables/corner-links.ts';
import { hubLabelsOf } from '../tables/hub-labels.ts';
import { costCode } from './pseudocode.ts';
import { leapRefusal } from './refusals.ts';

const MOST_LANDMARKS = 16;
/** 48 MB. */
const MOST_LABEL_ENTRIES = 2_000_000;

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

function priceOf({ lowestWeight, units: { straight } }: SearchGrid, length: number, countStart: boolean): number {
  return length === Infinity ? length : ((length + +countStart * straight) * lowestWeight) / straight;
}

/** With labels where they fit, and otherwise with landmarks. */
function* queryGraphs(
  corners: CornerGraph,
  mostEntries: number,
  createLoop: (graph: Graph) => GraphLoop,
): Task<{ graphFor(ends: Endpoints): Graph; router?: HubRouter }> {
  const labels = yield* stage(0, 0.5, hubLabelsOf(corners, mostEntries, createLoop));
  if (labels) {
    const router = new HubRouter(corners, labels);
    return { graphFor: (ends) => router.graphFor(ends), router };
  }
  const placing = placeLandmarks({
    regions: corners.links.regions,
    most: MOST_LANDMARKS,
    symmetric: true,
    createLoop: () => createLoop(corners),
    cellOf: (node) => corners.cellOf(node),
  });
  const landmarks = yield* stage(0.5, 1, placing);
  return { graphFor: (ends) => new QueryGraph(corners, landmarks, ends) };
}

export function* prepareCorners(
  settings: SearchSettings,
  traits: SearchTraits,
  mostEntries: number = MOST_LABEL_ENTRIES,
): Task<Preparation> {
  const { grid } = settings;
  const corners = new CornerGraph(grid, yield* stage(0, 0.2, cornerLinksOf(grid)));
  const { graphFor, router } = yield* stage(
    0.2,
    1,
    queryGraphs(corners, mostEntries, (graph) => new GraphLoop(settings, () => graph, traits)),
  );
  let drawing: DrawnGraph | undefined;
  return {
    promise: cheapest(),
    createLoop: () => new GraphLoop(settings, graphFor, traits),
    lookUpCost: router && ((ends): number => priceOf(grid, router.lengthFor(ends), ends.countStart)),
    drawGraph(): DrawnGraph {
      drawing ??= drawingOf(corners);
      return drawing;
    },
  };
}

/** A* on the graph of the walls' corners, with an exact estimate where that fits. It finds the cheapest path. */
export const prepared = /* @__PURE__ */ defineAlgorithm({
  id: 'prepared',
  label: 'Prepared',
  options: [],
  choosesBy: 'cost+estimate',
  leaps: true,
  refusal: leapRefusal,
  pseudocode: /* @__PURE__ */ costCode('lowest cost + estimate', 'linked corner next', 'link'),
  prepare: (settings, traits) => derived(settings.grid, 'prepared', () => prepareCorners(settings, traits)),
});
