import type { Endpoints } from '../core/operations.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SortedSet } from '../core/sorted-set.ts';
import { Metric } from '../heuristics/distance.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { type Approach, LandmarkHeuristic, type Landmarks } from '../heuristics/landmarks.ts';
import { distanceToNearest } from '../heuristics/nearest.ts';
import type { CornerLinks } from '../tables/corner-links.ts';
import { BOTH_SLOPES } from '../tables/corner-sight.ts';
import { type Graph, packXY, Successors, unpackX, unpackY } from './graph.ts';

const BUCKETS_PER_GOAL = 32;

/** The corners of walls, linked where one sees another. */
export class CornerGraph implements Graph {
  declare readonly nodeCount: number;
  readonly heuristic = null;
  declare readonly grid: SearchGrid;
  declare readonly links: CornerLinks;
  declare readonly metric: Metric;
  private readonly seen = new Successors();

  constructor(grid: SearchGrid, links: CornerLinks) {
    this.nodeCount = links.packedXYs.length;
    this.grid = grid;
    this.links = links;
    this.metric = new Metric(grid);
  }

  nodeOf(cell: number): number {
    return this.links.numbers[cell] - 1;
  }

  cellOf(node: number): number {
    return this.cellAt(this.links.packedXYs[node]);
  }

  cellAt(packedXY: number): number {
    return (Math.imul(unpackY(packedXY), this.grid.width) + unpackX(packedXY)) | 0;
  }

  placeOf(cell: number): number {
    const y = (cell / this.grid.width) | 0;
    return packXY(cell - Math.imul(y, this.grid.width), y);
  }

  /** Across open ground. */
  lengthBetween(fromXY: number, toXY: number): number {
    const across = Math.abs(unpackX(toXY) - unpackX(fromXY)) | 0;
    return this.metric.between(across, Math.abs(unpackY(toXY) - unpackY(fromXY)) | 0);
  }

  successors(node: number, _parent: number, out: Successors): void {
    this.onward(node, this.links.packedXYs[node], out);
  }

  /** Leaves out links that turn back towards `fromXY` along either axis, which are never part of a shortest path. */
  onward(node: number, fromXY: number, out: Successors): void {
    const { metric } = this;
    const { firstLinks, links, packedXYs } = this.links;
    const x = unpackX(packedXYs[node]);
    const y = unpackY(packedXYs[node]);
    const cameAcross = x - unpackX(fromXY);
    const cameDown = y - unpackY(fromXY);
    for (let link = firstLinks[node], end = firstLinks[node + 1]; link < end; link++) {
      const next = links[link];
      const at = packedXYs[next];
      const across = (unpackX(at) - x) | 0;
      const down = (unpackY(at) - y) | 0;
      const wanted = ~(Math.imul(across, cameAcross) | Math.imul(down, cameDown)) >>> 31;
      out.add(next, at, metric.between(Math.abs(across) | 0, Math.abs(down) | 0), wanted);
    }
  }

  /**
   * The corners and `targets` in sight of a cell, as cells with their distances. Without targets, a corner sees
   * itself. The next call reuses the list.
   */
  seenFrom(cell: number, targets: SortedSet | null): Successors {
    const { seen } = this;
    const { sight } = this.links;
    const from = this.placeOf(cell);
    seen.count = 0;
    if (targets === null && this.nodeOf(cell) >= 0) seen.add(cell, from, 0);
    sight.look(unpackX(from), unpackY(from), BOTH_SLOPES, targets ? sight.targetsOf(targets) : sight.noTargets, seen);
    for (let at = 0; at < seen.count; at++) seen.costs[at] = this.lengthBetween(from, seen.pairs[2 * at + 1]);
    return seen;
  }
}

/** A corner's last edge, to a goal it can see. */
interface Exit extends Approach {
  readonly goal: number;
  readonly goalXY: number;
  readonly next: Exit | undefined;
}

/** The corner graph with one query's start and goals joined on. Those that are not corners are numbered after them. */
export class QueryGraph implements Graph {
  declare readonly nodeCount: number;
  declare readonly heuristic: Heuristic;
  declare private readonly corners: CornerGraph;
  declare private readonly start: number;
  declare private readonly startXY: number;
  declare private readonly goals: SortedSet;
  /** The start's edges: for each, a node, its place and its cost. */
  private readonly entrances: number[] = [];
  private readonly exits: Exit[] = [];
  /** The exits again, hashed by node. Each bucket is a list through `Exit.next`. */
  declare private readonly buckets: (Exit | undefined)[];

  constructor(corners: CornerGraph, landmarks: Landmarks, { sources, goals }: Endpoints) {
    const { grid, metric } = corners;
    this.nodeCount = corners.nodeCount + 1 + goals.members.length;
    this.corners = corners;
    this.start = sources[0];
    this.startXY = corners.placeOf(this.start);
    this.goals = goals;
    this.buckets = new Array(BUCKETS_PER_GOAL << (31 - Math.clz32(goals.members.length | 1)));
    const { regions, origin } = this.joinStart();
    for (const goal of goals.members) this.joinGoal(goal, regions);
    const floor = distanceToNearest(goals.members, metric, grid);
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

  successors(node: number, parent: number, out: Successors): void {
    const { corners, entrances, buckets } = this;
    if (parent < 0) {
      for (let at = 0; at < entrances.length; at += 3) out.add(entrances[at], entrances[at + 1], entrances[at + 2]);
    } else if (this.exits.length > 0) {
      corners.onward(node, parent < corners.nodeCount ? corners.links.packedXYs[parent] : this.startXY, out);
      for (let exit = buckets[node & (buckets.length - 1)]; exit !== undefined; exit = exit.next) {
        if (exit.node === node) out.add(exit.goal, exit.goalXY, exit.cost);
      }
    }
  }

  /** Returns the regions of the graph that the start leads into, and one corner that it sees. */
  private joinStart(): { regions: number[]; origin: number } {
    const { corners } = this;
    const seen = corners.seenFrom(this.start, this.goals);
    const regions: number[] = [];
    let origin = 0;
    for (let at = 0; at < seen.count; at++) {
      const node = this.nodeOf(seen.pairs[2 * at]);
      this.entrances.push(node, seen.pairs[2 * at + 1], seen.costs[at]);
      if (node >= corners.nodeCount) continue;
      origin = node;
      const region = corners.links.regions.regionOf[node];
      if (!regions.includes(region)) regions.push(region);
    }
    return { regions, origin };
  }

  private joinGoal(cell: number, regions: readonly number[]): void {
    const { corners, buckets } = this;
    const goal = this.nodeOf(cell);
    const goalXY = corners.placeOf(cell);
    const seen = corners.seenFrom(cell, null);
    for (let at = 0; at < seen.count; at++) {
      const node = corners.nodeOf(seen.pairs[2 * at]);
      if (!regions.includes(corners.links.regions.regionOf[node])) continue;
      const bucket = node & (buckets.length - 1);
      buckets[bucket] = { node, cost: seen.costs[at], goal, goalXY, next: buckets[bucket] };
      this.exits.push(buckets[bucket]);
    }
  }
}
