import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSolver } from 'meiro';
import { type Arena, withWeights } from './search-maps.ts';

const ROUNDS = 5;
const LEAST_ROUND_MS = 8;

const JOBS = [
  { algorithm: 'bfs', moves: 4 },
  { algorithm: 'astar', moves: 4 },
  { algorithm: 'astar', moves: 8 },
  { algorithm: 'dijkstra', moves: 8 },
  { algorithm: 'jps', moves: 8, path: 'turns' },
  { algorithm: 'prepared', moves: 8, path: 'turns' },
  { algorithm: 'astar', moves: 4, weighted: true },
  { algorithm: 'dijkstra', moves: 4, weighted: true },
  { algorithm: 'bidirectional-astar', moves: 4 },
  { algorithm: 'queue-relax', moves: 4 },
];
const QUERIES = { prepared: 200, jps: 50, 'queue-relax': 1, 'bidirectional-astar': 3 };

function workOf(create, { weighted, ...options }, arena: Arena) {
  const solver = create(weighted ? withWeights(arena.map) : arena.map, options);
  const queries = arena.queries(QUERIES[options.algorithm] ?? 8);
  return () => queries.map(([start, goal]) => solver.solve(start, goal).cost);
}

/** Processor time, which other programs disturb less than they do the clock. */
function cpuMsIn(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function cpuMsOf(work: () => unknown): number {
  let ms = 0;
  let runs = 0;
  for (; ms < LEAST_ROUND_MS; runs++) ms += cpuMsIn(work);
  return ms / runs;
}

/** Times this build against the one in `folder`, turn about, and keeps the best round of each. */
export async function compareWithBaseline(folder: string, arenas: Arena[]): Promise<void> {
  const builds = [createSolver, (await import(pathToFileURL(join(folder, 'index.js')).href)).createSolver];
  for (const job of JOBS) for (const create of builds) cpuMsOf(workOf(create, job, arenas[arenas.length - 1]));
  console.log(arenas.map(({ name }) => name).join(', '));
  console.log('Speed-up over the baseline, as a geometric mean over the maps');
  for (const job of JOBS) {
    const ratios = arenas.map((arena) => {
      const works = builds.map((create) => workOf(create, job, arena));
      const rounds = Array.from({ length: ROUNDS }, () => works.map(cpuMsOf));
      return Math.min(...rounds.map(([, theirs]) => theirs)) / Math.min(...rounds.map(([ours]) => ours));
    });
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    console.log(mean.toFixed(2), JSON.stringify(job), ratios.map((ratio) => ratio.toFixed(2)).join(' '));
  }
}
