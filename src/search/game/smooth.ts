import type { CellList, Route } from '../core/path.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import { stepsOf } from '../solver.ts';
import { isClearLine, lineLength } from '../tables/line-of-sight.ts';
import { ARROW, KIND_BITS } from '../tables/tile-codes.ts';
import { tileTableOf } from './tile-table.ts';

type Sight = (from: number, to: number) => boolean;

/** A far place up to `last` in sight of `from`. Doubling the reach and then halving it keeps a long line linear. */
function farInSight(from: number, last: number, sees: Sight): number {
  let seen = from + 1;
  let hidden = last + 1;
  while (hidden - seen > 1) {
    const tried = hidden > last ? Math.min(last, 2 * seen - from) : (seen + hidden) >> 1;
    if (sees(from, tried)) seen = tried;
    else hidden = tried;
  }
  return seen;
}

/** The places from `first` to `last` that are left once no corner can be cut. */
function pulledTight(first: number, last: number, sees: Sight): number[] {
  const kept = [first];
  for (let place = first; place < last; kept.push(place)) {
    place = farInSight(place, last, sees);
    while (kept.length > 1 && sees(kept[kept.length - 2], place)) kept.pop();
  }
  return kept;
}

/** Whether three cells follow each other along a row, a column or a diagonal. */
function goesStraightOn(width: number, before: number, cell: number, after: number): boolean {
  const headingOf = (from: number, to: number): number => {
    const [across, down] = [(to % width) - (from % width), ((to / width) | 0) - ((from / width) | 0)];
    const slants = across !== 0 && down !== 0 && Math.abs(across) !== Math.abs(down);
    return slants ? Number.NaN : 3 * Math.sign(down) + Math.sign(across);
  };
  return headingOf(before, cell) === headingOf(cell, after);
}

/**
 * A loop's answer with its corners cut, and the cost of that shorter line. Corners are cut within each stretch of one
 * weight, so the line is never dearer. A stretch ends at each tile and goal, and the step off an arrow is its own.
 */
export function smoothOf(loop: SearchLoop): Route {
  const { grid } = loop.settings;
  const { width, cells: weights } = grid;
  const tiles = tileTableOf(grid);
  const codes = tiles?.codes ?? null;
  const route = stepsOf(loop);
  const path: CellList = route.cells.toReversed();
  const sees: Sight = (from, to) => isClearLine(grid, path[from], path[to], codes);
  const endsStretch = (place: number): boolean =>
    weights[path[place]] !== weights[path[place + 1]] ||
    loop.endpoints.goals.has(path[place]) ||
    (codes !== null && (codes[path[place]] !== 0 || (codes[path[place - 1]] & KIND_BITS) === ARROW));
  const corners = [path[0]];
  let saved = 0;
  for (let first = 0, last = 1; last < path.length; first = last++) {
    while (last < path.length - 1 && !endsStretch(last)) last++;
    const kept = pulledTight(first, last, sees);
    for (let at = 1; at < kept.length; at++) {
      const [from, to] = [path[kept[at - 1]], path[kept[at]]];
      let detour = -lineLength(width, from, to);
      for (let place = kept[at - 1]; place < kept[at]; place++)
        detour += lineLength(width, path[place], path[place + 1]);
      saved += detour * weights[to];
      const before = corners[corners.length - 2];
      const nearPortal = [before, from, to].some((cell) => tiles?.portals.has(cell));
      if (corners.length > 1 && !nearPortal && goesStraightOn(width, before, from, to)) corners.pop();
      corners.push(to);
    }
  }
  return { cells: corners.reverse(), steps: route.steps, cost: route.cost - saved };
}
