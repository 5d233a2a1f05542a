import { type AlgorithmId, createSolver, type Result } from 'meiro';
import { type GridMap, type Moves, samePoint } from '../../src/grid/map.ts';
import { close, costOfPath } from '../search/reference.ts';
import { IS_RACE } from './builds.ts';
import { compareWithBaseline } from './search-baseline.ts';
import { type Arena, arenasIn, generatedArenas, type Query, withWeights } from './search-maps.ts';
import {
  type Contender,
  easystar,
  javascriptAstar,
  l1PathFinder,
  ngraph,
  type Peer,
  pathfinding,
} from './search-peers.ts';

const QUERIES = 8;
const QUICK_QUERIES = 200;
/** A contender repeats its queries for this much processor time, and keeps its best round. */
const LEAST_TIMING_MS = 60;

interface Job {
  readonly algorithms: readonly AlgorithmId[];
  readonly moves: Moves;
  readonly weighted?: boolean;
  readonly costOnly?: boolean;
  readonly peers: Record<string, Peer>;
  readonly target: number;
}

// These two have no Dijkstra of their own, so Meiro's is raced against their A*.
const weightedPeers = { 'javascript-astar': javascriptAstar, easystarjs: easystar };

const JOBS: readonly Job[] = [
  { algorithms: ['bfs'], moves: '4', peers: { pathfinding: pathfinding('BreadthFirstFinder') }, target: 25 },
  { algorithms: ['dijkstra'], moves: '4', peers: { pathfinding: pathfinding('DijkstraFinder') }, target: 15 },
  {
    algorithms: ['astar'],
    moves: '4',
    peers: { pathfinding: pathfinding('AStarFinder'), ...weightedPeers },
    target: 5,
  },
  { algorithms: ['astar'], moves: '8', peers: { pathfinding: pathfinding('AStarFinder'), ngraph }, target: 10 },
  { algorithms: ['jps'], moves: '8', peers: { pathfinding: pathfinding('JumpPointFinder') }, target: 25 },
  { algorithms: ['astar', 'dijkstra'], moves: '4', weighted: true, peers: { ...weightedPeers, ngraph }, target: 7 },
  { algorithms: ['prepared'], moves: '4', costOnly: true, peers: { 'l1-path-finder': l1PathFinder }, target: 6 },
];

function meiro(algorithm: AlgorithmId, costOnly = false): Peer {
  return (map) => {
    const solver = createSolver(map, { algorithm });
    return costOnly
      ? { ask: solver.cost, read: (cost) => cost as number }
      : { ask: solver.solve, read: (result) => (result as Result).path };
  };
}

function answersAll(contender: Contender, map: GridMap, queries: Query[], costs: number[]): boolean {
  return queries.every(([start, goal], query) => {
    contender.before?.();
    const answer = contender.read(contender.ask(start, goal), start);
    if (typeof answer === 'number') return close(answer, costs[query]);
    return (
      samePoint(answer[0], start) &&
      samePoint(answer.at(-1) ?? null, goal) &&
      close(costOfPath(map, answer), costs[query])
    );
  });
}

/** By the clock: processor time would charge the peers for their garbage collector's other threads. */
function msIn(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

function msPerQuery({ before, ask }: Contender, queries: Query[]): number {
  const askAll = (some: Query[]) =>
    msIn(() => {
      for (const [start, goal] of some) ask(start, goal);
    });
  const askEach = () =>
    queries.reduce((ms, query) => {
      before?.();
      return ms + askAll([query]);
    }, 0);
  let best = Infinity;
  for (let spent = 0, rounds = 0; spent < LEAST_TIMING_MS || rounds < 2; rounds++) {
    const ms = before ? askEach() : askAll(queries);
    best = Math.min(best, ms);
    spent += ms;
  }
  return best / queries.length;
}

function workloadOf(job: Job, arena: Arena) {
  const map = {
    ...(job.weighted ? withWeights(arena.map) : arena.map),
    rules: { moves: job.moves, countStart: false },
  };
  const queries = arena.queries(job.costOnly ? QUICK_QUERIES : QUERIES);
  // The peers' answers are held to these too, so a fault in this search would show as every peer being wrong.
  const referee = createSolver(map, { algorithm: job.costOnly ? 'astar' : 'dijkstra' });
  return { map, queries, costs: queries.map(([start, goal]) => referee.cost(start, goal)) };
}

/** Null for a contender that cannot take the map or gives a wrong answer. */
function measure(peer: Peer, { map, queries, costs }: ReturnType<typeof workloadOf>) {
  let contender = null as Contender | null;
  const prepareMs = msIn(() => {
    contender = peer(map);
  });
  if (!contender || !answersAll(contender, map, queries, costs)) return null;
  return { prepareMs, ms: msPerQuery(contender, queries) };
}

const rounded = (value: number) => Number(value.toPrecision(3));

function race(job: Job, arena: Arena) {
  const workload = workloadOf(job, arena);
  const peers = Object.entries(job.peers).map(([name, peer]) => ({ name, times: measure(peer, workload) }));
  const [best] = peers.flatMap(({ name, times }) => (times ? { name, ...times } : [])).sort((a, b) => a.ms - b.ms);
  const leftOut = peers.flatMap(({ name, times }) => (times ? [] : name)).join(', ');
  return job.algorithms.flatMap((algorithm) => {
    const ours = measure(meiro(algorithm, job.costOnly), workload);
    if (!ours) throw new Error(`${algorithm} gave a wrong answer on ${arena.name}.`);
    const name = `${algorithm}, ${job.moves} moves${job.weighted ? ', weights 1–9' : ''}`;
    const lap = (label: string, ms: number, peerMs: number, target: number) => {
      return { job: label, map: arena.name, ms, peer: best?.name, peerMs, leftOut, target };
    };
    const laps = [lap(name, ours.ms, best?.ms, job.target)];
    return job.costOnly ? [...laps, lap(`${name}: preparing`, ours.prepareMs, best?.prepareMs, 0.5)] : laps;
  });
}

export async function run(options: { maps?: string }): Promise<void> {
  const generated = generatedArenas();
  const arenas = options.maps ? arenasIn(options.maps) : generated;
  if (IS_RACE) return compareWithBaseline(arenas);
  // Real use mixes algorithms in one process, so all of them run before any is timed.
  for (const job of JOBS) race(job, generated[generated.length - 1]);
  const laps = JOBS.flatMap((job) => arenas.flatMap((arena) => race(job, arena)));
  const summary = [...new Set(laps.map((lap) => lap.job))].map((job) => {
    const own = laps.filter((lap) => lap.job === job);
    console.log(job);
    console.table(
      own.map(({ map, ms, peer, peerMs, leftOut }) => ({
        map,
        'Meiro ms': rounded(ms),
        'fastest correct peer': peer ?? 'none',
        'peer ms': rounded(peerMs ?? Number.NaN),
        'speed-up': rounded(peerMs / ms),
        'wrong or too large': leftOut,
      })),
    );
    const ratios = own.filter((lap) => lap.peer).map((lap) => lap.peerMs / lap.ms);
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    return { job, maps: ratios.length, 'speed-up': rounded(mean), target: own[0].target, met: mean >= own[0].target };
  });
  console.log('Geometric mean over the maps');
  console.table(summary);
}
