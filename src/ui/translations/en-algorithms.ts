import { ALGORITHMS, type AlgorithmId } from '../../search/registry.ts';
import { type AlgorithmWords, pseudocode, type StepFacts } from './algorithm-words.ts';

const QUEUE = 'Queue, next out first';
const side = ({ fromGoal }: StepFacts): string => (fromGoal ? 'the goal’s side' : 'the start’s side');
const lowestTotal = ({ name, cell, cost, estimate, total }: StepFacts): string =>
  `${name} takes ${cell}: cost ${cost} + estimate ${estimate} = ${total}, and nothing waiting has a lower total.`;

export const EN_ALGORITHMS: Record<AlgorithmId | 'own', AlgorithmWords> = {
  bfs: {
    name: 'Breadth-first',
    queue: QUEUE,
    code: pseudocode(ALGORITHMS.bfs.pseudocode),
    takes: ({ name, cell, cost }) =>
      `${name} takes ${cell}, at step ${cost}, because it has waited longest. Weights play no part.`,
  },
  'queue-relax': {
    name: 'Queue relaxation',
    queue: QUEUE,
    code: pseudocode(ALGORITHMS['queue-relax'].pseudocode),
    takes: ({ name, cell, cost }) =>
      `${name} takes ${cell} because it has waited longest. Its cost, ${cost}, is only the best so far.`,
  },
  dijkstra: {
    name: 'Dijkstra',
    queue: QUEUE,
    code: pseudocode(ALGORITHMS.dijkstra.pseudocode),
    takes: ({ name, cell, cost }) =>
      `${name} takes ${cell} from the queue: at cost ${cost} nothing waiting is cheaper, so its cost is final.`,
  },
  astar: { name: 'A*', queue: QUEUE, code: pseudocode(ALGORITHMS.astar.pseudocode), takes: lowestTotal },
  greedy: {
    name: 'Greedy',
    queue: QUEUE,
    code: pseudocode(ALGORITHMS.greedy.pseudocode),
    takes: ({ name, cell, cost, estimate }) =>
      `${name} takes ${cell} because it looks nearest, with an estimate of ${estimate}. Its cost so far, ${cost}, plays no part.`,
  },
  dfs: {
    name: 'Depth-first',
    queue: 'Stack, top first',
    code: pseudocode(ALGORITHMS.dfs.pseudocode),
    takes: ({ name, cell }) => `${name} takes ${cell} because it was found last, however far it is from the goal.`,
  },
  'bidirectional-bfs': {
    name: 'Two-way breadth-first',
    queue: QUEUE,
    code: pseudocode(ALGORITHMS['bidirectional-bfs'].pseudocode),
    takes: (facts) =>
      `${facts.name} takes ${facts.cell}, at step ${facts.cost}: it has waited longest on ${side(facts)}.`,
  },
  'bidirectional-astar': {
    name: 'Two-way A*',
    queue: QUEUE,
    code: pseudocode(ALGORITHMS['bidirectional-astar'].pseudocode),
    takes: (facts) =>
      `${facts.name} takes ${facts.cell}, at cost ${facts.cost}: it is the most promising cell on ${side(facts)}.`,
  },
  jps: {
    name: 'Jump point',
    queue: QUEUE,
    code: pseudocode(ALGORITHMS.jps.pseudocode),
    takes: lowestTotal,
  },
  prepared: {
    name: 'Prepared',
    queue: QUEUE,
    code: pseudocode(ALGORITHMS.prepared.pseudocode),
    takes: ({ name, cell, cost }) =>
      `${name} takes ${cell}, at cost ${cost}: it is the most promising point of its graph.`,
  },
  theta: { name: 'Theta*', queue: QUEUE, code: pseudocode(ALGORITHMS.theta.pseudocode), takes: lowestTotal },
  own: {
    name: 'Your search',
    queue: 'Waiting, in the order it takes them',
    code: pseudocode(
      'problem.start #start\nproblem.next(state) #expand\n  a state not seen before #discover\n  a cheaper way to one #improve\nreturn the path #path',
    ),
    takes: ({ name, cell, cost }) => `${name} examines ${cell}, at cost ${cost}.`,
  },
  auto: {
    name: 'Automatic',
    queue: QUEUE,
    code: pseudocode(ALGORITHMS.auto.pseudocode),
    takes: ({ name, cell, cost }) => `${name} takes ${cell}, at cost ${cost}.`,
  },
};
