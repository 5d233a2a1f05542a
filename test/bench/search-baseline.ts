import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSolver } from 'meiro';
import { type Arena, withWeights } from './search-maps.ts';

const ROUNDS = 7;
const LEAST_ROUND_MS = 8;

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

/** By the clock: processor time would include the threads that compile and collect garbage. */
function msOf(work: () => unknown): number {
  const startedMs = performance.now();
  let runs = 0;
  for (; performance.now() - startedMs < LEAST_ROUND_MS; runs++) work();
  return (performance.now() - startedMs) / runs;
}

/** Times this build against the one in `folder`, turn about, and keeps the best round of each. */
export async function compareWithBaseline(folder: string, arenas: Arena[]): Promise<void> {
  const builds = [createSolver, (await import(pathToFileURL(join(folder, 'index.js')).href)).createSolver];
  for (const job of JOBS) for (const create of builds) msOf(workOf(create, job, arenas[arenas.length - 1]));
  console.log(arenas.map(({ name }) => name).join(', '));
  console.log('Speed-up over the baseline, as a geometric mean over the maps');
  for (const job of JOBS) {
    const ratios = arenas.map((arena) => {
      const works = builds.map((create) => workOf(create, job, arena));
      const rounds = Array.from({ length: ROUNDS }, () => works.map(msOf));
      return Math.min(...rounds.map(([, theirs]) => theirs)) / Math.min(...rounds.map(([ours]) => ours));
    });
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    console.log(mean.toFixed(2), JSON.stringify(job), ratios.map((ratio) => ratio.toFixed(2)).join(' '));
  }
}
