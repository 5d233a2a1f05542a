import { type GridMap, type Point, pointOf } from '../../grid/map.ts';

/** A drawing of a map, in units of one cell. */
export interface Figure {
  /** The left, top, width and height of what is drawn. */
  readonly box: readonly [number, number, number, number];
  readonly svg: string;
}

export const ANSWER_COLOUR = '#d9480f';

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** A line through the middles of cells, or through the same place in each. It lifts for a jump through a portal. */
export function routeLine(map: GridMap, route: readonly number[], offset: number, look: string): string {
  const points = route.map((cell) => pointOf(map, cell));
  const reach = map.rules.moves === 'knight' ? 2 : 1;
  const isStep = ([x, y]: Point, from?: Point): boolean =>
    from !== undefined && Math.max(Math.abs(x - from[0]), Math.abs(y - from[1])) <= reach;
  const path = points.map((to, i) => `${isStep(to, points[i - 1]) ? 'L' : 'M'}${to[0] + offset} ${to[1] + offset}`);
  return `<path class="answer" d="${path.join('')}" fill="none" stroke="${ANSWER_COLOUR}" ${look}/>`;
}
