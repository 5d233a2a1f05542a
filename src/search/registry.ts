import { ASTAR_PSEUDOCODE, astar } from './algorithms/astar.ts';
import { auto } from './algorithms/auto.ts';
import { bfs } from './algorithms/bfs.ts';
import { bidirectionalAstar } from './algorithms/bidirectional-astar.ts';
import { bidirectionalBfs } from './algorithms/bidirectional-bfs.ts';
import { dfs } from './algorithms/dfs.ts';
import { dijkstra } from './algorithms/dijkstra.ts';
import { greedy } from './algorithms/greedy.ts';
import { jps } from './algorithms/jps.ts';
import { prepared } from './algorithms/prepared.ts';
import { queueRelax } from './algorithms/queue-relax.ts';
import { withRules } from './rules/with-rules.ts';

export type { Algorithm, OptionName } from './core/algorithm.ts';

export const ALGORITHMS = {
  bfs: withRules(bfs),
  'queue-relax': withRules(queueRelax),
  dijkstra: withRules(dijkstra),
  astar: withRules({ ...astar, pseudocode: ASTAR_PSEUDOCODE }),
  greedy: withRules(greedy),
  dfs: withRules(dfs),
  'bidirectional-bfs': withRules(bidirectionalBfs),
  'bidirectional-astar': withRules(bidirectionalAstar),
  jps: withRules(jps),
  prepared: withRules(prepared),
  auto,
};

export type AlgorithmId = keyof typeof ALGORITHMS;

export const ALGORITHM_IDS = /* @__PURE__ */ Object.keys(ALGORITHMS) as readonly AlgorithmId[];
