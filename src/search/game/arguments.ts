import { quoted } from '../../base/arguments.ts';
import { MeiroError } from '../../base/error.ts';
import type { Size } from '../../grid/map.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { NamedRule } from '../messages.ts';
import { solverMessage } from '../solver-messages.ts';
import { gameMessage } from './messages.ts';

/** The cell of a point on the map, which may be a wall. */
export function checkCell({ width, height }: Size, point: unknown): number {
  if (!Array.isArray(point) || point.length !== 2 || !Number.isInteger(point[0]) || !Number.isInteger(point[1])) {
    throw new MeiroError(solverMessage('badPoint', quoted(point)));
  }
  const x: number = point[0];
  const y: number = point[1];
  if (x < 0 || y < 0 || x >= width || y >= height) throw new MeiroError(gameMessage('outside', x, y, width, height));
  return (y * width + x) | 0;
}

/** The cells of one goal or a list of them, which may be walls. */
export function checkGoalCells(size: Size, goals: unknown): number[] {
  const given = goals ?? [];
  const list: unknown[] = Array.isArray(given) && typeof given[0] !== 'number' ? given : [given];
  if (list.length === 0) throw new MeiroError(solverMessage('noGoal'));
  return Array.from(list, (goal) => checkCell(size, goal));
}

/** Throws, naming the feature and the rule, if the grid has one of `refused`. */
export function refuseRules(feature: string, { rules }: SearchGrid, refused: readonly NamedRule[]): void {
  const inUse: NamedRule[] = [...(rules?.stateRules ?? []), ...(rules?.equalSteps ? ['diagonal' as const] : [])];
  const rule = inUse.find((name) => refused.includes(name));
  if (rule) throw new MeiroError(gameMessage('cannotTakeRule', feature, rule));
}
