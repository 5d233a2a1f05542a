import type { Task } from '../base/task.ts';
import { UNSEEN } from '../grid/marks.ts';
import { EXPAND, IMPROVE, type OperationCode, PATH } from '../search/core/operations.ts';
import type { PreparedSearch, Search } from '../search/core/search.ts';

/** Operations performed between looks at the time: well under a millisecond of most searches. */
const CHUNK = 4096;
/** One operation of `theta` may look along several lines, each as long as the map is wide. */
const ANY_ANGLE_CHUNK = 128;

export interface CellQuery {
  readonly cellCount: number;
  readonly start: number;
  readonly goals: readonly number[];
  readonly countStart: boolean;
}

/** A search that can be run again from its first operation, to answer questions about the whole of it. */
export interface SearchSpec {
  readonly prepared: PreparedSearch;
  readonly query: CellQuery;
}

export interface RecordedOperation {
  /** Counted from 1: the playback position just after it. */
  readonly position: number;
  readonly code: OperationCode;
  readonly cell: number;
  readonly cost: number;
  readonly previousCost: number;
}

/** How many operations of a search to perform between looks at the time. */
export function chunkOf({ prepared }: SearchSpec): number {
  return prepared.algorithm.id === 'theta' ? ANY_ANGLE_CHUNK : CHUNK;
}

export function startSearch({ prepared, query }: SearchSpec, search: Search = prepared.createSearch()): Search {
  search.begin(query.start, query.goals, query.countStart);
  return search;
}

/** Runs a fresh search, keeping the operations that `wanted` picks. */
function recorded(
  spec: SearchSpec,
  wanted: (code: OperationCode, cell: number) => boolean,
): [Search, RecordedOperation[]] {
  const search = startSearch(spec);
  const kept: RecordedOperation[] = [];
  let position = 0;
  search.recorder = {
    record(code, cell, cost, previousCost): void {
      position++;
      if (wanted(code, cell)) kept.push({ position, code, cell, cost, previousCost });
    },
  };
  return [search, kept];
}

/** Runs a search to its end, or until it has found `enough`. */
function* runUntil(spec: SearchSpec, search: Search, enough = (): boolean => false): Task<Search> {
  while (!search.done && !enough()) {
    search.advance(chunkOf(spec));
    yield search.examined / spec.query.cellCount;
  }
  return search;
}

/** The costs a cell had on its way down to `cost`, oldest first; in a search from both ends, those of one side. */
export function* costHistory(spec: SearchSpec, cell: number, cost: number): Task<number[]> {
  const [search, changes] = recorded(spec, (code, at) => at === cell && code !== EXPAND && code !== PATH);
  yield* runUntil(spec, search, () => changes.some((change) => change.cost === cost));
  const history = [cost];
  for (const change of changes.toReversed()) {
    if (change.code === IMPROVE && change.cost === history[0]) history.unshift(change.previousCost);
  }
  return history;
}

/** The first operation on a cell, or null if the search never reaches it. */
export function* firstVisit(spec: SearchSpec, cell: number): Task<RecordedOperation | null> {
  const [search, visits] = recorded(spec, (_, at) => at === cell);
  yield* runUntil(spec, search, () => visits.length > 0);
  return visits[0] ?? null;
}

/** The first `expand` of each search at which they do not all take the same cell; null for one that has stopped. */
export function* firstDivergence(specs: readonly SearchSpec[]): Task<(RecordedOperation | null)[] | null> {
  const runs = specs.map((spec) => recorded(spec, (code) => code === EXPAND));
  const chunk = Math.min(...specs.map(chunkOf));
  for (;;) {
    for (const [search, expansions] of runs) {
      while (!search.done && expansions.length < chunk) search.advance(chunk);
    }
    const batches = runs.map(([, expansions]) => expansions.splice(0, chunk));
    const longest = Math.max(...batches.map((batch) => batch.length));
    if (longest === 0) return null;
    for (let turn = 0; turn < longest; turn++) {
      const cell = batches[0][turn]?.cell;
      if (batches.some((batch) => batch[turn]?.cell !== cell)) return batches.map((batch) => batch[turn] ?? null);
    }
    yield runs[0][0].examined / specs[0].query.cellCount;
  }
}

/** A finished search, run apart from the one on show. */
export function* runToEnd(spec: SearchSpec): Task<Search> {
  return yield* runUntil(spec, startSearch(spec));
}

/** The cells from `cell` back to where its side of the search began. */
export function routeBack(search: Search, cell: number, limit: number): number[] {
  const route: number[] = [];
  if (search.markOf(cell) === UNSEEN) return route;
  if (search.states) return search.states.routeBack(cell, limit);
  for (let at = cell; at >= 0 && route.length < limit; at = search.parentOf(at)) route.push(at);
  return route;
}
