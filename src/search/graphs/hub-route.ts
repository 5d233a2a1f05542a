import { DIRECTION_OF_SIGNS } from '../core/directions.ts';
import type { Endpoints } from '../core/operations.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import type { HubLabels } from '../tables/hub-labels.ts';
import type { CornerGraph } from './corners.ts';
import { type Graph, type Successors, unpackX, unpackY } from './graph.ts';

/** Whether the way that `pathThrough` takes between two places is open. */
function isOpenWay({ masks, width, moves }: SearchGrid, fromXY: number, toXY: number): boolean {
  let cell = unpackY(fromXY) * width + unpackX(fromXY);
  let wide = unpackX(toXY) - unpackX(fromXY);
  let high = unpackY(toXY) - unpackY(fromXY);
  while (wide !== 0 || high !== 0) {
    const across = Math.sign(wide) | 0;
    const down = across === 0 || moves !== '4' ? Math.sign(high) | 0 : 0;
    const move = 1 << DIRECTION_OF_SIGNS[3 * down + across + 4];
    const offset = (across + Math.imul(down, width)) | 0;
    do {
      if ((masks[cell] & move) === 0) return false;
      cell = (cell + offset) | 0;
      wide = (wide - across) | 0;
      high = (high - down) | 0;
    } while ((across === 0 || wide !== 0) && (down === 0 || high !== 0));
  }
  return true;
}

/** The corners of one route, numbered from its start. Labels leave no other to search, and make the estimate exact. */
class RouteGraph implements Graph, Heuristic {
  declare readonly nodeCount: number;
  readonly heuristic: Heuristic = this;
  readonly informed = true;
  declare private readonly corners: CornerGraph;
  declare private readonly packedXYs: readonly number[];
  /** By node: the length of the rest of the route. */
  declare private readonly remaining: readonly number[];
  private nodes: Map<number, number> | null = null;

  constructor(corners: CornerGraph, packedXYs: readonly number[], length: number) {
    const remaining = new Array<number>(packedXYs.length);
    remaining[0] = length;
    for (let node = 1; node < packedXYs.length; node++) {
      remaining[node] = remaining[node - 1] - corners.lengthBetween(packedXYs[node - 1], packedXYs[node]);
    }
    this.nodeCount = packedXYs.length;
    this.corners = corners;
    this.packedXYs = packedXYs;
    this.remaining = remaining;
  }

  nodeOf(cell: number): number {
    if (cell === this.cellOf(0)) return 0;
    if (cell === this.cellOf(this.nodeCount - 1)) return this.nodeCount - 1;
    this.nodes ??= new Map(this.packedXYs.map((_, node) => [this.cellOf(node), node]));
    return this.nodes.get(cell) ?? -1;
  }

  cellOf(node: number): number {
    return this.corners.cellAt(this.packedXYs[node]);
  }

  successors(node: number, _parent: number, out: Successors): void {
    const next = node + 1;
    if (next < this.nodeCount) out.add(next, this.packedXYs[next], this.remaining[node] - this.remaining[next]);
  }

  at(node: number): number {
    return node < 0 ? Number.NaN : this.remaining[node];
  }
}

/**
 * Finds the hub through which the corners in sight of the start best meet those in sight of a goal. A cheapest route
 * never turns back at a corner, so about half of each label is passed over.
 */
export class HubRouter {
  declare private readonly corners: CornerGraph;
  declare private readonly labels: HubLabels;
  /** By hub: the cost from the start. Infinity between queries. */
  declare private readonly toHubs: Float64Array;
  /** By hub: the entry that gave it that cost. */
  declare private readonly entrances: Int32Array;
  declare private readonly hubsReached: Int32Array;
  /** Of the latest route: its goal, and the entry of the last corner's label that it takes, or -1 if it passes no corner. */
  private goalXY = 0;
  private exit = -1;

  constructor(corners: CornerGraph, labels: HubLabels) {
    this.corners = corners;
    this.labels = labels;
    this.toHubs = new Float64Array(corners.nodeCount + 1).fill(Infinity);
    this.entrances = new Int32Array(corners.nodeCount + 1);
    this.hubsReached = new Int32Array(corners.nodeCount + 1);
  }

  /** The length of the cheapest route, or Infinity. */
  lengthFor({ sources, goals }: Endpoints): number {
    const { corners, toHubs, hubsReached } = this;
    const { starts, hubs, costs } = this.labels;
    const startXY = corners.placeOf(sources[0]);
    let reached = 0;
    let best = Infinity;
    let bestXY = startXY;
    let exit = -1;
    for (const goal of goals.members) {
      const goalXY = corners.placeOf(goal);
      const direct = corners.lengthBetween(startXY, goalXY);
      if (direct >= best) continue;
      if (isOpenWay(corners.grid, goalXY, startXY)) {
        best = direct;
        bestXY = goalXY;
        exit = -1;
        continue;
      }
      reached ||= this.reachHubs(sources[0], startXY);
      const seen = corners.seenFrom(goal, null);
      for (let place = 0; place < seen.count; place++) {
        const first = 3 * corners.nodeOf(seen.pairs[2 * place]);
        const across = unpackX(seen.pairs[2 * place + 1]) - unpackX(goalXY);
        const toCorner = seen.costs[place];
        for (let entry = starts[first + +(across > 0)], end = starts[first + 3 - +(across < 0)]; entry < end; entry++) {
          const cost = toHubs[hubs[entry]] + costs[entry] + toCorner;
          if (cost >= best) continue;
          best = cost;
          bestXY = goalXY;
          exit = entry;
        }
      }
    }
    for (let place = 0; place < reached; place++) toHubs[hubsReached[place]] = Infinity;
    this.goalXY = bestXY;
    this.exit = exit;
    return best;
  }

  graphFor(ends: Endpoints): Graph {
    const best = this.lengthFor(ends);
    const { corners, goalXY, exit } = this;
    const { hubs, ways } = this.labels;
    const route = [corners.placeOf(ends.sources[0])];
    if (exit >= 0) {
      this.follow(ways[this.entrances[hubs[exit]]], route);
      const rest = this.follow(ways[exit], [goalXY]);
      for (let place = rest.length - 2; place >= 0; place--) route.push(rest[place]);
    } else if (goalXY !== route[0]) route.push(goalXY);
    return new RouteGraph(corners, route, best === Infinity ? 0 : best);
  }

  /** Fills in the hubs of every corner in sight of a cell, and returns how many there are. */
  private reachHubs(cell: number, packedXY: number): number {
    const { corners, toHubs, entrances, hubsReached } = this;
    const { starts, hubs, costs } = this.labels;
    const seen = corners.seenFrom(cell, null);
    let reached = 0;
    for (let place = 0; place < seen.count; place++) {
      const first = 3 * corners.nodeOf(seen.pairs[2 * place]);
      const across = unpackX(seen.pairs[2 * place + 1]) - unpackX(packedXY);
      const toCorner = seen.costs[place];
      for (let entry = starts[first + +(across > 0)], end = starts[first + 3 - +(across < 0)]; entry < end; entry++) {
        const hub = hubs[entry];
        const cost = toCorner + costs[entry];
        const known = toHubs[hub];
        // Whether a cost is new or lower is hard to predict. One that is neither goes to hub 0, which is none.
        const lowered = hub & (0 - +(cost < known));
        hubsReached[reached] = hub;
        reached = (reached + +(known > Number.MAX_VALUE)) | 0;
        toHubs[lowered] = cost;
        entrances[lowered] = entry;
      }
    }
    return reached;
  }

  /** Adds the corners of a way to a route, which may begin at the first of them. */
  private follow(way: number, route: number[]): number[] {
    const { steps } = this.labels;
    for (let at = steps[way] === route[0] ? steps[way + 1] : way; at >= 0; at = steps[at + 1]) route.push(steps[at]);
    return route;
  }
}
