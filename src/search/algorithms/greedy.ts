import { defineAlgorithm } from '../core/algorithm.ts';
import { anyPath } from '../core/promise.ts';
import { prepareHeuristic } from '../heuristics/distance.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';

/** Examines the cell that looks nearest the goal. It finds a path if there is one, at any cost. */
export const greedy = /* @__PURE__ */ defineAlgorithm({
  id: 'greedy',
  label: 'Greedy best-first',
  options: ['heuristic', 'order', 'flood'],
  choosesBy: 'estimate',
  pseudocode: `queue the start #start
while the queue is not empty
  cell = take the lowest estimate #expand
  if cell is a goal: stop #stop
  for each neighbour next
    c = cost[cell] + step cost
    if next is new: queue it at c #discover
    if waiting above c: lower it #improve
follow parents back to the start #path`,
  *prepare(settings) {
    // Scaled by a lowest weight of 0, every cell would look equally near.
    const heuristicFor = yield* prepareHeuristic({ ...settings, weight: 1 }, Math.max(1, settings.grid.lowestWeight));
    return { promise: anyPath(), createLoop: () => new BestFirstLoop(settings, { costShare: 0, heuristicFor }) };
  },
});
