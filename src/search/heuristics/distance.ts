import type { Task } from '../../base/task.ts';
import type { Size } from '../../grid/map.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { Settings } from '../core/settings.ts';
import { SortedSet } from '../core/sorted-set.ts';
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

/** Up to this many columns of targets, trying them all is quicker than remembering the nearest. */
const FEW_COLUMNS = 6;

/**
 * Along a row, the column of the nearest target never moves left. So the answers for two cells fence in those between,
 * and halving the row again and again leaves a cell only a column or two to try, however many targets there are.
 */
class DistanceToNearest implements Heuristic {
  readonly informed: boolean;
  declare private readonly metric: Metric;
  declare private readonly width: number;
  /** The x of each column that has targets, and the ys of those. */
  declare private readonly xs: SortedSet;
  declare private readonly ys: readonly SortedSet[];
  /** A cache. By y, then x: the nearest column plus 1, or 0. */
  declare private readonly rows: (Uint16Array | undefined)[];

  constructor(metric: Metric, { width, height }: Size, targets: readonly number[]) {
    this.informed = metric.informed;
    this.metric = metric;
    this.width = width;
    this.rows = new Array(height);
    this.xs = new SortedSet(targets.map((cell) => cell % width));
    const ys = this.xs.members.map((): number[] => []);
    for (const cell of targets) ys[this.xs.rankOf(cell % width)].push((cell / width) | 0);
    this.ys = ys.map((column) => new SortedSet(column));
  }

  at(_node: number, x: number, y: number): number {
    if (this.ys.length === 0 || !this.informed) return 0;
    if (this.ys.length <= FEW_COLUMNS) return this.toColumn(this.nearestAmong(0, this.ys.length - 1, x, y), x, y);
    this.rows[y] ??= new Uint16Array(this.width);
    return this.toColumn(this.nearestColumn(this.rows[y], x, y), x, y);
  }

  private nearestColumn(row: Uint16Array, x: number, y: number): number {
    if (x < 0 || x >= row.length) return x < 0 ? 0 : this.ys.length - 1;
    const gap = (x + 1) & ~x;
    row[x] ||= 1 + this.nearestAmong(this.nearestColumn(row, x - gap, y), this.nearestColumn(row, x + gap, y), x, y);
    return row[x] - 1;
  }

  /** The leftmost, if several tie. */
  private nearestAmong(first: number, last: number, x: number, y: number): number {
    let nearest = first;
    for (let column = first, least = Infinity; column <= last && first < last; column++) {
      const distance = this.toColumn(column, x, y);
      if (distance < least) nearest = column;
      least = Math.min(least, distance);
    }
    return nearest;
  }

  private toColumn(column: number, x: number, y: number): number {
    return this.metric.between(Math.abs(x - this.xs.members[column]), this.ys[column].distanceTo(y));
  }
}

/** The distance to the nearest of some cells. */
export function distanceTo(targets: readonly number[], metric: Metric, size: Size): Heuristic {
  return targets.length === 1
    ? new DistanceToOne(metric, size.width, targets[0])
    : new DistanceToNearest(metric, size, targets);
}

/** The exact distance across open ground under the grid's moves. */
export function naturalMetric({ moves, units }: SearchGrid, scale = 1): Metric {
  return new Metric(moves === '4' ? 'manhattan' : 'octile', units, scale);
}

/** Distances are multiplied by `groundWeight`, and the whole estimate by the settings' weight. */
export function* prepareHeuristic({ grid, heuristic, weight }: Settings, groundWeight: number): Task<HeuristicFactory> {
  const scale = groundWeight * weight;
  const natural = heuristic === 'auto' || typeof heuristic === 'function';
  const metric = natural ? naturalMetric(grid, scale) : new Metric(heuristic, grid.units, scale);
  const distance: HeuristicFactory = ({ goals }) => distanceTo(goals.members, metric, grid);
  return typeof heuristic === 'function' ? yield* heuristic(grid, distance, weight) : distance;
}
