import type { Task } from '../../base/task.ts';
import type { Size } from '../../grid/map.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SearchSettings } from '../core/settings.ts';
import type { DistanceMetric, Heuristic, HeuristicChoice, HeuristicFactory } from './heuristic.ts';

// Fields read in hot loops are marked `declare`, here and in the tables: any other begins as `undefined`, after which
// the JavaScript engine checks its type at every read.

export class Metric implements DistanceMetric {
  declare readonly informed: boolean;
  declare private readonly manhattan: boolean;
  declare private readonly euclidean: boolean;
  declare private readonly straight: number;
  declare private readonly perSum: number;
  declare private readonly perDifference: number;

  /** `auto` is the exact distance across open ground under the grid's moves. */
  constructor({ moves, units }: Pick<SearchGrid, 'moves' | 'units'>, choice: HeuristicChoice = 'auto', scale = 1) {
    const id = choice !== 'auto' && typeof choice === 'string' ? choice : moves === '4' ? 'manhattan' : 'octile';
    const octile = units.straight === 1 ? Math.SQRT2 : units.diagonal;
    const diagonal = id === 'manhattan' ? 2 * units.straight : id === 'octile' ? octile : units.straight;
    this.informed = scale > 0;
    this.manhattan = id === 'manhattan';
    this.euclidean = id === 'euclidean';
    this.straight = units.straight * scale;
    this.perSum = (diagonal / 2) * scale;
    this.perDifference = this.straight - this.perSum;
  }

  between(across: number, down: number): number {
    if (this.manhattan === true) return this.perSum * ((across + down) | 0);
    if (this.euclidean === true) return this.straight * Math.sqrt(across * across + down * down);
    return this.perSum * ((across + down) | 0) + this.perDifference * (Math.abs((across - down) | 0) | 0);
  }
}

export class DistanceToOne implements Heuristic {
  declare readonly informed: boolean;
  declare private readonly metric: DistanceMetric;
  declare private readonly x: number;
  declare private readonly y: number;

  constructor(metric: DistanceMetric, width: number, target: number) {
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
export function distanceTo(targets: readonly number[], metric: DistanceMetric, { width }: Size): Heuristic {
  if (targets.length === 1) return new DistanceToOne(metric, width, targets[0]);
  const each = targets.map((target) => new DistanceToOne(metric, width, target));
  const at = (node: number, x: number, y: number): number =>
    each.reduce((least, one) => Math.min(least, one.at(node, x, y)), Infinity);
  return { informed: metric.informed, at };
}

/** Distances are multiplied by `groundWeight`, and the whole estimate by the settings' weight. */
export function* prepareHeuristic(settings: SearchSettings, groundWeight: number): Task<HeuristicFactory> {
  const { grid, heuristic, weight, nearest = distanceTo } = settings;
  const metric = new Metric(grid, heuristic, groundWeight * weight);
  const distance: HeuristicFactory = ({ goals }) => nearest(goals.members, metric, grid);
  return typeof heuristic === 'function' ? yield* heuristic(grid, distance, weight) : distance;
}
