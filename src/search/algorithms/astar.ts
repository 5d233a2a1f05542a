import type { Task } from '../../base/task.ts';
import { type Algorithm, defineAlgorithm, type Preparation } from '../core/algorithm.ts';
import { cheapestIfAdmissible } from '../core/promise.ts';
import { prepareHeuristic } from '../heuristics/distance.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import { BucketLoop, hasSmallKeys } from '../loops/bucket-loop.ts';
import { hasOneWeight, OneWeightLoop } from '../loops/one-weight-loop.ts';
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

/** With its pseudocode and faster loops for common maps, which `astar` leaves out to keep a game's bundle small. */
export function describedAstar(): Algorithm<'astar'> {
  return {
    ...astar,
    pseudocode: costCode('lowest cost + estimate'),
    *prepare(settings): Task<Preparation> {
      const { grid, heuristic, weight } = settings;
      const isNatural =
        weight === 1 && ['auto', grid.moves === '4' ? 'manhattan' : 'octile'].includes(heuristic as string);
      const Loop =
        isNatural && hasSmallKeys(grid) ? BucketLoop : isNatural && hasOneWeight(grid) ? OneWeightLoop : BestFirstLoop;
      const heuristicFor = yield* prepareHeuristic(settings, grid.lowestWeight);
      return { promise: cheapestIfAdmissible(settings), createLoop: () => new Loop(settings, heuristicFor) };
    },
  };
}
