import { defineAlgorithm } from '../core/algorithm.ts';
import { prepareHeuristic } from '../heuristics/distance.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import { anyPath } from './promises.ts';
import { costCode } from './pseudocode.ts';

/** Examines the cell that looks nearest the goal. It finds a path if there is one, at any cost. */
export const greedy = /* @__PURE__ */ defineAlgorithm({
  id: 'greedy',
  label: 'Greedy best-first',
  options: ['heuristic', 'order', 'flood'],
  choosesBy: 'estimate',
  pseudocode: /* @__PURE__ */ costCode('take the lowest estimate'),
  *prepare(settings) {
    // Scaled by a lowest weight of 0, every cell would look equally near.
    const heuristicFor = yield* prepareHeuristic({ ...settings, weight: 1 }, Math.max(1, settings.grid.lowestWeight));
    return { promise: anyPath(), createLoop: () => new BestFirstLoop(settings, heuristicFor, { costShare: 0 }) };
  },
});
