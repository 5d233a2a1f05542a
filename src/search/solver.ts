import { assertOptions } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { complete } from '../base/task.ts';
import { type GridMap, MOVE_RULES, type Moves, type Point, pointOf } from '../grid/map.ts';
import { UNSEEN } from '../grid/marks.ts';
import { assertMap, checkChoice, checkGoals, checkStart, checkSwitch } from './arguments.ts';
import { prepareById } from './core/algorithm.ts';
import { OPERATION_KINDS } from './core/operations.ts';
import type { Search } from './core/search.ts';
import { compileGrid, compileGridInPlace, type SearchGrid } from './core/search-grid.ts';
import type { SearchPromise } from './designs/design.ts';
import { searchMessage } from './messages.ts';
import { checkSearchOptions, type SearchOptions } from './options.ts';
import { lazyPath, listedPath, type PathMaker } from './path.ts';
import type { AlgorithmId } from './registry.ts';
import type { Runner } from './runner.ts';

const OPERATIONS_PER_BATCH = 256;
const OPTION_NAMES = 'algorithm heuristic weight order flood moves countStart start goal goals'.split(' ');

/** Rules, start and goals that are left out are the map's own. */
export interface SolveOptions extends SearchOptions {
  readonly moves?: Moves | 4 | 8;
  readonly countStart?: boolean;
  readonly start?: Point;
  readonly goal?: Point;
  /** The search ends at the nearest. */
  readonly goals?: readonly Point[];
}

interface Effort<Path> {
  /** From the start to the goal. Empty when there is no path. */
  readonly path: Path;
  /** The number of `expand` operations. */
  readonly examined: number;
  readonly operations: number;
  readonly peakQueue: number;
  /** Never `auto`. */
  readonly algorithm: AlgorithmId;
  readonly promise: SearchPromise;
  /** The start cell's share of the cost: its weight under `countStart`, else 0. */
  readonly startCost: number;
  /** The time the call took. */
  readonly ms: number;
}

/** `cost` is the true cost of `path`. With no path, `cost` and `steps` are null, which survives JSON. */
export type Result<Path = Point[]> = Effort<Path> &
  (
    | { readonly found: true; readonly cost: number; readonly steps: number }
    | { readonly found: false; readonly cost: null; readonly steps: null }
  );

export interface Operation {
  readonly kind: (typeof OPERATION_KINDS)[number];
  readonly x: number;
  readonly y: number;
  /** The number the cell shows: its cost so far, or steps where the algorithm counts those. */
  readonly cost: number;
}

type Goals = Point | readonly Point[];

/** Answers queries on a copy of a map, reusing its memory. A start or goal left out is that of the options or map. */
export interface Solver<Path = Point[]> {
  solve(start?: Point, goals?: Goals): Result<Path>;
  /** The cost that `solve` would report, without building the path. Infinity when there is no path. */
  cost(start?: Point, goals?: Goals): number;
  /** The search's operations, performed as they are read. Other calls on the solver do not disturb it. */
  operations(start?: Point, goals?: Goals): IterableIterator<Operation>;
  /** The cheapest cost to each cell, row by row, whatever the algorithm. Infinity for walls and unreachable cells. */
  distances(start?: Point): Float64Array;
}

function* operationsOf(grid: SearchGrid, search: Search): Generator<Operation> {
  const batch: Operation[] = [];
  search.recorder = {
    record(code, cell, cost): void {
      const [x, y] = pointOf(grid, cell);
      batch.push({ kind: OPERATION_KINDS[code], x, y, cost });
    },
  };
  while (!search.done) {
    search.advance(OPERATIONS_PER_BATCH);
    yield* batch.splice(0);
  }
}

function distancesFrom(grid: SearchGrid, search: Search): Float64Array {
  search.advance(Infinity);
  const distances = new Float64Array(grid.cells.length);
  for (let cell = 0; cell < distances.length; cell++) {
    distances[cell] = search.markOf(cell) === UNSEEN ? Infinity : search.costOf(cell);
  }
  return distances;
}

function solverOn<Path>(
  map: GridMap,
  options: SolveOptions,
  survey: typeof compileGrid,
  pathOf: PathMaker<Path>,
): Solver<Path> {
  assertMap(map);
  assertOptions(options, OPTION_NAMES);
  const searchOptions = checkSearchOptions(options);
  const { moves = map.rules?.moves ?? '4', countStart = map.rules?.countStart ?? false } = options;
  checkSwitch('countStart', countStart);
  if (options.goal && options.goals) throw new MeiroError(searchMessage('goalAndGoals'));
  const usualStart = options.start ?? map.start;
  const usualGoals = options.goal ?? options.goals ?? map.goals;
  const rule = checkChoice('moves', typeof moves === 'number' ? String(moves) : moves, MOVE_RULES);
  const grid = complete(survey(map, rule));
  const plan = complete(prepareById(grid, searchOptions));
  const { promise } = plan;
  const algorithm = plan.algorithm.id;
  let reused: Runner | undefined;
  let flooder: Search | undefined;

  const begun = (search: Runner, start: unknown = usualStart, goals: unknown = usualGoals): Runner => {
    search.begin(checkStart(grid, start), checkGoals(grid, goals), countStart);
    return search;
  };
  const reusedSearch = (): Runner => {
    reused ??= plan.createSearch();
    return reused;
  };

  return {
    solve(start, goals): Result<Path> {
      const startedMs = performance.now();
      const search = begun(reusedSearch(), start, goals);
      search.advance(Infinity);
      const { found, cost, steps, startCost } = search.outcome();
      return {
        found,
        cost: found ? cost : null,
        steps: found ? steps : null,
        path: pathOf(grid, search.route),
        examined: search.examined,
        operations: search.operations,
        peakQueue: search.peakQueueSize,
        algorithm,
        promise,
        startCost,
        ms: performance.now() - startedMs,
      } as Result<Path>;
    },
    cost: (start, goals) => begun(reusedSearch(), start, goals).costOnly(),
    operations: (start, goals) => operationsOf(grid, begun(plan.createSearch(), start, goals)),
    distances(start): Float64Array {
      const cell = checkStart(grid, start ?? usualStart);
      flooder ??= complete(prepareById(grid, { algorithm: 'dijkstra' })).createSearch();
      flooder.begin(cell, [], countStart);
      return distancesFrom(grid, flooder);
    },
  };
}

/** Copies the map, so later edits do not reach the solver. Throws a `MeiroError` if the algorithm cannot handle it. */
export function createSolver(map: GridMap, options: SolveOptions = {}): Solver {
  return solverOn(map, options, compileGrid, listedPath);
}

function solveOnce<Path>(map: GridMap, options: SolveOptions, pathOf: PathMaker<Path>): Result<Path> {
  const startedMs = performance.now();
  const result = solverOn(map, options, compileGridInPlace, pathOf).solve();
  return { ...result, ms: performance.now() - startedMs };
}

/** Answers one query. For many on one map, `createSolver` is faster. */
export function solve(map: GridMap, options: SolveOptions = {}): Result {
  return solveOnce(map, options, listedPath);
}

/** As `solve`, but the path's points are made as they are read. A list of millions would take hundreds of megabytes. */
export function solveLazily(map: GridMap, options: SolveOptions = {}): Result<Iterable<Point>> {
  return solveOnce(map, options, lazyPath);
}
