import type { Task } from '../../grid/task.ts';
import type { Explorer } from '../explorers/explorer.ts';
import { NO_GOALS } from '../explorers/explorer.ts';
import { inSlices, stage } from '../slices.ts';
import type { Regions } from '../tables/regions.ts';
import type { Estimate } from './estimate.ts';

/** 128 MB. Large maps get fewer landmarks, down to one. */
const MOST_ENTRIES = 2 ** 24;
const NODES_PER_SLICE = 2 ** 15;
const OPERATIONS_PER_SLICE = 2 ** 14;

/** Costs between every node and a few far-flung ones, which bound the cost between any two nodes. */
export interface Landmarks {
  readonly count: number;
  /** Whether a route costs the same both ways. If not, every other column holds minus the cost *to* its landmark. */
  readonly symmetric: boolean;
  /** A row for each node, with the cost from each landmark of its region. */
  readonly table: Float64Array;
}

export interface LandmarkSurvey {
  readonly regions: Regions;
  readonly most: number;
  readonly symmetric: boolean;
  /** Finds the cost of every node from the nearest of `sources`, or to it if `backward`. */
  measure(sources: readonly number[], backward: boolean): Task<Float64Array>;
}

/** Runs an explorer from some cells until it has examined all it can reach, about `nodeCount` nodes. */
export function* floodFrom(explorer: Explorer, sources: readonly number[], nodeCount: number): Task<void> {
  explorer.begin({ sources, goals: NO_GOALS, countStart: false });
  while (!explorer.finished) {
    explorer.advance(OPERATIONS_PER_SLICE);
    yield explorer.examined / nodeCount;
  }
}

/** Each region gets landmarks of its own, each as far as can be from those before it. */
export function* placeLandmarks({ regions, most, symmetric, measure }: LandmarkSurvey): Task<Landmarks> {
  const { regionOf, firstNodes } = regions;
  const count = Math.max(1, Math.min(most, Math.floor(MOST_ENTRIES / regionOf.length)));
  const table = new Float64Array(count * regionOf.length);
  let sources = firstNodes;
  // Round 0 only finds the first landmarks: round 1 overwrites its column.
  for (let round = 0; round <= count; round++) {
    const column = Math.max(0, round - 1);
    const backward = !symmetric && column % 2 === 1;
    const progress = (share: number): number => (round + share) / (count + 1);
    const costs = yield* stage(progress(0), progress(0.9), measure(sources, backward));
    const farthest = firstNodes.slice();
    const farthestCosts = new Float64Array(firstNodes.length);
    const noting = inSlices(regionOf.length, NODES_PER_SLICE, (from, to) => {
      for (let node = from; node < to; node++) {
        const region = regionOf[node];
        if (region < 0) continue;
        let nearest = costs[node];
        table[node * count + column] = backward ? -nearest : nearest;
        for (let earlier = 0; earlier < column; earlier++) {
          nearest = Math.min(nearest, Math.abs(table[node * count + earlier]));
        }
        if (nearest <= farthestCosts[region]) continue;
        farthestCosts[region] = nearest;
        farthest[region] = node;
      }
    });
    yield* stage(progress(0.9), progress(1), noting);
    sources = farthest;
  }
  return { count, symmetric, table };
}

/** A node from which a target is `cost` away. */
export interface Approach {
  readonly node: number;
  readonly cost: number;
}

/** The best bound that the triangle inequality gives with any landmark, and never less than `floor`. */
export class LandmarkEstimate implements Estimate {
  readonly informed = true;
  private readonly landmarks: Landmarks;
  private readonly floor: Estimate;
  private readonly scale: number;
  /** By landmark, the lowest and the highest entry that a target has. */
  private readonly ranges: number[] = [];

  /** `backward` estimates the cost from the targets, not to them. */
  constructor(landmarks: Landmarks, approaches: readonly Approach[], floor: Estimate, scale = 1, backward = false) {
    const { count, symmetric, table } = landmarks;
    this.landmarks = landmarks;
    this.floor = floor;
    this.scale = scale;
    for (let landmark = 0; landmark < count && approaches.length > 0; landmark++) {
      let lowest = Infinity;
      let highest = -Infinity;
      for (const { node, cost } of approaches) {
        lowest = Math.min(lowest, table[node * count + landmark] + cost);
        highest = Math.max(highest, table[node * count + landmark] - cost);
      }
      this.ranges.push(symmetric || !backward ? lowest : -Infinity, symmetric || backward ? highest : Infinity);
    }
  }

  at(node: number, x: number, y: number): number {
    const { ranges } = this;
    const { count, table } = this.landmarks;
    let bound = 0;
    // A node that joined the graph for this query has no row.
    if (node < 0 || node * count >= table.length) return this.floor.at(node, x, y);
    for (let at = 0, entry = node * count; at < ranges.length; at += 2, entry++) {
      const short = ranges[at] - table[entry];
      const past = table[entry] - ranges[at + 1];
      if (short > bound) bound = short;
      if (past > bound) bound = past;
    }
    return Math.max(bound * this.scale, this.floor.at(node, x, y));
  }
}
