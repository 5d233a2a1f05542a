import { defineAlgorithm } from '../core/algorithm.ts';
import { cheapest } from '../core/promise.ts';
import { derived } from '../core/search-grid.ts';
import { JumpPointGraph, pastWallEnds } from '../graphs/jump-points.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { raysOf } from '../tables/rays.ts';

/** A* among the cells where the end of a wall allows a new turn. It finds the cheapest path. */
export const jps = /* @__PURE__ */ defineAlgorithm({
  id: 'jps',
  label: 'Jump point search',
  options: [],
  choosesBy: 'cost+estimate',
  leaps: true,
  pseudocode: `queue the start #start
while the queue is not empty
  cell = lowest cost + estimate #expand
  if cell is a goal: stop #stop
  for each next place worth turning
    c = cost[cell] + jump cost
    if next is new: queue it at c #discover
    if waiting above c: lower it #improve
follow parents back to the start #path`,
  *prepare(settings) {
    const { grid } = settings;
    const rays = yield* derived(grid, 'jump rays', () => raysOf(grid, pastWallEnds));
    return {
      promise: cheapest(),
      createLoop: () => new GraphLoop(settings, (ends) => new JumpPointGraph(grid, rays, ends), { leaps: true }),
    };
  },
});
