import { prepared } from './algorithms/prepared.ts';
import { aStar, dijkstra, greedy, queueRelax, twoWayAStar } from './designs/by-cost.ts';
import { breadthFirst, depthFirst, twoWayBreadthFirst } from './designs/by-steps.ts';
import type { Designer } from './designs/design.ts';
import { jumpPoints } from './graphs/jump-points.ts';

export type OptionName = 'heuristic' | 'weight' | 'order' | 'flood';

export interface Algorithm {
  readonly label: string;
  /** The options it takes. */
  readonly options: readonly OptionName[];
  /** The default order of neighbours. */
  readonly order: string;
  /** What cells show. */
  readonly counts: 'steps' | 'cost';
  /** Whether it gives every reachable cell its cost, asked or not. */
  readonly alwaysFloods: boolean;
  /** Whether it passes over cells, which needs a map of one weight and moves `4` or `8`. */
  readonly leaps: boolean;
  /** Null for `auto`, which stands for another row. */
  readonly design: Designer | null;
}

function row(label: string, design: Designer | null, options: OptionName[], traits?: Partial<Algorithm>): Algorithm {
  return { label, design, options, order: 'RDLU', counts: 'cost', alwaysFloods: false, leaps: false, ...traits };
}

export const ALGORITHMS = {
  bfs: row('Breadth-first', breadthFirst, ['order', 'flood'], { counts: 'steps' }),
  'queue-relax': row('Queue relaxation', queueRelax, ['order'], { order: 'RLDU', alwaysFloods: true }),
  dijkstra: row('Dijkstra', dijkstra, ['order', 'flood']),
  astar: row('A*', aStar, ['heuristic', 'weight', 'order', 'flood']),
  greedy: row('Greedy best-first', greedy, ['heuristic', 'order', 'flood']),
  dfs: row('Depth-first', depthFirst, ['order', 'flood'], { counts: 'steps' }),
  'bidirectional-bfs': row('Bidirectional breadth-first', twoWayBreadthFirst, ['order'], { counts: 'steps' }),
  'bidirectional-astar': row('Bidirectional A*', twoWayAStar, ['heuristic', 'weight', 'order']),
  jps: row('Jump point search', jumpPoints, [], { leaps: true }),
  prepared: row('Prepared', prepared, [], { leaps: true }),
  auto: row('Automatic', null, ['order', 'flood']),
};

export type AlgorithmId = keyof typeof ALGORITHMS;

export const ALGORITHM_IDS = Object.keys(ALGORITHMS) as readonly AlgorithmId[];
