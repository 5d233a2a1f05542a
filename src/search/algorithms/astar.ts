import { type Algorithm, defineAlgorithm } from '../core/algorithm.ts';
import { cheapestIfAdmissible } from '../core/promise.ts';
import { prepareHeuristic } from '../heuristics/distance.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import { costCode } from './pseudocode.ts';

/** Dijkstra drawn towards the goal. It finds the cheapest path as long as the heuristic never overestimates. */
export const astar = /* @__PURE__ */ defineAlgorithm({
  id: 'astar',
  label: 'A*',
  options: ['heuristic', 'weight', 'order', 'flood'],
  choosesBy: 'cost+estimate',
  *prepare(settings) {
    const heuristicFor = yield* prepareHeuristic(settings, settings.grid.lowestWeight);
    return { promise: cheapestIfAdmissible(settings), createLoop: () => new BestFirstLoop(settings, heuristicFor) };
  },
});

/** The pseudocode is kept out of `astar`, which a game should get in as few bytes as can be. */
export function describedAstar(): Algorithm<'astar'> {
  return { ...astar, pseudocode: costCode('lowest cost + estimate') };
}
