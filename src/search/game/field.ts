import { type Point, WALL } from '../../grid/map.ts';
import { DONE } from '../../grid/marks.ts';
import { dijkstra, dijkstraLoop } from '../algorithms/dijkstra.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import { settingsOf } from '../core/settings.ts';
import { SortedSet } from '../core/sorted-set.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { sideOf } from '../loops/two-way-loop.ts';
import { checkCell, refuseRules } from './arguments.ts';
import { backwardGraph } from './backward-graph.ts';
import type { LiveGrid } from './live-grid.ts';
import { tileTableOf } from './tile-table.ts';

const OPERATIONS_PER_BATCH = 1 << 12;

/** The way to the nearest goal from everywhere. It follows the solver's edits. */
export interface Field {
  /** The next point of a cheapest path. Null at a goal, on a wall, or with no way. */
  next(from: Point): Point | null;
  /** The cost of that path, or Infinity. */
  cost(from: Point): number;
}

/** Dijkstra's algorithm along routes from their end. */
function backwardLoop(grid: SearchGrid): SearchLoop {
  // Under the first four, the next step depends on more than the cell.
  refuseRules('field', grid, ['doors', 'turnCost', 'breaks', 'visit', 'knight']);
  const settings = sideOf(settingsOf(grid, {}), true);
  const tiles = tileTableOf(grid);
  if (tiles?.portals.size) return new GraphLoop(settings, () => backwardGraph(settings, tiles), dijkstra);
  // On one weight, a step costs the same whichever of its cells is paid for.
  return grid.uniform ? dijkstraLoop(settings) : new BestFirstLoop(settings, undefined, { backward: true });
}

/** Searches outwards from the goals, only as far as the points it is asked about. A goal in a wall draws nobody. */
export function fieldOf(live: LiveGrid, goals: readonly number[], countStart: boolean): Field {
  let grid = live.current();
  let loop = backwardLoop(grid);
  let version = -1;
  let hasGoals = false;
  const { width } = grid;

  const restart = (): void => {
    const now = live.current();
    if (now !== grid) [loop, grid] = [backwardLoop(now), now];
    const sources = [...new Set(goals)].filter((goal) => grid.cells[goal] !== WALL);
    hasGoals = sources.length > 0;
    if (hasGoals) loop.begin({ sources, goals: new SortedSet([]), countStart: false });
    version = live.version;
  };
  const hasWay = (cell: number): boolean => {
    if (version !== live.version) restart();
    if (!hasGoals) return false;
    while (loop.markOf(cell) !== DONE) {
      if (loop.finished || grid.cells[cell] === WALL) return false;
      loop.advance(OPERATIONS_PER_BATCH);
    }
    return true;
  };

  return {
    next(from): Point | null {
      const cell = checkCell(grid, from);
      let next = hasWay(cell) ? loop.parentOf(cell) : -1;
      // Past the cells lies the node of a label of portals.
      if (next >= grid.cells.length) next = loop.parentOf(next);
      const y = (next / width) | 0;
      return next < 0 ? null : [next - y * width, y];
    },
    cost(from): number {
      const cell = checkCell(grid, from);
      return hasWay(cell) ? loop.costOf(cell) + (countStart ? grid.cells[cell] : 0) : Infinity;
    },
  };
}
