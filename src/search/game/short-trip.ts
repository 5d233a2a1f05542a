import type { SearchGrid } from '../core/search-grid.ts';

/** In cells, across or down. */
const LONGEST_SHORT_TRIP = 32;

function areNear(one: unknown, other: unknown): boolean {
  return typeof one === 'number' && typeof other === 'number' && Math.abs(one - other) <= LONGEST_SHORT_TRIP;
}

/** Whether a query has one goal, near its start, that an estimate can lead to. The ends may be unchecked. */
export function isShortTrip({ lowestWeight, rules }: SearchGrid, start: unknown, goals: unknown): boolean {
  if (lowestWeight === 0 || rules?.stateRules.length || !Array.isArray(start) || !Array.isArray(goals)) return false;
  const goal: unknown = goals.length === 1 ? goals[0] : goals;
  return Array.isArray(goal) && areNear(start[0], goal[0]) && areNear(start[1], goal[1]);
}
