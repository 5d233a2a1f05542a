import type { Message } from '../../base/message.ts';
import { cellAt, type GridMap, hasMarkers, type Point, pointOf, samePoint, WALL } from '../../grid/map.ts';
import { isOpen } from '../../grid/moves.ts';
import { formatsMessage } from '../messages.ts';
import { gapsAlong, middleOf, ringCells } from './border.ts';

function borderOf({ width, height }: GridMap): number[] {
  return ringCells(width, height, 0);
}

/** The cells of each gap in a border that is mostly wall. */
function gapsOf(map: GridMap): number[][] {
  const border = borderOf(map);
  const isFloor = (cell: number): boolean => map.cells[cell] !== WALL;
  const isWalled = map.width > 1 && map.height > 1 && border.filter(isFloor).length * 2 <= border.length;
  return isWalled ? gapsAlong(border, isFloor, true) : [];
}

/** Smaller maps have too little border for a gap in it to be a way out. */
const SMALLEST_WALLED_SIDE = 5;
const WIDEST_DOOR = 3;

/** Gives a map with only a start, or only goals, the other end, if its border has just one gap that has no marker. */
export function guessOtherEnd(map: GridMap): Message[] {
  if (hasMarkers(map) || Math.min(map.width, map.height) < SMALLEST_WALLED_SIDE) return [];
  const marked = new Set((map.start ? [map.start] : map.goals).map((point) => cellAt(map, point)));
  const all = gapsOf(map);
  const gaps = all.filter((gap) => !gap.some((cell) => marked.has(cell)));
  if (gaps.length !== 1 || all.some((gap) => gap.length > WIDEST_DOOR)) return [];
  const point = pointOf(map, middleOf(gaps[0]));
  const note = formatsMessage(map.start ? 'usedExit' : 'usedEntrance', point);
  if (map.start) map.goals = [point];
  else map.start = point;
  return [note];
}

/** Gives a map with no markers at all its start and goal, where it has evident ones, and says which it used. */
export function guessEndpoints(map: GridMap): Message[] {
  const use = (how: 'usedGaps' | 'usedCorners', [start, goal]: Point[]): Message[] => {
    map.start = start;
    map.goals = [goal];
    return [formatsMessage(how, start, goal)];
  };
  const corners = (inset: number): Point[] => [
    [inset, inset],
    [map.width - 1 - inset, map.height - 1 - inset],
  ];
  const areOpen = (points: Point[]): boolean => points.every((point) => isOpen(map, point));

  // Open corners come first: if there are just two gaps as well, the corners lie in them.
  if (areOpen(corners(0))) return use('usedCorners', corners(0));
  const gaps = gapsOf(map)
    .map(middleOf)
    .sort((a, b) => a - b);
  if (gaps.length === 2)
    return use(
      'usedGaps',
      gaps.map((cell) => pointOf(map, cell)),
    );
  const [first, last] = corners(1);
  const isClosed = borderOf(map).every((cell) => map.cells[cell] === WALL);
  const areApart = !samePoint(first, last) && cellAt(map, first) < cellAt(map, last);
  return isClosed && areApart && areOpen([first, last]) ? use('usedCorners', [first, last]) : [];
}
