import { GraphLoop } from '../loops/graph-loop.ts';
import { StateLoop } from '../loops/state-loop.ts';
import { signOf } from './directions.ts';
import type { Route } from './path.ts';
import type { SearchLoop } from './search-loop.ts';

/** The corners of the path along some waypoints, whose gaps are crossed as `pathThrough` crosses them. */
function turnsThrough(waypoints: ArrayLike<number>, width: number, diagonals: boolean, cost: number): Route {
  const cells: number[] = [];
  let y = (waypoints[0] / width) | 0;
  let x = waypoints[0] - y * width;
  let heading = 0;
  let steps = 0;
  for (let place = 1; place < waypoints.length; place++) {
    const toY = (waypoints[place] / width) | 0;
    const toX = waypoints[place] - toY * width;
    while (x !== toX || y !== toY) {
      const across = signOf(toX - x);
      const down = across === 0 || diagonals ? signOf(toY - y) : 0;
      const wide = Math.imul(toX - x, across);
      const high = Math.imul(toY - y, down);
      const length = wide === 0 || high === 0 ? wide + high : Math.min(wide, high);
      if (3 * down + across !== heading) cells.push(y * width + x);
      heading = 3 * down + across;
      x += Math.imul(length, across);
      y += Math.imul(length, down);
      steps += length;
    }
  }
  cells.push(y * width + x);
  return { cells, steps, cost };
}

/** Both ends of a jump are corners, even where it goes straight on. */
function turnsWithJumps(loop: StateLoop): Route {
  const { width, moves } = loop.settings.grid;
  const path = loop.trace();
  const all = Array.from(path.cells);
  const goesStraightOn = (before: number, cell: number, after: number): boolean =>
    before + after === 2 * cell &&
    (before % width) + (after % width) === 2 * (cell % width) &&
    moves !== 'knight' &&
    !loop.graph.joinsByPortal(before, cell) &&
    !loop.graph.joinsByPortal(cell, after);
  const cells = all.filter((cell, place) => !goesStraightOn(all[place - 1], cell, all[place + 1]));
  return { cells, steps: all.length - 1, cost: loop.total(path) };
}

/** The ends and corners of a loop's answer. A leap is never filled in, so a long one costs no more than a step. */
export function turnsOf(loop: SearchLoop): Route {
  const { width, moves } = loop.settings.grid;
  if (loop instanceof StateLoop) return turnsWithJumps(loop);
  if (loop instanceof GraphLoop) return turnsThrough(loop.waypoints(), width, moves !== '4', loop.total());
  const path = loop.trace();
  return turnsThrough(path.cells, width, moves !== '4', loop.total(path));
}
