import type { Task } from '../../base/task.ts';
import { type Algorithm, defineAlgorithm, type Preparation } from '../core/algorithm.ts';
import { cheapestIfAdmissible } from '../core/promise.ts';
import type { Settings } from '../core/settings.ts';
import { prepareHeuristic } from '../heuristics/distance.ts';
import { distanceToNearest } from '../heuristics/nearest.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import { costCode } from './pseudocode.ts';

function* prepareAstar(settings: Settings, nearest?: typeof distanceToNearest): Task<Preparation> {
  const heuristicFor = yield* prepareHeuristic(settings, settings.grid.lowestWeight, nearest);
  return { promise: cheapestIfAdmissible(settings), createLoop: () => new BestFirstLoop(settings, heuristicFor) };
}

/** Dijkstra drawn towards the goal. It finds the cheapest path as long as the heuristic never overestimates. */
export const astar = /* @__PURE__ */ defineAlgorithm({
  id: 'astar',
  label: 'A*',
  options: ['heuristic', 'weight', 'order', 'flood'],
  choosesBy: 'cost+estimate',
  prepare: (settings) => prepareAstar(settings),
});

/** With what the smallest bundle leaves out: the pseudocode, and an index that keeps it quick with many goals. */
export function fullAstar(): Algorithm<'astar'> {
  const pseudocode = costCode('lowest cost + estimate');
  return { ...astar, pseudocode, prepare: (settings) => prepareAstar(settings, distanceToNearest) };
}
