import type { Task } from '../../base/task.ts';
import { inSlices, stage } from '../core/slices.ts';

const NODES_PER_SLICE = 1 << 14;

/** The connected parts of a graph. */
export interface Regions {
  /** By node, or -1 for one that is left out. */
  readonly regionOf: Int32Array;
  /** By region. */
  readonly firstNodes: readonly number[];
}

/** Calls `join` with each neighbour of a node, or at least each lower one. Returns whether to keep the node. */
type NeighbourLister = (node: number, join: (node: number, neighbour: number) => void) => boolean;

export function* findRegions(nodeCount: number, listNeighbours: NeighbourLister): Task<Regions> {
  // A forest in which each node points to a lower one, until the second pass puts region numbers in its place.
  const regionOf = new Int32Array(nodeCount);
  const firstNodes: number[] = [];
  const rootOf = (node: number): number => {
    let at = node;
    for (; regionOf[at] !== at; at = regionOf[at]) regionOf[at] = regionOf[regionOf[at]];
    return at;
  };
  const join = (node: number, neighbour: number): void => {
    if (neighbour > node) return;
    const one = rootOf(node);
    const other = rootOf(neighbour);
    regionOf[Math.max(one, other)] = Math.min(one, other);
  };
  const joining = inSlices(nodeCount, NODES_PER_SLICE, (from, to) => {
    for (let node = from; node < to; node++) {
      regionOf[node] = node;
      if (!listNeighbours(node, join)) regionOf[node] = -1;
    }
  });
  yield* stage(0, 0.8, joining);
  const numbering = inSlices(nodeCount, 8 * NODES_PER_SLICE, (from, to) => {
    for (let node = from; node < to; node++) {
      const lower = regionOf[node];
      if (lower >= 0) regionOf[node] = lower === node ? firstNodes.push(node) - 1 : regionOf[lower];
    }
  });
  yield* stage(0.8, 1, numbering);
  return { regionOf, firstNodes };
}
