import { astar } from './algorithms/astar.ts';
import { bfs } from './algorithms/bfs.ts';
import { bidirectionalAstar } from './algorithms/bidirectional-astar.ts';
import { bidirectionalBfs } from './algorithms/bidirectional-bfs.ts';
import { dfs } from './algorithms/dfs.ts';
import { dijkstra } from './algorithms/dijkstra.ts';
import { greedy } from './algorithms/greedy.ts';
import { jps } from './algorithms/jps.ts';
import { prepared } from './algorithms/prepared.ts';
import { queueRelax } from './algorithms/queue-relax.ts';
import { type Algorithm, defineAlgorithm, prepareSearch, refusalOf } from './core/algorithm.ts';
import type { Settings } from './core/settings.ts';

export type { Algorithm, OptionName } from './core/algorithm.ts';

function automaticChoice(settings: Settings): Algorithm {
  if (settings.grid.stepsAreAlike) return bfs;
  if (settings.flood || settings.grid.lowestWeight === 0) return dijkstra;
  return refusalOf(jps, settings) ? astar : jps;
}

export const auto = /* @__PURE__ */ defineAlgorithm({
  id: 'auto',
  label: 'Automatic',
  options: ['order', 'flood'],
  choosesBy: 'cost',
  pseudocode: 'pick a fast search that\n  finds the cheapest path',
  prepare: (settings) =>
    prepareSearch(settings.grid, automaticChoice(settings), { order: settings.order, flood: settings.flood }),
});

export const ALGORITHMS = {
  bfs,
  'queue-relax': queueRelax,
  dijkstra,
  astar,
  greedy,
  dfs,
  'bidirectional-bfs': bidirectionalBfs,
  'bidirectional-astar': bidirectionalAstar,
  jps,
  prepared,
  auto,
};

export type AlgorithmId = keyof typeof ALGORITHMS;

export const ALGORITHM_IDS = /* @__PURE__ */ Object.keys(ALGORITHMS) as readonly AlgorithmId[];
