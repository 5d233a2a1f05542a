import { type GridMap, pointOf } from '../grid/map.ts';
import { stepCost } from '../grid/moves.ts';
import type { Search } from '../search/core/search.ts';

/** A route as a character walks it: each step takes as long as it costs. Places count from 0, at the start. */
export interface Walk {
  readonly steps: number;
  cellAt(place: number): number;
  /** What has been paid on reaching a place. At 0 that is the start cell's own weight, where it counts. */
  costAt(place: number): number;
}

/** The route of a search that has found one. */
export function walkOf({ route }: Search, map: GridMap): Walk {
  const steps = route.length - 1;
  const cellAt = (place: number): number => route[steps - place];
  const costs = new Float64Array(route.length);
  costs[0] = map.rules.countStart ? map.cells[cellAt(0)] : 0;
  for (let place = 1; place <= steps; place++) {
    costs[place] = costs[place - 1] + stepCost(map, pointOf(map, cellAt(place - 1)), pointOf(map, cellAt(place)));
  }
  return { steps, cellAt, costAt: (place) => costs[place] };
}

/** How far a walker has come when `spent` has been paid, as a fractional place. */
export function placeAt({ steps, costAt }: Walk, spent: number): number {
  if (spent >= costAt(steps)) return steps;
  let [low, high] = [0, steps];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (costAt(middle) <= spent) low = middle;
    else high = middle;
  }
  return spent > costAt(low) ? low + (spent - costAt(low)) / (costAt(high) - costAt(low)) : low;
}
