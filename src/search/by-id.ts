import { type GridMap, type Point, pointOf, type Size } from '../grid/map.ts';
import { type GameOptions, type LiveSolver, liveSolverOn } from './game/live-solver.ts';
import type { LiveResult } from './game/query.ts';
import { resolved } from './prepare-by-id.ts';
import type { AlgorithmId } from './registry.ts';
import * as core from './solver.ts';

export type { Operation } from './solver.ts';
export type Result<Path = Point[]> = LiveResult<Path, AlgorithmId>;
export type Solver<Path = Point[]> = LiveSolver<Path, AlgorithmId>;

export interface SolveOptions extends Omit<core.SolveOptions, 'path'>, GameOptions {}

/** Copies the map: only `set` changes the solver's. Throws a `MeiroError` if the algorithm cannot handle it. */
export function createSolver(map: GridMap, options: SolveOptions = {}): Solver {
  return liveSolverOn(map, resolved(options), core.listedPath) as Solver;
}

/** For queries on a map that will not change meanwhile, which spares copying it and setting up for edits. */
export function solverInPlace(map: GridMap, options: core.SolveOptions): core.Solver {
  return core.solverOn(map, resolved(options), core.listedPath, true);
}

function solveOnce<Path>(map: GridMap, options: SolveOptions, pathOf: core.PathMaker<Path>): Result<Path> {
  const startedMs = performance.now();
  const values = resolved(options);
  // On a small map, setting up what is not needed would be much of the time.
  const isUsual = values.closest === undefined && values.path === undefined;
  const result = (isUsual ? core.solverOn : liveSolverOn)(map, values as core.SolverOptions, pathOf, true).solve();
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
export function solve(map: GridMap, options: SolveOptions = {}): Result {
  return solveOnce(map, options, core.listedPath);
}

/** As `solve`, but the path's points are made as they are read. A list of millions would take hundreds of megabytes. */
export function solveLazily(map: GridMap, options: SolveOptions = {}): Result<Iterable<Point>> {
  return solveOnce(map, options, lazyPath);
}
