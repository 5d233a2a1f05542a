import type { Task } from '../base/task.ts';
import { type GridMap, type Point, pointOf, type Size } from '../grid/map.ts';
import { type PreparedSearch, prepareSearch } from './core/search.ts';
import type { SearchGrid } from './core/search-grid.ts';
import { landmarks } from './heuristics/grid-landmarks.ts';
import { checkSearchOptions, type SearchOptions } from './options.ts';
import { ALGORITHMS, type AlgorithmId } from './registry.ts';
import * as core from './solver.ts';

export type { Operation, SolveOptions } from './solver.ts';
export type Result<Path = Point[]> = core.Result<Path, AlgorithmId>;
export type Solver<Path = Point[]> = core.Solver<Path, AlgorithmId>;

/** Puts values in the place of ids. */
function resolved(options: SearchOptions): core.SolverOptions {
  const { algorithm = 'auto', heuristic } = checkSearchOptions(options);
  return { ...options, algorithm: ALGORITHMS[algorithm], heuristic: heuristic === 'landmarks' ? landmarks : heuristic };
}

export function prepareById(grid: SearchGrid, options: SearchOptions): Task<PreparedSearch> {
  const values = resolved(options);
  return prepareSearch(grid, values.algorithm, values);
}

/** Copies the map, so later edits do not reach the solver. Throws a `MeiroError` if the algorithm cannot handle it. */
export function createSolver(map: GridMap, options: core.SolveOptions = {}): Solver {
  return core.solverOn(map, resolved(options), core.listedPath) as Solver;
}

function solveOnce<Path>(map: GridMap, options: core.SolveOptions, pathOf: core.PathMaker<Path>): Result<Path> {
  const startedMs = performance.now();
  const result = core.solverOn(map, resolved(options), pathOf, true).solve();
  return { ...(result as Result<Path>), ms: performance.now() - startedMs };
}

/** Makes each point as it is read, and can be read again and again. */
function lazyPath({ width, height }: Size, route: ArrayLike<number>): Iterable<Point> {
  const size = { width, height };
  return {
    *[Symbol.iterator](): Generator<Point> {
      for (let place = route.length - 1; place >= 0; place--) yield pointOf(size, route[place]);
    },
  };
}

/** Answers one query. For many on one map, `createSolver` is faster. */
export function solve(map: GridMap, options: core.SolveOptions = {}): Result {
  return solveOnce(map, options, core.listedPath);
}

/** As `solve`, but the path's points are made as they are read. A list of millions would take hundreds of megabytes. */
export function solveLazily(map: GridMap, options: core.SolveOptions = {}): Result<Iterable<Point>> {
  return solveOnce(map, options, lazyPath);
}
