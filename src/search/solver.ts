import { assertOptions, badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { complete, type Task } from '../base/task.ts';
import { type GridMap, MOVE_RULES, type Point, type Size } from '../grid/map.ts';
import { UNSEEN } from '../grid/marks.ts';
import { isPlain, mergeRules, RULE_NAMES, type RuleOptions } from '../grid/rules.ts';
import { assertMap, checkChoice, checkGoals, checkStart, checkSwitch, copyOfPoints } from './arguments.ts';
import { type Algorithm, type Preparation, prepare, type RuleSupport } from './core/algorithm.ts';
import { OPERATION_KINDS, PATH } from './core/operations.ts';
import type { Route } from './core/path.ts';
import type { SearchPromise } from './core/promise.ts';
import { compilePlainGrid, type SearchGrid } from './core/search-grid.ts';
import type { SearchLoop } from './core/search-loop.ts';
import { type AlgorithmOptions, settingsOf } from './core/settings.ts';
import { SortedSet } from './core/sorted-set.ts';
import { BestFirstLoop } from './loops/best-first-loop.ts';
import type { SearchOptions } from './options.ts';
import { solverMessage } from './solver-messages.ts';

const OPERATIONS_PER_BATCH = 256;
export const OPTION_NAMES = [
  'algorithm',
  'heuristic',
  'weight',
  'order',
  'flood',
  'start',
  'goal',
  'goals',
  'path',
  ...RULE_NAMES,
];

/** Rules, start and goals that are left out are the map's own. */
export interface QueryOptions extends RuleOptions {
  readonly start?: Point;
  readonly goal?: Point;
  /** The search ends at the nearest, unless it is to visit all. */
  readonly goals?: readonly Point[];
  /** `turns` gives only the ends and corners of the path. Default `steps`. In `meiro/core` it needs `withRules`. */
  readonly path?: 'steps' | 'turns';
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
  /** The cheapest cost to each cell, row by row, whatever the algorithm. Infinity where no walker can stand. */
  distances(start?: Point): Float64Array;
}

function* operationsOf(grid: SearchGrid, loop: SearchLoop): Generator<Operation> {
  const batch: Operation[] = [];
  const record = (code: number, cell: number, cost: number): void => {
    batch.push({ kind: OPERATION_KINDS[code], x: cell % grid.width, y: (cell / grid.width) | 0, cost });
  };
  loop.recorder = { record };
  while (!loop.finished) {
    loop.advance(OPERATIONS_PER_BATCH);
    yield* batch.splice(0);
  }
  if (loop.reached < 0) return;
  const { cells, costAt } = loop.trace();
  for (let place = 0; place < cells.length; place++) {
    record(PATH, cells[place], costAt(place));
    yield* batch.splice(0);
  }
}

export function stepsOf(loop: SearchLoop): Route {
  const path = loop.trace();
  return { cells: path.cells, steps: path.cells.length - 1, cost: loop.total(path) };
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

/** All that an algorithm needs on plain maps. Tiles and rules come with `withRules`, to keep them out of small bundles. */
const PLAIN_MAPS: RuleSupport = {
  compile(map): Task<SearchGrid> {
    if (!isPlain(map)) throw new MeiroError(solverMessage('needsRules'));
    return compilePlainGrid({ ...map, cells: map.cells.slice() }, map.rules.moves);
  },
  floodLoop: (settings) => new BestFirstLoop(settings),
};

/** The map under the rules of the options. Throws a `MeiroError` for a bad one of either. */
export function mapUnder(map: GridMap, options: QueryOptions, known = OPTION_NAMES): GridMap {
  assertMap(map);
  assertOptions(options, known);
  const rules = mergeRules(map.rules, options);
  checkSwitch('countStart', rules.countStart);
  checkChoice('moves', rules.moves, MOVE_RULES);
  if (options.goal && options.goals) throw new MeiroError(solverMessage('goalAndGoals'));
  return { ...map, rules };
}

export function checkAlgorithm(algorithm: Algorithm): Algorithm {
  if (!algorithm?.prepare) throw badArgument('algorithm', 'an Algorithm, such as astar', algorithm);
  return algorithm;
}

/** Answers queries with a search that has been prepared on the map's grid. */
export function solverFor<Path>(
  map: GridMap,
  options: QueryOptions,
  pathOf: PathMaker<Path>,
  support: RuleSupport,
  grid: SearchGrid,
  { promise, algorithm, createLoop }: Preparation & { algorithm: Algorithm },
): Solver<Path> {
  const { countStart } = map.rules;
  const usualStart = copyOfPoints(options.start ?? map.start);
  const usualGoals = copyOfPoints(options.goal ?? options.goals ?? map.goals);
  const tracers: Record<string, typeof stepsOf> = { steps: stepsOf, ...support.tracers };
  const routeOf = tracers[checkChoice('path', options.path ?? 'steps', Object.keys(tracers))];
  let reused: SearchLoop | undefined;
  let floodLoop: SearchLoop | undefined;

  const begun = (loop: SearchLoop, start: unknown = usualStart, goals: unknown = usualGoals): SearchLoop => {
    loop.begin({ sources: [checkStart(grid, start)], goals: new SortedSet(checkGoals(grid, goals)), countStart });
    return loop;
  };
  const finished = (start?: Point, goals?: Goals): SearchLoop => {
    reused ??= createLoop(true);
    begun(reused, start, goals).advance(Infinity);
    return reused;
  };

  return {
    solve(start, goals): Result<Path> {
      const startedMs = performance.now();
      const loop = finished(start, goals);
      const route = loop.reached < 0 ? null : routeOf(loop);
      return {
        found: route !== null,
        cost: route?.cost ?? null,
        steps: route?.steps ?? null,
        path: pathOf(grid, route?.cells ?? []),
        examined: loop.examined,
        operations: loop.operations + (route ? route.steps + 1 : 0),
        peakQueue: loop.peakOpenCount,
        algorithm: algorithm.id,
        promise,
        startCost: countStart ? grid.cells[checkStart(grid, start ?? usualStart)] : 0,
        ms: performance.now() - startedMs,
      } as Result<Path>;
    },
    cost(start, goals): number {
      const loop = finished(start, goals);
      return loop.reached < 0 ? Infinity : loop.total();
    },
    operations: (start, goals) => operationsOf(grid, begun(createLoop(), start, goals)),
    distances(start): Float64Array {
      floodLoop ??= support.floodLoop(settingsOf(grid, {}));
      const loop = floodLoop;
      loop.begin({ sources: [checkStart(grid, start ?? usualStart)], goals: new SortedSet([]), countStart });
      loop.advance(Infinity);
      const distances = new Float64Array(grid.cells.length);
      for (let cell = 0; cell < distances.length; cell++) {
        distances[cell] = loop.markOf(cell) === UNSEEN ? Infinity : loop.costOf(cell);
      }
      return distances;
    },
  };
}

/** `inPlace`, the map is not copied, and must not change while the solver is in use. */
export function solverOn<Path>(
  given: GridMap,
  options: SolverOptions,
  pathOf: PathMaker<Path>,
  inPlace = false,
): Solver<Path> {
  const map = mapUnder(given, options);
  const support = checkAlgorithm(options.algorithm).rules ?? PLAIN_MAPS;
  const grid = complete(support.compile(map, inPlace));
  return solverFor(map, options, pathOf, support, grid, complete(prepare(grid, options.algorithm, options)));
}

/** Copies the map, so later edits do not reach the solver. Throws a `MeiroError` if the algorithm cannot handle it. */
export function createSolver(map: GridMap, options: SolverOptions): Solver {
  return solverOn(map, options, listedPath);
}
