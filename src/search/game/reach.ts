import { badArgument } from '../../base/arguments.ts';
import { type Point, pointOf } from '../../grid/map.ts';
import { EXPAND } from '../core/operations.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import { SortedSet } from '../core/sorted-set.ts';

const OPERATIONS_PER_BATCH = 32;
/** Diagonals are added up to about twelve digits, so a budget such as 3√2 must allow for the rest. */
const ROUNDING = 1 + 1e-11;

export interface Reached {
  readonly at: Point;
  readonly cost: number;
}

/** The cells that `flood`, which runs Dijkstra's algorithm, examines within a budget. */
export function reachOf(flood: SearchLoop, start: number, countStart: boolean, budget: number): Reached[] {
  if (typeof budget !== 'number' || !(budget >= 0)) throw badArgument('the budget', 'a number from 0', budget);
  const { grid } = flood.settings;
  const reached: Reached[] = [];
  // A search over states comes to a cell again, at a higher cost.
  const listed = grid.rules?.stateRules.length ? new Set<number>() : null;
  let within = true;
  flood.recorder = {
    record(code, cell, cost): void {
      if (code !== EXPAND) return;
      within = cost <= budget * ROUNDING;
      if (!within || listed?.has(cell)) return;
      listed?.add(cell);
      reached.push({ at: pointOf(grid, cell), cost });
    },
  };
  flood.begin({ sources: [start], goals: new SortedSet([]), countStart });
  while (within && !flood.finished) flood.advance(OPERATIONS_PER_BATCH);
  return reached;
}
