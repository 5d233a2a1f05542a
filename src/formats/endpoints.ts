import type { Message } from '../base/message.ts';
import { cellAt, type GridMap, hasMarkers, type Point, pointOf, samePoint, WALL } from '../grid/map.ts';
import { isOpen } from '../grid/moves.ts';
import { formatsMessage } from './messages.ts';

/** The border's cells, clockwise from the top left. */
function borderOf({ width, height }: GridMap): number[] {
  const border: number[] = [];
  for (let x = 0; x < width - 1; x++) border.push(x);
  for (let y = 0; y < height - 1; y++) border.push(y * width + width - 1);
  for (let x = width - 1; x > 0; x--) border.push((height - 1) * width + x);
  for (let y = height - 1; y > 0; y--) border.push(y * width);
  return border;
}

/** The cells of each gap in a border that is mostly wall. */
function gapsOf(map: GridMap): number[][] {
  const border = borderOf(map);
  const isWall = (cell: number): boolean => map.cells[cell] === WALL;
  if (map.width < 2 || map.height < 2 || border.filter(isWall).length * 2 < border.length) return [];
  const firstWall = border.findIndex(isWall);
  const gaps: number[][] = [];
  let gap: number[] = [];
  for (const cell of [...border.slice(firstWall), ...border.slice(0, firstWall + 1)]) {
    if (!isWall(cell)) gap.push(cell);
    else if (gap.length > 0) {
      gaps.push(gap);
      gap = [];
    }
  }
  return gaps;
}

function middleOf(gap: readonly number[]): number {
  return gap[gap.length >> 1];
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
