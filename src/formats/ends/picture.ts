import type { Message } from '../../base/message.ts';
import { type GridMap, pointOf, WALL } from '../../grid/map.ts';
import { picturesMessage } from '../pictures/messages.ts';
import type { Grid } from '../pictures/reading/grid.ts';
import type { Patch } from '../pictures/reading/patches.ts';
import { gapsAlong, middleOf, ringCells, ringSides } from './border.ts';
import { guessEndpoints } from './guess.ts';

/** The floor cell under a patch, or beside it where its centre falls on a wall. -1 if there is none. */
export function cellUnder({ columns, rows, walls }: Grid, { x, y, side }: Patch): number {
  const nearest = (middles: readonly number[], at: number): number[] =>
    [...middles.keys()].sort((a, b) => Math.abs(middles[a] - at) - Math.abs(middles[b] - at)).slice(0, 3);
  const near = nearest(rows, y).flatMap((row) =>
    nearest(columns, x).map((column) => ({
      cell: row * columns.length + column,
      distance: Math.hypot(columns[column] - x, rows[row] - y),
    })),
  );
  near.sort((a, b) => a.distance - b.distance);
  return near.find(({ cell, distance }, rank) => !walls[cell] && (rank === 0 || distance <= side))?.cell ?? -1;
}

/** The gaps in the outer wall. A side that was cropped open has none. */
export function borderGaps({ columns, rows, walls }: Grid): number[] {
  const isOpen = (cell: number): boolean => !walls[cell];
  const sides = ringSides(columns.length, rows.length, 0);
  const walled = sides.filter(
    (side) => gapsAlong(side, isOpen, false).length <= 2 && side.filter(isOpen).length < 0.45 * side.length,
  );
  if (walled.length === 4) return gapsAlong(ringCells(columns.length, rows.length, 0), isOpen, true).map(middleOf);
  return walled.length < 2 ? [] : [...new Set(walled.flatMap((side) => gapsAlong(side, isOpen, false).map(middleOf)))];
}

/** Gives the map its start and goal from patches, gaps or corners, where they are evident, and says which it used. */
export function placeEnds(
  map: GridMap,
  patches: readonly number[],
  gaps: readonly number[],
  mayUseCorners: boolean,
): Message[] {
  const use = (how: 'usedPatches' | 'usedOpenings' | 'usedGapAndPatch', cells: readonly number[]): Message[] => {
    const [start, goal] = cells.map((cell) => pointOf(map, cell));
    map.start = start;
    map.goals = [goal];
    return [picturesMessage(how, start, goal)];
  };
  if (patches.length === 2 && patches[0] !== patches[1]) return use('usedPatches', patches);
  if (patches.length === 1 && gaps.length === 1 && gaps[0] !== patches[0])
    return use('usedGapAndPatch', [gaps[0], patches[0]]);
  // Between the corners of open ground, the route would only go round whatever is drawn on it.
  const ring = ringSides(map.width, map.height, 0).flat();
  const hasWayRound = ring.every((cell) => map.cells[cell] !== WALL) && map.cells.includes(WALL);
  const corners = mayUseCorners && !hasWayRound ? guessEndpoints(map) : [];
  const isGuessedWell = corners.length > 0 && (gaps.length !== 2 || map.cells[0] !== WALL);
  return isGuessedWell || gaps.length !== 2
    ? corners
    : use(
        'usedOpenings',
        gaps.toSorted((a, b) => a - b),
      );
}
