import type { Task } from '../../base/task.ts';
import { enlarged } from '../core/arrays.ts';
import { inSlices, stage } from '../core/slices.ts';
import { SortedSet } from '../core/sorted-set.ts';
import type { CornerGraph } from '../graphs/corners.ts';
import { type Graph, unpackX } from '../graphs/graph.ts';
import type { GraphLoop } from '../loops/graph-loop.ts';

/** Few maps get by on shorter labels, so one with too many corners for these is not tried. */
const SHORT_LABEL = 16;
/** This many hubs make about half of all the entries, which tells early whether they will fit. */
const FIRST_HUBS = 128;
/** Making an entry scans its corner's links, so a graph with more than this to a corner is allowed fewer entries. */
const USUAL_DEGREE = 16;
const SAMPLE_TREES = 8;
const CORNERS_PER_SLICE = 1 << 10;
const OPERATIONS_PER_SLICE = 1 << 12;
const NO_GOALS = /* @__PURE__ */ new SortedSet([]);

/** Each corner lists some hubs. The cheapest route between two corners passes a hub that both of them list. */
export interface HubLabels {
  /** At `3 * corner`: its first entry that sets out leftward, the first neither way, and the first rightward. */
  readonly starts: Int32Array;
  /** By entry: the rank of its hub, from 1. */
  readonly hubs: Int32Array;
  readonly costs: Float64Array;
  /** By entry: where in `steps` its way to the hub begins. */
  readonly ways: Int32Array;
  /** Pairs of a corner's packed place, and the index of the next pair on the way or -1. */
  readonly steps: Int32Array;
}

/** Told of each corner in order of cost. Returns whether to go on past it. */
type Visitor = (node: number, parent: number, cost: number) => boolean;
type Flood = (sources: readonly number[], visit: Visitor, progress: number) => Task<void>;

/** Dijkstra's algorithm on the corners. It pauses by the work done, however that is split among floods. */
function floodOn(corners: CornerGraph, createLoop: (graph: Graph) => GraphLoop): Flood {
  let visitor: Visitor;
  let untilPause = OPERATIONS_PER_SLICE;
  const loop = createLoop({
    nodeCount: corners.nodeCount,
    heuristic: null,
    nodeOf: (cell) => corners.nodeOf(cell),
    cellOf: (node) => corners.cellOf(node),
    successors(node, parent, out): void {
      if (visitor(node, parent, loop.costs[node])) corners.successors(node, parent, out);
    },
  });
  return function* (sources, visit, progress) {
    visitor = visit;
    loop.begin({ sources: sources.map((node) => corners.cellOf(node)), goals: NO_GOALS, countStart: false });
    while (!loop.finished) {
      const before = loop.operations;
      loop.advance(untilPause);
      untilPause -= loop.operations - before;
      if (untilPause > 0) continue;
      untilPause = OPERATIONS_PER_SLICE;
      yield progress;
    }
  };
}

/** The corners at which most routes part come first. That is judged on a few trees of cheapest routes. */
function* hubOrder({ nodeCount, links }: CornerGraph, flood: Flood): Task<Int32Array> {
  const { firstLinks } = links;
  const { regionOf, firstNodes } = links.regions;
  const scores = new Float64Array(nodeCount);
  for (let tree = 0; tree < SAMPLE_TREES; tree++) {
    const roots = firstNodes.slice();
    const from = Math.floor(((tree + 0.5) * nodeCount) / SAMPLE_TREES);
    for (let node = 0; node <= from && node < nodeCount; node++) roots[regionOf[node]] = node;
    const edges: number[] = [];
    yield* flood(roots, (node, parent) => edges.push(node, parent) > 0, 0);
    const sizes = new Int32Array(nodeCount);
    const largestChild = new Int32Array(nodeCount);
    for (let at = edges.length - 2; at >= 0; at -= 2) {
      const node = edges[at];
      const parent = edges[at + 1];
      const size = ++sizes[node];
      scores[node] += Math.sqrt(size - largestChild[node]);
      if (parent < 0) continue;
      sizes[parent] += size;
      largestChild[parent] = Math.max(largestChild[parent], size);
    }
  }
  // Ties are shuffled, since hubs taken in their order along a corridor would each list the whole of it.
  // The low digits of each key are its corner, so that plain numbers can be sorted.
  const keys = scores.map((score, node) => {
    const shuffled = score + Math.imul(node, 0x9e3779b1) / 2 ** 33;
    const degree = firstLinks[node + 1] - firstLinks[node];
    return Math.round(1024 * shuffled * Math.sqrt(degree)) * nodeCount + node;
  });
  yield 1;
  return Int32Array.from(keys.sort().reverse(), (key) => key % nodeCount);
}

/** `lists` has three numbers for each entry of each corner: its hub, cost and way. */
function* packed(lists: readonly number[][], steps: Int32Array): Task<HubLabels> {
  const starts = new Int32Array(3 * lists.length + 1);
  const hubs = new Int32Array(steps.length / 2);
  const costs = new Float64Array(hubs.length);
  const ways = new Int32Array(hubs.length);
  let entry = 0;
  yield* inSlices(3 * lists.length, 3 * CORNERS_PER_SLICE, (from, to) => {
    for (let part = from; part < to; part++) {
      const list = lists[(part / 3) | 0];
      for (let at = 0; at < list.length; at += 3) {
        const way = list[at + 2] | 0;
        const across = steps[way + 1] < 0 ? 0 : unpackX(steps[steps[way + 1]]) - unpackX(steps[way]);
        if (Math.sign(across) + 1 !== part % 3) continue;
        hubs[entry] = list[at];
        costs[entry] = list[at + 1];
        ways[entry++] = way;
      }
      starts[part + 1] = entry;
    }
  });
  return { starts, hubs, costs, ways, steps };
}

/** Each corner in turn becomes a hub of the corners whose routes to it pass no earlier hub. Null if they do not fit. */
export function* hubLabelsOf(
  corners: CornerGraph,
  mostEntries: number,
  createLoop: (graph: Graph) => GraphLoop,
): Task<HubLabels | null> {
  const { nodeCount } = corners;
  const allowed = mostEntries * Math.min(1, (USUAL_DEGREE * (nodeCount + 1)) / (corners.links.links.length + 1));
  if (nodeCount * SHORT_LABEL > allowed) return null;
  const flood = floodOn(corners, createLoop);
  const order = yield* stage(0, 0, hubOrder(corners, flood));
  const lists = Array.from(order, (): number[] => []);
  const toHubs = new Float64Array(nodeCount + 1).fill(Infinity);
  const latestWays = new Int32Array(nodeCount);
  let steps = new Int32Array(2 * SHORT_LABEL * nodeCount);
  let end = 0;
  let hub = 1;
  const addEntry: Visitor = (node, parent, cost) => {
    const list = lists[node];
    for (let at = 0; at < list.length; at += 3) if (toHubs[list[at] | 0] + list[at + 1] <= cost) return false;
    list.push(hub, cost, end);
    if (end === steps.length) steps = enlarged(steps);
    latestWays[node] = end;
    steps[end++] = corners.links.packedXYs[node];
    steps[end++] = parent < 0 ? -1 : latestWays[parent];
    return true;
  };
  for (; hub <= nodeCount; hub++) {
    const list = lists[order[hub - 1]];
    for (let at = 0; at < list.length; at += 3) toHubs[list[at]] = list[at + 1];
    yield* flood([order[hub - 1]], addEntry, (0.9 * Math.log(hub)) / Math.log(nodeCount + 1));
    for (let at = 0; at < list.length; at += 3) toHubs[list[at]] = Infinity;
    if (end / 2 > allowed / (hub <= FIRST_HUBS ? 2 : 1)) return null;
  }
  return yield* stage(0.9, 1, packed(lists, steps.subarray(0, end)));
}
