import { badArgument } from '../../base/arguments.ts';
import type { Point } from '../../grid/map.ts';
import type { Route } from '../core/path.ts';
import type { SearchPromise } from '../core/promise.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import { SortedSet } from '../core/sorted-set.ts';
import type { PathMaker, Result } from '../solver.ts';

/** Under `closest`, a path that reaches no goal still has its cost and steps. */
export type LiveResult<Path = Point[], Id = string> =
  | Result<Path, Id>
  | (Omit<Result<Path, Id>, 'found' | 'cost' | 'steps'> & {
      readonly found: false;
      readonly cost: number;
      readonly steps: number;
    });

/** What a query is answered with, on the map as it is now. */
export interface Searcher {
  readonly grid: SearchGrid;
  readonly countStart: boolean;
  readonly algorithm: string;
  readonly promise: SearchPromise;
  loop(): SearchLoop;
  /** A loop that runs Dijkstra's algorithm. */
  flood(): SearchLoop;
  routeOf(loop: SearchLoop): Route;
}

export interface QueryAnswer {
  readonly found: boolean;
  /** The cell where the route begins, or -1 if no cell is open. */
  readonly start: number;
  readonly route: Route | null;
}

/** Yields each search that an answer needs, and goes on once that has been run to its end. */
export type QueryPlan = Generator<SearchLoop, QueryAnswer, void>;

export function begun(loop: SearchLoop, start: number, goals: readonly number[], countStart: boolean): SearchLoop {
  loop.begin({ sources: [start], goals: new SortedSet(goals), countStart });
  return loop;
}

export function* answerTo(searcher: Searcher, start: number, goals: readonly number[]): QueryPlan {
  const loop = begun(searcher.loop(), start, goals, searcher.countStart);
  yield loop;
  return { found: loop.reached >= 0, start, route: loop.reached < 0 ? null : searcher.routeOf(loop) };
}

/** Carries out a plan, some operations at a time. The map must not change meanwhile. */
export class RunningQuery<Path> {
  private readonly searcher: Searcher;
  private readonly plan: QueryPlan;
  private readonly pathOf: PathMaker<Path>;
  private step: IteratorResult<SearchLoop, QueryAnswer>;
  private readonly effort = { examined: 0, operations: 0, peakQueue: 0, ms: 0 };
  /** The `path` operations performed. */
  private drawn = 0;
  private result: LiveResult<Path> | null = null;

  constructor(searcher: Searcher, plan: QueryPlan, pathOf: PathMaker<Path>) {
    this.searcher = searcher;
    this.plan = plan;
    this.pathOf = pathOf;
    this.step = plan.next();
  }

  run(operations: number): LiveResult<Path> | null {
    if (typeof operations !== 'number' || !(operations >= 0)) {
      throw badArgument('the operations', 'a number from 0', operations);
    }
    if (this.result) return this.result;
    const startedMs = performance.now();
    const left = this.search(Math.floor(operations));
    this.effort.ms += performance.now() - startedMs;
    if (!this.step.done) return null;
    const { found, start, route } = this.step.value;
    const length = route ? route.steps + 1 : 0;
    this.drawn += left;
    if (this.drawn < length) return null;
    const { grid, algorithm, promise, countStart } = this.searcher;
    this.result = {
      found,
      cost: route?.cost ?? null,
      steps: route?.steps ?? null,
      path: this.pathOf(grid, route?.cells ?? []),
      ...this.effort,
      operations: this.effort.operations + length,
      algorithm,
      promise,
      startCost: countStart && start >= 0 ? grid.cells[start] : 0,
    } as LiveResult<Path>;
    return this.result;
  }

  /** Returns what is left of the budget. */
  private search(budget: number): number {
    const { effort } = this;
    let left = budget;
    for (; !this.step.done; this.step = this.plan.next()) {
      const loop = this.step.value;
      const before = loop.operations;
      loop.advance(left);
      left -= loop.operations - before;
      if (!loop.finished) break;
      effort.examined += loop.examined;
      effort.operations += loop.operations;
      effort.peakQueue = Math.max(effort.peakQueue, loop.peakOpenCount);
    }
    return left;
  }
}
