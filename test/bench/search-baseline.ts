import { BUILDS } from './builds.ts';
import { bestOf, repeating } from './race.ts';
import { type Arena, withWeights } from './search-maps.ts';

const JOBS = [
  { algorithm: 'astar', moves: 4 },
  { algorithm: 'astar', moves: 8 },
  { algorithm: 'dijkstra', moves: 8 },
  { algorithm: 'jps', moves: 8, path: 'turns' },
  { algorithm: 'prepared', moves: 8, path: 'turns' },
  ...['bfs', 'dfs', 'dijkstra', 'greedy', 'jps', 'bidirectional-bfs', 'bidirectional-astar', 'queue-relax'].map(
    (algorithm) => ({ algorithm, moves: 4 }),
  ),
  { algorithm: 'queue-relax', moves: 8 },
  ...['astar', 'dijkstra', 'queue-relax'].map((algorithm) => ({ algorithm, moves: 4, weighted: true })),
];
const QUERIES = { prepared: 200, jps: 50, 'queue-relax': 1, 'bidirectional-astar': 3 };

function workOf(create, { weighted, ...options }, arena: Arena) {
  const solver = create(weighted ? withWeights(arena.map) : arena.map, options);
  const queries = arena.queries(QUERIES[options.algorithm] ?? 8);
  return () => queries.map(([start, goal]) => solver.solve(start, goal).cost);
}

/** Times this build against the baseline. */
export function compareWithBaseline(arenas: Arena[]): void {
  const builds = BUILDS.map(({ library }) => library.createSolver);
  for (const job of JOBS) for (const create of builds) repeating(workOf(create, job, arenas[arenas.length - 1]))();
  console.log(arenas.map(({ name }) => name).join(', '));
  console.log('Speed-up over the baseline, as a geometric mean over the maps');
  for (const job of JOBS) {
    const ratios = arenas.map((arena) => {
      const [ours, theirs] = bestOf(
        builds.map((create) => repeating(workOf(create, job, arena))),
        30,
      );
      return theirs / ours;
    });
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    console.log(mean.toFixed(2), JSON.stringify(job), ratios.map((ratio) => ratio.toFixed(2)).join(' '));
  }
}
