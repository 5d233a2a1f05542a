import type { Message } from '../base/message.ts';
import { FLOOR, type GridMap, type Point, WALL } from '../grid/map.ts';
import { createSolver, type Solver } from '../search/by-id.ts';

/** A map with its right answer. */
export interface SolvedMap {
  readonly map: GridMap;
  readonly start: Point;
  readonly solver: Solver;
  readonly best: Point[];
  /** Null when there is no path. */
  readonly bestCost: number | null;
  /** The start cell's share of every cost. */
  readonly startCost: number;
}

/** What a judge finds. Fields left out are empty. */
export interface Finding {
  readonly ok: boolean;
  readonly message: Message;
  readonly causes?: Message[];
  readonly at?: Point;
  readonly path?: Point[];
  readonly cost?: number;
}

/** Sums of √2 differ in their last digits with the order of the steps. */
export function sameCost(a: number, b: number | null): boolean {
  return b !== null && Number.isFinite(b) && Math.abs(a - b) <= 1e-7 + 1e-11 * b;
}

/** A solver for the map as a program sees it that ignores weights and counts steps. */
export function stepCounter(map: GridMap): Solver {
  const cells = map.cells.map((value) => (value === WALL ? WALL : FLOOR));
  return createSolver({ ...map, cells }, { algorithm: 'bfs', countStart: false });
}
