import type { Search } from '../search/core/search.ts';

/** A route as a character walks it: each step takes as long as it costs. Places count from 0, at the start. */
export interface TimedRoute {
  readonly steps: number;
  cellAt(place: number): number;
  /** What has been paid on reaching a place. At 0 that is the start cell's own weight, where it counts. */
  costAt(place: number): number;
}

/** The route of a search that has found one. */
export function timedRouteOf(search: Search): TimedRoute {
  const { route } = search;
  const steps = route.length - 1;
  const costs = search.routeCosts();
  return { steps, cellAt: (place) => route[steps - place], costAt: (place) => costs[steps - place] };
}

/** How far a walker has come when `spent` has been paid, as a fractional place. */
export function placeOnRoute({ steps, costAt }: TimedRoute, spent: number): number {
  if (spent >= costAt(steps)) return steps;
  let [low, high] = [0, steps];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (costAt(middle) <= spent) low = middle;
    else high = middle;
  }
  return spent > costAt(low) ? low + (spent - costAt(low)) / (costAt(high) - costAt(low)) : low;
}
