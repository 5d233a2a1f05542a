import { defineAlgorithm } from '../core/algorithm.ts';
import { cheapestIfAdmissible } from '../core/promise.ts';
import { prepareHeuristic } from '../heuristics/distance.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';

/** Dijkstra drawn towards the goal. It finds the cheapest path as long as the heuristic never overestimates. */
export const astar = /* @__PURE__ */ defineAlgorithm({
  id: 'astar',
  label: 'A*',
  options: ['heuristic', 'weight', 'order', 'flood'],
  choosesBy: 'cost+estimate',
  pseudocode: `queue the start #start
while the queue is not empty
  cell = lowest cost + estimate #expand
  if cell is a goal: stop #stop
  for each neighbour next
    c = cost[cell] + step cost
    if next is new: queue it at c #discover
    if waiting above c: lower it #improve
follow parents back to the start #path`,
  *prepare(settings) {
    const heuristicFor = yield* prepareHeuristic(settings, settings.grid.lowestWeight);
    return {
      promise: cheapestIfAdmissible(settings, 'withinFactor'),
      createLoop: () => new BestFirstLoop(settings, { heuristicFor }),
    };
  },
});
