import type { Point } from '../grid/map.ts';

/** Points that are made as they are asked for, since an answer may list millions. */
export interface Path {
  readonly length: number;
  at(index: number): Point;
}

export function listed(points: readonly Point[]): Path {
  return { length: points.length, at: (index) => points[index] };
}

/** From x, y, x, y and so on. */
export function paired(values: ArrayLike<number>): Path {
  return { length: values.length / 2, at: (index) => [values[2 * index], values[2 * index + 1]] };
}

export function mapped(path: Path, change: (point: Point) => Point): Path {
  return { length: path.length, at: (index) => change(path.at(index)) };
}

export function reversed(path: Path): Path {
  return { length: path.length, at: (index) => path.at(path.length - 1 - index) };
}

export function prefixed(first: Point, path: Path): Path {
  return { length: path.length + 1, at: (index) => (index === 0 ? first : path.at(index - 1)) };
}

export function transposed([x, y]: Point): Point {
  return [y, x];
}
