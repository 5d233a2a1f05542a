import type { SearchGrid } from '../core/search-grid.ts';
import { distanceTo, type Metric } from '../estimates/distance.ts';
import type { Estimate } from '../estimates/estimate.ts';
import { naturalMetric } from '../estimates/heuristics.ts';
import { type Approach, LandmarkEstimate, type Landmarks } from '../estimates/landmarks.ts';
import { Leaps, spotOf, spotX, spotY } from '../leaps.ts';
import type { SortedSet } from '../sorted-set.ts';
import type { CornerGraph } from '../tables/corner-graph.ts';
import { BOTH_SLOPES } from '../tables/corner-sight.ts';
import type { Query } from './explorer.ts';
import type { Network } from './leaping.ts';

const BUCKETS_PER_GOAL = 32;

/** The corner graph alone, with no estimate. */
export class CornerNetwork implements Network {
  declare readonly nodeCount: number;
  declare readonly estimate: Estimate;
  /** Where a query lists what a goal can see, for the moment it takes to note it. */
  readonly scratch = new Leaps();
  declare private readonly width: number;
  declare private readonly graph: CornerGraph;

  constructor(terrain: SearchGrid, graph: CornerGraph) {
    this.nodeCount = graph.spots.length;
    this.estimate = distanceTo([0], naturalMetric(terrain, 0), terrain);
    this.width = terrain.width;
    this.graph = graph;
  }

  nodeOf(cell: number): number {
    return this.graph.numbers[cell] - 1;
  }

  cellOf(node: number): number {
    const spot = this.graph.spots[node];
    return spotY(spot) * this.width + spotX(spot);
  }

  listLeaps(node: number, _parent: number, leaps: Leaps): void {
    const { firstLinks, links, spots } = this.graph;
    for (let link = firstLinks[node], end = firstLinks[node + 1]; link < end; link++) {
      leaps.add(links[link], spots[links[link]]);
    }
  }
}

export interface Preparation {
  readonly terrain: SearchGrid;
  readonly graph: CornerGraph;
  readonly corners: CornerNetwork;
  readonly landmarks: Landmarks;
  readonly metric: Metric;
}

/** A corner's last leap, to a goal it can see. */
interface Exit extends Approach {
  readonly goal: number;
  readonly goalSpot: number;
  readonly next: Exit | undefined;
}

/** The corner graph with one query's start and goals joined on. Those that are not corners are numbered after them. */
export class QueryNetwork implements Network {
  declare readonly nodeCount: number;
  declare readonly estimate: Estimate;
  declare private readonly corners: CornerNetwork;
  declare private readonly graph: CornerGraph;
  declare private readonly startSpot: number;
  declare private readonly start: number;
  declare private readonly goals: SortedSet;
  /** Pairs of a node and its spot. */
  private readonly firstLeaps: number[] = [];
  private readonly exits: Exit[] = [];
  /** The exits again, hashed by node. Each bucket is a list through `Exit.next`. */
  declare private readonly buckets: (Exit | undefined)[];

  constructor(preparation: Preparation, { sources, goals }: Query) {
    const { terrain, corners, landmarks, metric } = preparation;
    this.nodeCount = corners.nodeCount + 1 + goals.members.length;
    this.corners = corners;
    this.graph = preparation.graph;
    this.start = sources[0];
    this.startSpot = spotOf(this.start % terrain.width, (this.start / terrain.width) | 0);
    this.goals = goals;
    this.buckets = new Array(BUCKETS_PER_GOAL << (31 - Math.clz32(goals.members.length | 1)));
    const { regions, origin } = this.joinStart(preparation);
    for (const goal of goals.members) this.joinGoal(preparation, goal, regions);
    const floor = distanceTo(goals.members, metric, terrain);
    this.estimate = new LandmarkEstimate(landmarks, { approaches: this.exits, origin, backward: false }, floor);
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

  listLeaps(node: number, parent: number, leaps: Leaps): void {
    const { firstLeaps, exits, buckets } = this;
    if (parent < 0) {
      for (let at = 0; at < firstLeaps.length; at += 2) leaps.add(firstLeaps[at], firstLeaps[at + 1]);
    } else if (exits.length > 0) {
      this.listOnward(node, parent, leaps);
      for (let exit = buckets[node & (buckets.length - 1)]; exit !== undefined; exit = exit.next) {
        if (exit.node === node) leaps.add(exit.goal, exit.goalSpot);
      }
    }
  }

  /** A leap that turns back along either axis is never part of a shortest path. */
  private listOnward(node: number, parent: number, leaps: Leaps): void {
    const { firstLinks, links, spots } = this.graph;
    const from = parent < spots.length ? spots[parent] : this.startSpot;
    const x = spotX(spots[node]);
    const y = spotY(spots[node]);
    const across = x - spotX(from);
    const down = y - spotY(from);
    for (let link = firstLinks[node], end = firstLinks[node + 1]; link < end; link++) {
      const next = links[link];
      const spot = spots[next];
      leaps.add(next, spot, ~(Math.imul(spotX(spot) - x, across) | Math.imul(spotY(spot) - y, down)) >>> 31);
    }
  }

  /** Returns the regions of the graph that the start leads into, and one corner that it sees. */
  private joinStart({ terrain: { width }, graph, corners }: Preparation): { regions: number[]; origin: number } {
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

  private joinGoal({ terrain, graph, corners, metric }: Preparation, cell: number, regions: readonly number[]): void {
    const { scratch } = corners;
    const x = cell % terrain.width;
    const y = (cell / terrain.width) | 0;
    const goal = this.nodeOf(cell);
    scratch.end = 0;
    if (goal < corners.nodeCount) scratch.add(cell, spotOf(x, y));
    graph.sight.look(x, y, BOTH_SLOPES, graph.sight.noTargets, scratch);
    for (let at = 0; at < scratch.end; at += 2) {
      const node = corners.nodeOf(scratch.pairs[at]);
      const spot = scratch.pairs[at + 1];
      const cost = metric.between(Math.abs(spotX(spot) - x), Math.abs(spotY(spot) - y));
      if (!regions.includes(graph.regions.regionOf[node])) continue;
      const bucket = node & (this.buckets.length - 1);
      const exit: Exit = { node, cost, goal, goalSpot: spotOf(x, y), next: this.buckets[bucket] };
      this.buckets[bucket] = exit;
      this.exits.push(exit);
    }
  }
}
