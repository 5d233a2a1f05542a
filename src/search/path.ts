import { type Point, pointOf, type Size } from '../grid/map.ts';

/** Turns a route, which runs from the goal back, into points from the start on. */
export type PathMaker<Path> = (size: Size, route: ArrayLike<number>) => Path;

export function listedPath({ width }: Size, route: ArrayLike<number>): Point[] {
  const path = new Array<Point>(route.length);
  for (let step = 0; step < route.length; step++) {
    const cell = route[route.length - 1 - step];
    const y = (cell / width) | 0;
    path[step] = [cell - y * width, y];
  }
  return path;
}

/** Makes each point as it is read, and can be read again and again. */
export function lazyPath({ width, height }: Size, route: ArrayLike<number>): Iterable<Point> {
  const size = { width, height };
  return {
    *[Symbol.iterator](): Generator<Point> {
      for (let place = route.length - 1; place >= 0; place--) yield pointOf(size, route[place]);
    },
  };
}
