import type { Task } from '../../base/task.ts';
import type { Size } from '../../grid/map.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { Settings } from '../core/settings.ts';
import type { Units } from '../core/units.ts';
import type { DistanceId, Heuristic, HeuristicFactory } from './heuristic.ts';

// Fields read in hot loops are marked `declare`, here and in the tables: any other begins as `undefined`, after which
// the JavaScript engine checks its type at every read.

/** A distance across open ground. */
export class Metric {
  readonly informed: boolean;
  declare private readonly manhattan: boolean;
  declare private readonly euclidean: boolean;
  declare private readonly straight: number;
  declare private readonly perSum: number;
  declare private readonly perDifference: number;

  constructor(id: Exclude<DistanceId, 'auto'>, units: Units, scale: number) {
    const octile = units.straight === 1 ? Math.SQRT2 : units.diagonal;
    const diagonal = id === 'manhattan' ? 2 * units.straight : id === 'octile' ? octile : units.straight;
    this.informed = scale > 0;
    this.manhattan = id === 'manhattan';
    this.euclidean = id === 'euclidean';
    this.straight = units.straight * scale;
    this.perSum = (diagonal / 2) * scale;
    this.perDifference = this.straight - this.perSum;
  }

  /** Both distances are at least 0. */
  between(across: number, down: number): number {
    if (this.manhattan === true) return this.perSum * ((across + down) | 0);
    if (this.euclidean === true) return this.straight * Math.sqrt(across * across + down * down);
    return this.perSum * ((across + down) | 0) + this.perDifference * (Math.abs((across - down) | 0) | 0);
  }
}

class DistanceToOne implements Heuristic {
  readonly informed: boolean;
  declare private readonly metric: Metric;
  declare private readonly x: number;
  declare private readonly y: number;

  constructor(metric: Metric, width: number, target: number) {
    this.informed = metric.informed;
    this.metric = metric;
    this.x = target % width;
    this.y = (target / width) | 0;
  }

  at(_node: number, x: number, y: number): number {
    return this.metric.between(Math.abs((x - this.x) | 0) | 0, Math.abs((y - this.y) | 0) | 0);
  }
}

/** Tries every target for each cell. `distanceToNearest` gives the same answers from an index. */
export function distanceTo(targets: readonly number[], metric: Metric, { width }: Size): Heuristic {
  const each = targets.map((target) => new DistanceToOne(metric, width, target));
  if (each.length === 1) return each[0];
  const at = (node: number, x: number, y: number): number =>
    each.reduce((least, one) => Math.min(least, one.at(node, x, y)), Infinity);
  return { informed: metric.informed, at };
}

/** The exact distance across open ground under the grid's moves. */
export function naturalMetric({ moves, units }: SearchGrid, scale = 1): Metric {
  return new Metric(moves === '4' ? 'manhattan' : 'octile', units, scale);
}

/** Distances are multiplied by `groundWeight`, and the whole estimate by the settings' weight. */
export function* prepareHeuristic(
  { grid, heuristic, weight }: Settings,
  groundWeight: number,
  nearest = distanceTo,
): Task<HeuristicFactory> {
  const scale = groundWeight * weight;
  const natural = heuristic === 'auto' || typeof heuristic === 'function';
  const metric = natural ? naturalMetric(grid, scale) : new Metric(heuristic, grid.units, scale);
  const distance: HeuristicFactory = ({ goals }) => nearest(goals.members, metric, grid);
  return typeof heuristic === 'function' ? yield* heuristic(grid, distance, weight) : distance;
}
