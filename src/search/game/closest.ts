import { type CellGrid, type Point, pointOf, WALL } from '../../grid/map.ts';
import { EXPAND } from '../core/operations.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { WHOLE_STEPS } from '../core/units.ts';
import { Metric } from '../heuristics/distance.ts';
import { estimateAt } from '../heuristics/heuristic.ts';
import { distanceToNearest } from '../heuristics/nearest.ts';
import { checkGoalCells } from './arguments.ts';
import { answerTo, begun, type QueryAnswer, type QueryPlan, type Searcher } from './query.ts';

/** The open cells that are nearest to any of `points` in a straight line. */
function nearestOpenCells({ width, height, cells }: CellGrid, points: readonly number[]): number[] {
  let nearest: number[] = [];
  let least = Infinity;
  for (let ring = 0; ring * ring <= least && ring < Math.max(width, height); ring++) {
    for (const point of points) {
      const [fromX, fromY] = [point % width, (point / width) | 0];
      for (let y = Math.max(0, fromY - ring); y <= Math.min(height - 1, fromY + ring); y++) {
        for (let x = fromX - ring; x <= fromX + ring; x += Math.abs(y - fromY) === ring ? 1 : 2 * ring) {
          const squared = (x - fromX) ** 2 + (y - fromY) ** 2;
          if (x < 0 || x >= width || squared > least || cells[y * width + x] === WALL) continue;
          if (squared < least) [nearest, least] = [[], squared];
          nearest.push(y * width + x);
        }
      }
    }
  }
  return nearest;
}

/** A point or a list of them, with each that is in a wall moved to a nearest open cell, if there is one. */
export function outOfWalls<Ends extends Point | readonly Point[]>(grid: CellGrid, ends: Ends): Ends {
  const points = checkGoalCells(grid, ends).map((cell) => pointOf(grid, nearestOpenCells(grid, [cell])[0] ?? cell));
  return (typeof ends[0] === 'number' ? points[0] : points) as Ends;
}

/** Beyond this many goals in walls, looking round each could take longer than searching the whole map. */
const MOST_GOALS_LOOKED_ROUND = 16;

function straightLineTo(grid: SearchGrid, goals: readonly number[]): (cell: number) => number {
  const metric = new Metric({ moves: '4', units: WHOLE_STEPS }, 'euclidean');
  const distance = distanceToNearest(goals, metric, grid);
  return (cell) => estimateAt(distance, grid, cell);
}

/**
 * The path to a goal or, failing that, to the cell nearest one in a straight line, the cheapest to reach of those that
 * tie. From a start in a wall it begins at whichever of the nearest open cells does best.
 */
export function* closestPlan(searcher: Searcher, start: number, goals: readonly number[]): QueryPlan {
  const { grid } = searcher;
  const starts = nearestOpenCells(grid, [start]);
  const open = goals.filter((goal) => grid.cells[goal] !== WALL);
  let best: QueryAnswer = { found: false, start: -1, route: null };
  for (const from of open.length > 0 ? starts : []) {
    const answer = yield* answerTo(searcher, from, open);
    if (answer.route && answer.route.cost < (best.route?.cost ?? Infinity)) best = answer;
  }
  if (best.found || starts.length === 0) return best;

  // No cell can beat the open ones that are nearest, so the flood stops at the first of those.
  const stops = open.length === 0 && goals.length <= MOST_GOALS_LOOKED_ROUND ? nearestOpenCells(grid, goals) : [];
  const gapOf = straightLineTo(grid, goals);
  let nearest = { from: -1, cell: -1, gap: Infinity, cost: Infinity };
  for (const from of starts) {
    const flood = begun(searcher.flood(), from, stops, searcher.countStart);
    flood.recorder = {
      record(code, cell, cost): void {
        if (code !== EXPAND || grid.cells[cell] === WALL) return;
        const gap = gapOf(cell);
        if (gap < nearest.gap || (gap === nearest.gap && cost < nearest.cost)) nearest = { from, cell, gap, cost };
      },
    };
    yield flood;
  }
  return { ...(yield* answerTo(searcher, nearest.from, [nearest.cell])), found: false };
}
