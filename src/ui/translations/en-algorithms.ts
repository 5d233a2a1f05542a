import type { AlgorithmId } from '../../search/registry.ts';
import { type AlgorithmWords, pseudocode, type StepFacts } from './algorithm-words.ts';

const QUEUE = 'Queue, next out first';
const STOP = 'if cell is a goal: stop #stop';
const MARK = `for each neighbour next
    if next is new: queue it #discover`;
const RELAX = `for each neighbour next
    c = cost[cell] + step cost
    if next is new: queue it at c #discover
    if waiting above c: lower it #improve`;

function loop(take: string, visit: string, stop: string | null = STOP): AlgorithmWords['code'] {
  return pseudocode(`queue the start #start
while the queue is not empty
  cell = ${take} #expand
  ${stop ? `${stop}\n  ` : ''}${visit}
follow parents back to the start #path`);
}

function twoWayLoop(stop: string, take: string, visit: string): AlgorithmWords['code'] {
  return pseudocode(`queue the start and the goals #start
while both queues have cells
  ${stop}
  cell = ${take} #expand
  ${visit}
join the halves of the path #path`);
}

const side = ({ fromGoal }: StepFacts): string => (fromGoal ? 'the goal’s side' : 'the start’s side');
const lowestTotal = ({ name, cell, cost, estimate, total }: StepFacts): string =>
  `${name} takes ${cell}: cost ${cost} + estimate ${estimate} = ${total}, and nothing waiting has a lower total.`;

export const EN_ALGORITHMS: Record<AlgorithmId, AlgorithmWords> = {
  bfs: {
    name: 'Breadth-first',
    queue: QUEUE,
    code: loop('take the oldest', MARK),
    takes: ({ name, cell, cost }) =>
      `${name} takes ${cell}, at step ${cost}, because it has waited longest. Weights play no part.`,
  },
  'queue-relax': {
    name: 'Queue relaxation',
    queue: QUEUE,
    code: loop('take the oldest', RELAX.replace('waiting above c: lower it', 'c < cost[next]: requeue at c'), null),
    takes: ({ name, cell, cost }) =>
      `${name} takes ${cell} because it has waited longest. Its cost, ${cost}, is only the best so far.`,
  },
  dijkstra: {
    name: 'Dijkstra',
    queue: QUEUE,
    code: loop('take the cheapest', RELAX),
    takes: ({ name, cell, cost }) =>
      `${name} takes ${cell} from the queue: at cost ${cost} nothing waiting is cheaper, so its cost is final.`,
  },
  astar: { name: 'A*', queue: QUEUE, code: loop('lowest cost + estimate', RELAX), takes: lowestTotal },
  greedy: {
    name: 'Greedy',
    queue: QUEUE,
    code: loop('take the lowest estimate', RELAX),
    takes: ({ name, cell, cost, estimate }) =>
      `${name} takes ${cell} because it looks nearest, with an estimate of ${estimate}. Its cost so far, ${cost}, plays no part.`,
  },
  dfs: {
    name: 'Depth-first',
    queue: 'Stack, top first',
    code: loop('take the newest', MARK),
    takes: ({ name, cell }) => `${name} takes ${cell} because it was found last, however far it is from the goal.`,
  },
  'bidirectional-bfs': {
    name: 'Two-way breadth-first',
    queue: QUEUE,
    code: twoWayLoop('if no meeting can be shorter: stop', 'oldest of one side', MARK),
    takes: (facts) =>
      `${facts.name} takes ${facts.cell}, at step ${facts.cost}: it has waited longest on ${side(facts)}.`,
  },
  'bidirectional-astar': {
    name: 'Two-way A*',
    queue: QUEUE,
    code: twoWayLoop('if no meeting can be cheaper: stop', 'lowest key of one side', RELAX),
    takes: (facts) =>
      `${facts.name} takes ${facts.cell}, at cost ${facts.cost}: it is the most promising cell on ${side(facts)}.`,
  },
  jps: {
    name: 'Jump point',
    queue: QUEUE,
    code: loop(
      'lowest cost + estimate',
      RELAX.replace('neighbour next', 'next place worth turning').replace('step cost', 'jump cost'),
    ),
    takes: lowestTotal,
  },
  prepared: {
    name: 'Prepared',
    queue: QUEUE,
    code: loop(
      'lowest cost + estimate',
      RELAX.replace('neighbour next', 'linked corner next').replace('step cost', 'link cost'),
    ),
    takes: ({ name, cell, cost }) =>
      `${name} takes ${cell}, at cost ${cost}: it is the most promising point of its graph.`,
  },
  auto: {
    name: 'Automatic',
    queue: QUEUE,
    code: pseudocode('pick a fast search that\n  finds the cheapest path'),
    takes: ({ name, cell, cost }) => `${name} takes ${cell}, at cost ${cost}.`,
  },
};
