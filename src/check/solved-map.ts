import type { Message } from '../base/message.ts';
import { FLOOR, type GridMap, type Point, samePoint, WALL } from '../grid/map.ts';
import type { StepRules } from '../grid/step-rules.ts';
import { solverInPlace } from '../search/by-id.ts';
import type { Solver } from '../search/solver.ts';
import { checkMessage } from './messages.ts';

/** A map with its right answer. */
export interface SolvedMap {
  readonly map: GridMap;
  readonly start: Point;
  readonly walk: StepRules;
  readonly solver: Solver;
  readonly best: Point[];
  /** Null when there is no path. */
  readonly bestCost: number | null;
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

export function isWithin(cost: number, bound: number): boolean {
  return cost <= bound || sameCost(cost, bound);
}

export function agrees(given: number, right: number | null, rounding: number): boolean {
  return given === right || sameCost(given, right) || Math.abs(given - (right ?? Number.NaN)) <= rounding;
}

/** What counting the start cell the other way adds to every cost, and the words for that mistake. */
export function startMistake({ map, walk, start }: SolvedMap): { shift: number; cause: Message } {
  const weight = walk.weightAt(start);
  return map.rules.countStart
    ? { shift: -weight, cause: checkMessage('startNotCounted') }
    : { shift: weight, cause: checkMessage('startCounted') };
}

export function isGoal(map: GridMap, point: Point): boolean {
  return map.goals.some((goal) => samePoint(goal, point));
}

export function isWeighted({ cells }: GridMap): boolean {
  return cells.some((value) => value !== FLOOR && value !== WALL);
}

/** A solver for the map as a program sees it that ignores weights and counts steps. */
export function stepCounter(map: GridMap): Solver {
  const cells = map.cells.map((value) => (value === WALL ? WALL : FLOOR));
  return solverInPlace(
    { ...map, cells, rules: { ...map.rules, countStart: false, turnCost: 0 } },
    { algorithm: 'bfs' },
  );
}
