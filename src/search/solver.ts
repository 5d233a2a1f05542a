import { assertOptions, badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { complete } from '../base/task.ts';
import { type GridMap, MOVE_RULES, type Moves, type Point, pointOf, type Size } from '../grid/map.ts';
import { UNSEEN } from '../grid/marks.ts';
import { assertMap, checkChoice, checkGoals, checkStart, checkSwitch } from './arguments.ts';
import { type Algorithm, prepareSearch } from './core/algorithm.ts';
import { OPERATION_KINDS } from './core/operations.ts';
import type { SearchPromise } from './core/promise.ts';
import type { Search } from './core/search.ts';
import { compileGrid, type SearchGrid } from './core/search-grid.ts';
import { floodFrom, type SearchLoop } from './core/search-loop.ts';
import { type AlgorithmOptions, checkAlgorithmOptions, type Settings, settingsOf } from './core/settings.ts';
import { BestFirstLoop } from './loops/best-first-loop.ts';
import { searchMessage } from './messages.ts';
import type { SearchOptions } from './options.ts';

const OPERATIONS_PER_BATCH = 256;
const OPTION_NAMES = [
  'algorithm',
  'heuristic',
  'weight',
  'order',
  'flood',
  'moves',
  'countStart',
  'start',
  'goal',
  'goals',
];

/** Rules, start and goals that are left out are the map's own. */
interface QueryOptions {
  readonly moves?: Moves | 4 | 8;
  readonly countStart?: boolean;
  readonly start?: Point;
  readonly goal?: Point;
  /** The search ends at the nearest. */
  readonly goals?: readonly Point[];
}

/** With the algorithm and heuristic named by id, as `solve` takes them. */
export interface SolveOptions extends SearchOptions, QueryOptions {}

export interface SolverOptions extends AlgorithmOptions, QueryOptions {
  readonly algorithm: Algorithm;
}

interface Effort<Path, Id> {
  /** From the start to the goal. Empty when there is no path. */
  readonly path: Path;
  /** The number of `expand` operations. */
  readonly examined: number;
  readonly operations: number;
  readonly peakQueue: number;
  /** Never `auto`. */
  readonly algorithm: Id;
  readonly promise: SearchPromise;
  /** The start cell's share of the cost: its weight under `countStart`, else 0. */
  readonly startCost: number;
  /** The time the call took. */
  readonly ms: number;
}

/** `cost` is the true cost of `path`. With no path, `cost` and `steps` are null, which survives JSON. */
export type Result<Path = Point[], Id = string> = Effort<Path, Id> &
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
export interface Solver<Path = Point[], Id = string> {
  solve(start?: Point, goals?: Goals): Result<Path, Id>;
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

/** Turns a route, which runs from the goal back, into points from the start on. */
export type PathMaker<Path> = (size: Size, route: ArrayLike<number>) => Path;

export function listedPath({ width }: Size, route: ArrayLike<number>): Point[] {
  const path = new Array<Point>(route.length);
  for (let step = 0; step < route.length; step++) {
    const cell = route[route.length - 1 - step];
    const y = (cell / width) | 0;
    path[step] = [cell - y * width, y];
  }
  return path;
}

function distancesIn({ view }: SearchLoop, cellCount: number): Float64Array {
  const distances = new Float64Array(cellCount);
  for (let cell = 0; cell < cellCount; cell++)
    distances[cell] = view.markOf(cell) === UNSEEN ? Infinity : view.costOf(cell);
  return distances;
}

/** `createFloodLoop` serves `distances`, and must find the cheapest costs. */
export function solverOn<Path>(
  map: GridMap,
  options: SolverOptions,
  compile: typeof compileGrid,
  pathOf: PathMaker<Path>,
  createFloodLoop: (settings: Settings) => SearchLoop,
): Solver<Path> {
  assertMap(map);
  assertOptions(options, OPTION_NAMES);
  if (!options.algorithm?.prepare) throw badArgument('algorithm', 'an Algorithm, such as astar', options.algorithm);
  const checked = checkAlgorithmOptions(options);
  const { moves = map.rules?.moves ?? '4', countStart = map.rules?.countStart ?? false } = options;
  checkSwitch('countStart', countStart);
  if (options.goal && options.goals) throw new MeiroError(searchMessage('goalAndGoals'));
  const usualStart = options.start ?? map.start;
  const usualGoals = options.goal ?? options.goals ?? map.goals;
  const rule = checkChoice('moves', typeof moves === 'number' ? String(moves) : moves, MOVE_RULES);
  const grid = complete(compile(map, rule));
  const prepared = complete(prepareSearch(grid, options.algorithm, checked));
  const { promise } = prepared;
  const algorithm = prepared.algorithm.id;
  let reused: Search | undefined;
  let floodLoop: SearchLoop | undefined;

  const started = (search: Search, start: unknown = usualStart, goals: unknown = usualGoals): Search => {
    search.begin(checkStart(grid, start), checkGoals(grid, goals), countStart);
    return search;
  };
  const reusedSearch = (): Search => {
    reused ??= prepared.createSearch();
    return reused;
  };

  return {
    solve(start, goals): Result<Path> {
      const startedMs = performance.now();
      const search = started(reusedSearch(), start, goals);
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
    cost: (start, goals) => started(reusedSearch(), start, goals).finalCost(),
    operations: (start, goals) => operationsOf(grid, started(prepared.createSearch(), start, goals)),
    distances(start): Float64Array {
      const cell = checkStart(grid, start ?? usualStart);
      floodLoop ??= createFloodLoop(settingsOf(grid, {}));
      complete(floodFrom(floodLoop, [cell], grid.openCells, countStart));
      return distancesIn(floodLoop, grid.cells.length);
    },
  };
}

/** Copies the map, so later edits do not reach the solver. Throws a `MeiroError` if the algorithm cannot handle it. */
export function createSolver(map: GridMap, options: SolverOptions): Solver {
  return solverOn(map, options, compileGrid, listedPath, (settings) => new BestFirstLoop(settings));
}
