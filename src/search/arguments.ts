import { quoted } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { assertSize, cellAt, contains, type GridMap, type Point, WALL } from '../grid/map.ts';
import type { SearchGrid } from './core/search-grid.ts';
import { solverMessage } from './solver-messages.ts';

export function checkChoice<Choice extends string>(option: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new MeiroError(solverMessage('unknownChoice', option, quoted(value), choices.join(', ')));
}

export function checkSwitch(option: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw new MeiroError(solverMessage('badSwitch', option, quoted(value)));
}

export function assertMap(map: GridMap): void {
  if (!(map?.cells instanceof Uint16Array) || map.cells.length !== map.width * map.height) {
    throw new MeiroError(solverMessage('badMap', quoted(map)));
  }
  assertSize(map.width, map.height);
}

/** A copy of a point or a list of them, as a game goes on moving its own. They may be unchecked. */
export function copyOfPoints<Points>(points: Points): Points {
  return Array.isArray(points) ? (points.map(copyOfPoints) as Points) : points;
}

function checkPoint(grid: SearchGrid, role: 'start' | 'goal', value: unknown): number {
  if (!Array.isArray(value) || value.length !== 2 || !Number.isInteger(value[0]) || !Number.isInteger(value[1])) {
    throw new MeiroError(solverMessage('badPoint', quoted(value)));
  }
  const point = value as unknown as Point;
  if (!contains(grid, point)) throw new MeiroError(solverMessage('outside', role, ...point, grid.width, grid.height));
  const cell = cellAt(grid, point) | 0;
  if (grid.cells[cell] === WALL)
    throw new MeiroError(grid.blocked?.(role, point) ?? solverMessage('onWall', role, ...point));
  return cell;
}

/** The cell of a start, which must be open. */
export function checkStart(grid: SearchGrid, start: unknown): number {
  if (start === null || start === undefined) throw new MeiroError(solverMessage('noStart'));
  return checkPoint(grid, 'start', start);
}

/** The cells of one goal or a list of them, which must be open. */
export function checkGoals(grid: SearchGrid, goals: unknown): number[] {
  if (goals === null || goals === undefined || (Array.isArray(goals) && goals.length === 0)) {
    throw new MeiroError(solverMessage('noGoal'));
  }
  if (!Array.isArray(goals) || typeof goals[0] !== 'object') return [checkPoint(grid, 'goal', goals)];
  return Array.from(goals, (goal) => checkPoint(grid, 'goal', goal));
}
