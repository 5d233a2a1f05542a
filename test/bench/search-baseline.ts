import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSolver } from 'meiro';
import { type Arena, withWeights } from './search-maps.ts';

const ROUNDS = 7;
const LEAST_ROUND_MS = 12;

const JOBS = [
  { algorithm: 'bfs', moves: 4 },
  { algorithm: 'dijkstra', moves: 4 },
  { algorithm: 'astar', moves: 4 },
  { algorithm: 'astar', moves: 8 },
  { algorithm: 'jps', moves: 8 },
  { algorithm: 'astar', moves: 4, weighted: true },
  { algorithm: 'dijkstra', moves: 4, weighted: true },
  { algorithm: 'bidirectional-astar', moves: 4 },
  { algorithm: 'queue-relax', moves: 4 },
  { algorithm: 'prepared', moves: 4, call: 'cost' },
  { algorithm: 'prepared', moves: 8 },
  { algorithm: 'prepared', moves: 4, call: 'prepare' },
];

function workOf(create, { weighted, call = 'solve', ...options }, arena: Arena) {
  const map = weighted ? withWeights(arena.map) : arena.map;
  if (call === 'prepare') return () => create(map, options);
  const solver = create(map, options);
  const queries = arena.queries({ prepared: 200, 'queue-relax': 1, 'bidirectional-astar': 3 }[options.algorithm] ?? 8);
  return () => queries.map(([start, goal]) => solver[call](start, goal));
}

/** Processor time, which other programs disturb less than they do the clock. */
function cpuMsOf(work: () => unknown): number {
  const before = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    work();
    const { user, system } = process.cpuUsage(before);
    if (user + system >= 1000 * LEAST_ROUND_MS) return (user + system) / 1000 / runs;
  }
}

/** Times this build against the one in `folder`, turn about, and keeps the best round of each. */
export async function compareWithBaseline(folder: string, arenas: Arena[]): Promise<void> {
  const builds = [createSolver, (await import(pathToFileURL(join(folder, 'index.js')).href)).createSolver];
  for (const job of JOBS) for (const create of builds) cpuMsOf(workOf(create, job, arenas[arenas.length - 1]));
  console.log('Time of this build over the baseline, as a geometric mean over the maps');
  for (const job of JOBS) {
    const ratios = arenas.map((arena) => {
      const works = builds.map((create) => workOf(create, job, arena));
      const rounds = Array.from({ length: ROUNDS }, () => works.map(cpuMsOf));
      return Math.min(...rounds.map(([ours]) => ours)) / Math.min(...rounds.map(([, theirs]) => theirs));
    });
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    console.log(mean.toFixed(2), JSON.stringify(job), ratios.map((ratio) => ratio.toFixed(2)).join(' '));
  }
}
