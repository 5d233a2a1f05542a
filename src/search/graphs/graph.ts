import { enlarged } from '../core/arrays.ts';
import { SOURCE } from '../core/directions.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';

/** What one query is answered on. Only a graph that grows as it is searched need be part of a snapshot. */
export interface Graph {
  readonly nodeCount: number;
  readonly heuristic: Heuristic | null;
  /** -1 for a cell that is no node. */
  nodeOf(cell: number): number;
  cellOf(node: number): number;
  /**
   * Adds the nodes one edge away to `out`, each with that edge's cost in units. `parent` is -1 for a source.
   * A graph may leave out edges that can gain nothing, given what `out` says of how the node was reached.
   */
  successors(node: number, parent: number, out: Successors): void;
}

/** Above a packed point, a graph may give the direction of the edge that leads there. */
export const DIRECTION_SHIFT = 24;

/** A point in one small integer. */
export function packXY(x: number, y: number): number {
  return (y << 12) | x;
}

export function unpackX(packedXY: number): number {
  return packedXY & 0xfff;
}

export function unpackY(packedXY: number): number {
  return (packedXY >> 12) & 0xfff;
}

/** A reusable list of nodes. Each comes with its place on the map, which spares the heuristic a division. */
export class Successors {
  /** Pairs of a node and its packed place. */
  pairs = new Int32Array(16);
  costs = new Float64Array(8);
  count = 0;
  /** Of the node whose successors these are: its cost, and the direction that its graph gave the edge into it. */
  baseCost = Number.NaN;
  arrival = SOURCE;

  /** A `wanted` of 0 adds nothing, which spares the caller a branch that is hard to predict. */
  add(node: number, packedXY: number, cost: number, wanted = 1): void {
    const count = this.count | 0;
    if (count === this.costs.length) this.grow();
    this.pairs[count << 1] = node;
    this.pairs[(count << 1) | 1] = packedXY;
    this.costs[count] = cost;
    this.count = (count + wanted) | 0;
  }

  private grow(): void {
    this.pairs = enlarged(this.pairs);
    this.costs = enlarged(this.costs);
  }
}
