import { describedAstar } from './algorithms/astar.ts';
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
import { theta } from './algorithms/theta.ts';
import { withRules } from './rules/with-rules.ts';

export type { Algorithm, OptionName } from './core/algorithm.ts';

export const ALGORITHMS = {
  bfs: /* @__PURE__ */ withRules(bfs),
  'queue-relax': /* @__PURE__ */ withRules(queueRelax),
  dijkstra: /* @__PURE__ */ withRules(dijkstra),
  astar: /* @__PURE__ */ withRules(/* @__PURE__ */ describedAstar()),
  greedy: /* @__PURE__ */ withRules(greedy),
  dfs: /* @__PURE__ */ withRules(dfs),
  'bidirectional-bfs': /* @__PURE__ */ withRules(bidirectionalBfs),
  'bidirectional-astar': /* @__PURE__ */ withRules(bidirectionalAstar),
  jps: /* @__PURE__ */ withRules(jps),
  prepared: /* @__PURE__ */ withRules(prepared),
  theta,
  auto,
};

export type AlgorithmId = keyof typeof ALGORITHMS;

export const ALGORITHM_IDS = /* @__PURE__ */ Object.keys(ALGORITHMS) as readonly AlgorithmId[];
