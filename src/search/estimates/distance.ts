import type { Size } from '../../grid/map.ts';
import type { Units } from '../units.ts';
import type { Estimate } from './estimate.ts';

type MetricId = 'manhattan' | 'octile' | 'euclidean' | 'chebyshev';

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

  constructor(id: MetricId, units: Units, scale: number) {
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

class DistanceToOne implements Estimate {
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

/** Spaces out the low 12 bits, so that two coordinates interleave into a place on a Z-shaped curve. */
function spaced(coordinate: number): number {
  let bits = (coordinate | (coordinate << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

const CELL_RANGE = 2 ** 24;

/** Keeps the targets in a binary tree of bounding boxes, so thousands cost little more than a few. */
class DistanceToNearest implements Estimate {
  readonly informed: boolean;
  declare private readonly metric: Metric;
  declare private readonly count: number;
  /** Left, top, right and bottom of each box. Box `n` holds boxes `2n` and `2n + 1`; the last `count` are targets. */
  declare private readonly boxes: Int16Array;

  constructor(metric: Metric, width: number, targets: readonly number[]) {
    this.informed = metric.informed;
    this.metric = metric;
    this.count = targets.length;
    const boxes = new Int16Array(8 * targets.length);
    const placeOnCurve = (cell: number): number => spaced(cell % width) | (spaced((cell / width) | 0) << 1);
    const sorted = new Float64Array(targets.map((cell) => placeOnCurve(cell) * CELL_RANGE + cell)).sort();
    for (let target = 0; target < sorted.length; target++) {
      const cell = sorted[target] % CELL_RANGE;
      const at = 4 * (targets.length + target);
      boxes[at] = boxes[at + 2] = cell % width;
      boxes[at + 1] = boxes[at + 3] = cell / width;
    }
    for (let at = 4 * (targets.length - 1); at > 0; at -= 4) {
      for (let side = 0; side < 4; side++) {
        boxes[at + side] = (side < 2 ? Math.min : Math.max)(boxes[2 * at + side], boxes[2 * at + 4 + side]);
      }
    }
    this.boxes = boxes;
  }

  at(_node: number, x: number, y: number): number {
    return this.count === 0 ? 0 : this.nearestIn(1, x, y, Infinity);
  }

  private toBox(box: number, x: number, y: number): number {
    const { boxes } = this;
    const across = Math.max(0, boxes[4 * box] - x, x - boxes[4 * box + 2]);
    return this.metric.between(across, Math.max(0, boxes[4 * box + 1] - y, y - boxes[4 * box + 3]));
  }

  private nearestIn(box: number, x: number, y: number, bound: number): number {
    if (box >= this.count) return this.toBox(box, x, y);
    const toFirst = this.toBox(2 * box, x, y);
    const toSecond = this.toBox(2 * box + 1, x, y);
    const nearer = toFirst <= toSecond ? 2 * box : 2 * box + 1;
    const best = Math.min(toFirst, toSecond) < bound ? this.nearestIn(nearer, x, y, bound) : bound;
    return Math.max(toFirst, toSecond) < best ? this.nearestIn(nearer ^ 1, x, y, best) : best;
  }
}

/** The distance to the nearest of some cells. */
export function distanceTo(targets: readonly number[], metric: Metric, { width }: Size): Estimate {
  return targets.length === 1
    ? new DistanceToOne(metric, width, targets[0])
    : new DistanceToNearest(metric, width, targets);
}
