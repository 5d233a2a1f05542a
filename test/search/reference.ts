import { cellAt, type GridMap, type Point, pointOf } from '../../src/grid/map.ts';
import { isOpen, OPEN_SIDES_NEEDED } from '../../src/grid/moves.ts';

/** Costs from `start` by plain relaxation over the map model's own rules. It shares no code with the engine. */
export function referenceCosts(map: GridMap, start: Point, counts: 'cost' | 'steps' = 'cost'): number[] {
  const costs = new Array<number>(map.cells.length).fill(Infinity);
  const first = cellAt(map, start);
  costs[first] = counts === 'cost' && map.rules.countStart ? map.cells[first] : 0;
  const changed = new Set([first]);
  for (const cell of changed) {
    changed.delete(cell);
    const from = pointOf(map, cell);
    for (let around = 0; around < 9; around++) {
      const to: Point = [from[0] + (around % 3) - 1, from[1] + Math.floor(around / 3) - 1];
      if (!isLegalStep(map, map.rules.moves, from, to)) continue;
      const cost = costs[cell] + (counts === 'cost' ? stepCost(map, from, to) : 1);
      if (cost >= costs[cellAt(map, to)] * (1 - 1e-14)) continue;
      costs[cellAt(map, to)] = cost;
      changed.add(cellAt(map, to));
    }
  }
  return costs;
}

export function nearest(map: GridMap, costs: readonly number[], goals: readonly Point[]): number {
  return Math.min(...goals.map((goal) => costs[cellAt(map, goal)]));
}

/** The cost of a path, or NaN if it has an illegal step. */
export function costOfPath(map: GridMap, path: readonly Point[]): number {
  let cost = map.rules.countStart ? map.cells[cellAt(map, path[0])] : 0;
  for (let step = 1; step < path.length; step++) {
    if (!isLegalStep(map, map.rules.moves, path[step - 1], path[step])) return Number.NaN;
    cost += stepCost(map, path[step - 1], path[step]);
  }
  return cost;
}

export function close(found: number, expected: number): boolean {
  return found === expected || Math.abs(found - expected) <= 1e-11 * Math.min(found, expected);
}

/** Whether one move leads from `from` to `to`. */
export function isLegalStep(grid, moves, from, to) {
  const across = Math.abs(to[0] - from[0]);
  const down = Math.abs(to[1] - from[1]);
  if (Math.max(across, down) !== 1 || !isOpen(grid, to)) return false;
  if (across + down === 1) return true;
  return Number(isOpen(grid, [from[0], to[1]])) + Number(isOpen(grid, [to[0], from[1]])) >= OPEN_SIDES_NEEDED[moves];
}

/** A step costs the weight of the cell it enters, times √2 if it is diagonal. */
export function stepCost(grid, from, to) {
  return grid.cells[cellAt(grid, to)] * (from[0] !== to[0] && from[1] !== to[1] ? Math.SQRT2 : 1);
}
