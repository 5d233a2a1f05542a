import type { Size } from '../../grid/map.ts';
import { SortedSet } from '../core/sorted-set.ts';
import { distanceTo } from './distance.ts';
import type { DistanceMetric, Heuristic } from './heuristic.ts';

/** Up to this many columns of targets, trying them all is quicker than remembering the nearest. */
const FEW_COLUMNS = 6;

/** How far `value` is from the nearest member. */
function gapTo(set: SortedSet, value: number): number {
  if (value <= set.lowest || value >= set.highest) return Math.max(set.lowest - value, value - set.highest);
  const rank = set.rankOf(value);
  return Math.min(set.members[rank] - value, value - set.members[rank - 1]);
}

/**
 * Along a row, the column of the nearest target never moves left. So the answers for two cells fence in those between,
 * and halving the row again and again leaves a cell only a column or two to try, however many targets there are.
 */
function indexOf(targets: readonly number[], metric: DistanceMetric, { width, height }: Size): Heuristic {
  /** The x of each column that has targets, and the ys of those. */
  const xs = new SortedSet(targets.map((cell) => cell % width));
  const columns = xs.members.map((): number[] => []);
  for (const cell of targets) columns[xs.rankOf(cell % width)].push((cell / width) | 0);
  const ys = columns.map((column) => new SortedSet(column));
  /** A cache. By y, then x: the nearest column plus 1, or 0. */
  const rows = new Array<Uint16Array | undefined>(height);

  const toColumn = (column: number, x: number, y: number): number =>
    metric.between(Math.abs(x - xs.members[column]), gapTo(ys[column], y));
  /** The leftmost, if several tie. */
  const nearestAmong = (first: number, last: number, x: number, y: number): number => {
    let nearest = first;
    for (let column = first, least = Infinity; column <= last && first < last; column++) {
      const distance = toColumn(column, x, y);
      if (distance < least) nearest = column;
      least = Math.min(least, distance);
    }
    return nearest;
  };
  const nearestColumn = (row: Uint16Array, x: number, y: number): number => {
    if (x < 0 || x >= width) return x < 0 ? 0 : ys.length - 1;
    const gap = (x + 1) & ~x;
    row[x] ||= 1 + nearestAmong(nearestColumn(row, x - gap, y), nearestColumn(row, x + gap, y), x, y);
    return row[x] - 1;
  };
  const at = (_node: number, x: number, y: number): number => {
    if (ys.length === 0 || !metric.informed) return 0;
    if (ys.length <= FEW_COLUMNS) return toColumn(nearestAmong(0, ys.length - 1, x, y), x, y);
    rows[y] ??= new Uint16Array(width);
    return toColumn(nearestColumn(rows[y], x, y), x, y);
  };
  return { informed: metric.informed, at };
}

/** The distance to the nearest of some cells. */
export function distanceToNearest(targets: readonly number[], metric: DistanceMetric, size: Size): Heuristic {
  return (targets.length === 1 ? distanceTo : indexOf)(targets, metric, size);
}
