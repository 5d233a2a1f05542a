import type { Task } from '../../base/task.ts';
import { defineAlgorithm } from '../core/algorithm.ts';
import type { Endpoints } from '../core/operations.ts';
import { cheapest } from '../core/promise.ts';
import { derived } from '../core/search-grid.ts';
import type { Graph } from '../graphs/graph.ts';
import { JumpPointGraph, pastWallEnds } from '../graphs/jump-points.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { JumpTable } from '../tables/jump-table.ts';
import { raysOf } from '../tables/rays.ts';
import { costCode } from './pseudocode.ts';
import { leapRefusal } from './refusals.ts';

/** A* among the cells where the end of a wall allows a new turn. It finds the cheapest path. */
export const jps = /* @__PURE__ */ defineAlgorithm({
  id: 'jps',
  label: 'Jump point search',
  options: [],
  choosesBy: 'cost+estimate',
  leaps: true,
  refusal: leapRefusal,
  pseudocode: /* @__PURE__ */ costCode('lowest cost + estimate', 'next place worth turning', 'jump'),
  *prepare(settings, traits) {
    const { grid } = settings;
    const rays = yield* derived(grid, 'jump rays', () => raysOf(grid, pastWallEnds));
    const table = yield* derived(grid, 'jumps', function* (): Task<JumpTable> {
      yield 1;
      return new JumpTable();
    });
    return {
      promise: cheapest(),
      createLoop(reused): GraphLoop {
        const graphFor = (ends: Endpoints): Graph => {
          const graph = new JumpPointGraph(grid, rays, ends);
          return reused ? table.graphFor(grid, graph) : graph;
        };
        return new GraphLoop(settings, graphFor, traits);
      },
    };
  },
});
