import { type Algorithm, defineAlgorithm } from '../core/algorithm.ts';
import type { Route } from '../core/path.ts';
import { derived } from '../core/search-grid.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import { cellGraph } from '../graphs/cells.ts';
import { prepareHeuristic } from '../heuristics/distance.ts';
import { AnyAngleLoop } from '../loops/any-angle-loop.ts';
import { searchMessage } from '../messages.ts';
import { RULE_SUPPORT, withRules } from '../rules/with-rules.ts';
import { openBlocksOf } from '../tables/open-blocks.ts';
import { leapRefusal } from './refusals.ts';

/** Its path is nothing but corners already. */
function cornersOf(loop: SearchLoop): Route {
  const { cells } = loop.trace();
  return { cells, steps: cells.length - 1, cost: loop.total() };
}

function defineTheta(): Algorithm<'theta'> {
  const algorithm = defineAlgorithm({
    id: 'theta',
    label: 'Theta*',
    options: [],
    choosesBy: 'cost+estimate',
    leaps: true,
    refusal: leapRefusal,
    pseudocode: `queue the start #start
while the queue is not empty
  cell = lowest cost + estimate #expand
  if cell is a goal: stop #stop
  for each neighbour next
    p = parent if it sees next, or cell
    c = cost[p] + line from p
    if next is new: queue it at c #discover
    if waiting above c: lower it #improve
follow parents back to the start #path`,
    *prepare(settings, traits) {
      const heuristicFor = yield* prepareHeuristic({ ...settings, heuristic: 'euclidean', weight: 1 }, 1);
      const blocks = yield* derived(settings.grid, 'open blocks', openBlocksOf);
      return {
        promise: { kind: 'none', message: searchMessage('anyAngle') },
        createLoop: () => new AnyAngleLoop(settings, (ends) => cellGraph(settings, heuristicFor(ends)), traits, blocks),
      };
    },
  });
  return { ...withRules(algorithm), rules: { ...RULE_SUPPORT, tracers: { turns: cornersOf } } };
}

/** A* whose path runs in straight lines at any angle. It is never dearer than the cheapest path in steps. */
export const theta = /* @__PURE__ */ defineTheta();
