import { defineAlgorithm } from '../core/algorithm.ts';
import { cheapest } from '../core/promise.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import type { SearchSettings } from '../core/settings.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import { BucketLoop, hasSmallKeys } from '../loops/bucket-loop.ts';
import { hasOneWeight, OneWeightLoop } from '../loops/one-weight-loop.ts';
import { StepLoop } from '../loops/step-loop.ts';
import { costCode } from './pseudocode.ts';

/** Where every step costs the same, cells join the queue in order of cost, so a plain queue serves the cheapest first. */
export function dijkstraLoop(settings: SearchSettings): SearchLoop {
  if (settings.grid.stepsAreAlike) return new StepLoop(settings, { showsCost: true });
  if (hasSmallKeys(settings.grid)) return new BucketLoop(settings);
  return hasOneWeight(settings.grid) ? new OneWeightLoop(settings) : new BestFirstLoop(settings);
}

/** Examines the cheapest waiting cell, whose cost is then final, so it finds the cheapest path. */
export const dijkstra = /* @__PURE__ */ defineAlgorithm({
  id: 'dijkstra',
  label: 'Dijkstra',
  options: ['order', 'flood'],
  choosesBy: 'cost',
  pseudocode: /* @__PURE__ */ costCode('take the cheapest'),
  prepare: (settings) => ({ promise: cheapest(), createLoop: () => dijkstraLoop(settings) }),
});
