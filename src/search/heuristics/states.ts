import type { Task } from '../../base/task.ts';
import { pointOf } from '../../grid/map.ts';
import type { Endpoints } from '../core/operations.ts';
import type { GridRules } from '../core/search-grid.ts';
import type { SearchSettings } from '../core/settings.ts';
import type { TileCodes } from '../tables/tile-codes.ts';
import { Metric, prepareHeuristic } from './distance.ts';
import { estimateAt, type Heuristic } from './heuristic.ts';
import { distanceToNearest } from './nearest.ts';

/** `visitedAt` gives a bit for each goal, in the order of their cells, that a node has behind it. */
export type StateHeuristicFactory = (ends: Endpoints, visitedAt: (node: number) => number) => Heuristic;

/** The weight of a lightest tree that joins the goals not yet `visited`, by Prim's algorithm. */
function spanningTree(gaps: readonly (readonly number[])[], visited: number): number {
  const outside = [...gaps.keys()].filter((goal) => !(visited & (1 << goal)));
  const links = gaps.map(() => Infinity);
  let total = 0;
  for (let joined = outside.pop() as number; outside.length > 0; total += links[joined]) {
    let nearest = 0;
    for (let place = 0; place < outside.length; place++) {
      links[outside[place]] = Math.min(links[outside[place]], gaps[joined][outside[place]]);
      if (links[outside[place]] < links[outside[nearest]]) nearest = place;
    }
    [joined] = outside.splice(nearest, 1);
  }
  return total;
}

/**
 * Estimates that stay consistent under every rule. Turns, doors and arrows only add to a route's cost. A knight gains
 * at most two cells a jump. Portals are taken to be all one place, so every portal has the same estimate.
 */
export function* prepareStateHeuristic(
  settings: SearchSettings,
  { portals }: TileCodes,
  groundWeight: number,
): Task<StateHeuristicFactory> {
  const { grid } = settings;
  const { stateRules } = grid.rules as GridRules;
  const scale = groundWeight * settings.weight;
  const metric =
    grid.moves === 'knight' ? new Metric(grid, 'chebyshev', scale / 2) : new Metric(grid, settings.heuristic, scale);
  const { informed } = metric;
  const toPortal = portals.size > 0 ? distanceToNearest([...portals.keys()], metric, grid) : null;
  const exitTo = (goal: number): number => (toPortal ? estimateAt(toPortal, grid, goal) : Infinity);

  if (typeof settings.heuristic === 'function') {
    const byCell = yield* prepareHeuristic(settings, groundWeight);
    return (ends) => {
      const toGoal = byCell(ends);
      return { informed: toGoal.informed, at: (_node, x, y) => toGoal.at(y * grid.width + x, x, y) };
    };
  }
  if (!stateRules.includes('visit')) {
    return ({ goals }) => {
      const toGoal = distanceToNearest(goals.members, metric, grid);
      if (!toPortal) return toGoal;
      const exit = goals.members.reduce((least, goal) => Math.min(least, exitTo(goal)), Infinity);
      return { informed, at: (node, x, y) => Math.min(toGoal.at(node, x, y), toPortal.at(node, x, y) + exit) };
    };
  }
  // The rest of a tour leads to some goal, and from there joins all that are left.
  return ({ goals }, visitedAt) => {
    const points = goals.members.map((goal) => pointOf(grid, goal));
    const exits = goals.members.map(exitTo);
    const gapTo = (goal: number, x: number, y: number, entrance: number): number =>
      Math.min(metric.between(Math.abs(x - points[goal][0]), Math.abs(y - points[goal][1])), entrance + exits[goal]);
    const gaps = points.map(([x, y], from) => points.map((_, to) => gapTo(to, x, y, exits[from])));
    const trees = new Map<number, number>();
    const at = (node: number, x: number, y: number): number => {
      const visited = visitedAt(node);
      const entrance = toPortal ? toPortal.at(node, x, y) : Infinity;
      let nearest = Infinity;
      for (let goal = 0; goal < points.length; goal++) {
        if (!(visited & (1 << goal))) nearest = Math.min(nearest, gapTo(goal, x, y, entrance));
      }
      if (nearest === Infinity) return 0;
      if (!trees.has(visited)) trees.set(visited, spanningTree(gaps, visited));
      return nearest + (trees.get(visited) as number);
    };
    return { informed, at };
  };
}
