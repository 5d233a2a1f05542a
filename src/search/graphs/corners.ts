import type { SearchGrid } from '../core/search-grid.ts';
import type { Endpoints } from '../core/search-loop.ts';
import type { SortedSet } from '../core/sorted-set.ts';
import { distanceTo, type Metric } from '../heuristics/distance.ts';
import { naturalMetric } from '../heuristics/grid-landmarks.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { type Approach, LandmarkHeuristic, type Landmarks } from '../heuristics/landmarks.ts';
import type { Graph } from '../loops/graph-loop.ts';
import type { CornerLinks } from '../tables/corner-links.ts';
import { BOTH_SLOPES } from '../tables/corner-sight.ts';
import { packXY, Successors, unpackX, unpackY } from './graph.ts';

const BUCKETS_PER_GOAL = 32;

/** The corner graph alone, with no estimate. */
export class CornerNetwork implements Graph {
  declare readonly nodeCount: number;
  declare readonly heuristic: Heuristic;
  /** Where a query lists what a goal can see, for the moment it takes to note it. */
  readonly scratch = new Successors();
  declare private readonly width: number;
  declare private readonly graph: CornerLinks;

  constructor(grid: SearchGrid, graph: CornerLinks) {
    this.nodeCount = graph.packedXYs.length;
    this.heuristic = distanceTo([0], naturalMetric(grid, 0), grid);
    this.width = grid.width;
    this.graph = graph;
  }

  nodeOf(cell: number): number {
    return this.graph.numbers[cell] - 1;
  }

  cellOf(node: number): number {
    const packedXY = this.graph.packedXYs[node];
    return unpackY(packedXY) * this.width + unpackX(packedXY);
  }

  successors(node: number, _parent: number, leaps: Successors): void {
    const { firstLinks, links, packedXYs } = this.graph;
    for (let link = firstLinks[node], end = firstLinks[node + 1]; link < end; link++) {
      leaps.add(links[link], packedXYs[links[link]]);
    }
  }
}

export interface Preparation {
  readonly grid: SearchGrid;
  readonly graph: CornerLinks;
  readonly corners: CornerNetwork;
  readonly landmarks: Landmarks;
  readonly metric: Metric;
}

/** A corner's last leap, to a goal it can see. */
interface Exit extends Approach {
  readonly goal: number;
  readonly goalXY: number;
  readonly next: Exit | undefined;
}

/** The corner graph with one query's start and goals joined on. Those that are not corners are numbered after them. */
export class QueryNetwork implements Graph {
  declare readonly nodeCount: number;
  declare readonly heuristic: Heuristic;
  declare private readonly corners: CornerNetwork;
  declare private readonly graph: CornerLinks;
  declare private readonly startXY: number;
  declare private readonly start: number;
  declare private readonly goals: SortedSet;
  /** Pairs of a node and its packedXY. */
  private readonly firstLeaps: number[] = [];
  private readonly exits: Exit[] = [];
  /** The exits again, hashed by node. Each bucket is a list through `Exit.next`. */
  declare private readonly buckets: (Exit | undefined)[];

  constructor(preparation: Preparation, { sources, goals }: Endpoints) {
    const { grid, corners, landmarks, metric } = preparation;
    this.nodeCount = corners.nodeCount + 1 + goals.members.length;
    this.corners = corners;
    this.graph = preparation.graph;
    this.start = sources[0];
    this.startXY = packXY(this.start % grid.width, (this.start / grid.width) | 0);
    this.goals = goals;
    this.buckets = new Array(BUCKETS_PER_GOAL << (31 - Math.clz32(goals.members.length | 1)));
    const { regions, origin } = this.joinStart(preparation);
    for (const goal of goals.members) this.joinGoal(preparation, goal, regions);
    const floor = distanceTo(goals.members, metric, grid);
    this.heuristic = new LandmarkHeuristic(landmarks, { approaches: this.exits, origin, backward: false }, floor);
  }

  nodeOf(cell: number): number {
    const { corners, goals } = this;
    const corner = corners.nodeOf(cell);
    if (corner >= 0) return corner;
    if (cell === this.start) return corners.nodeCount;
    return goals.has(cell) ? corners.nodeCount + 1 + goals.rankOf(cell) : -1;
  }

  cellOf(node: number): number {
    const { corners } = this;
    if (node < corners.nodeCount) return corners.cellOf(node);
    return node === corners.nodeCount ? this.start : this.goals.members[node - corners.nodeCount - 1];
  }

  successors(node: number, parent: number, leaps: Successors): void {
    const { firstLeaps, exits, buckets } = this;
    if (parent < 0) {
      for (let at = 0; at < firstLeaps.length; at += 2) leaps.add(firstLeaps[at], firstLeaps[at + 1]);
    } else if (exits.length > 0) {
      this.listOnward(node, parent, leaps);
      for (let exit = buckets[node & (buckets.length - 1)]; exit !== undefined; exit = exit.next) {
        if (exit.node === node) leaps.add(exit.goal, exit.goalXY);
      }
    }
  }

  /** A leap that turns back along either axis is never part of a shortest path. */
  private listOnward(node: number, parent: number, leaps: Successors): void {
    const { firstLinks, links, packedXYs } = this.graph;
    const from = parent < packedXYs.length ? packedXYs[parent] : this.startXY;
    const x = unpackX(packedXYs[node]);
    const y = unpackY(packedXYs[node]);
    const across = x - unpackX(from);
    const down = y - unpackY(from);
    for (let link = firstLinks[node], end = firstLinks[node + 1]; link < end; link++) {
      const next = links[link];
      const packedXY = packedXYs[next];
      leaps.add(
        next,
        packedXY,
        ~(Math.imul(unpackX(packedXY) - x, across) | Math.imul(unpackY(packedXY) - y, down)) >>> 31,
      );
    }
  }

  /** Returns the regions of the graph that the start leads into, and one corner that it sees. */
  private joinStart({ grid: { width }, graph, corners }: Preparation): { regions: number[]; origin: number } {
    const { scratch } = corners;
    const { sight } = graph;
    const regions: number[] = [];
    let origin = 0;
    scratch.end = 0;
    sight.look(this.start % width, (this.start / width) | 0, BOTH_SLOPES, sight.targetsOf(this.goals), scratch);
    for (let at = 0; at < scratch.end; at += 2) {
      const node = this.nodeOf(scratch.pairs[at]);
      this.firstLeaps.push(node, scratch.pairs[at + 1]);
      if (node >= corners.nodeCount) continue;
      origin = node;
      const region = graph.regions.regionOf[node];
      if (!regions.includes(region)) regions.push(region);
    }
    return { regions, origin };
  }

  private joinGoal({ grid, graph, corners, metric }: Preparation, cell: number, regions: readonly number[]): void {
    const { scratch } = corners;
    const x = cell % grid.width;
    const y = (cell / grid.width) | 0;
    const goal = this.nodeOf(cell);
    scratch.end = 0;
    if (goal < corners.nodeCount) scratch.add(cell, packXY(x, y));
    graph.sight.look(x, y, BOTH_SLOPES, graph.sight.noTargets, scratch);
    for (let at = 0; at < scratch.end; at += 2) {
      const node = corners.nodeOf(scratch.pairs[at]);
      const packedXY = scratch.pairs[at + 1];
      const cost = metric.between(Math.abs(unpackX(packedXY) - x), Math.abs(unpackY(packedXY) - y));
      if (!regions.includes(graph.regions.regionOf[node])) continue;
      const bucket = node & (this.buckets.length - 1);
      const exit: Exit = { node, cost, goal, goalXY: packXY(x, y), next: this.buckets[bucket] };
      this.buckets[bucket] = exit;
      this.exits.push(exit);
    }
  }
}
