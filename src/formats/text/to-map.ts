import type { Message } from '../../base/message.ts';
import { createMap, type GridMap, type Point } from '../../grid/map.ts';
import { isOpen } from '../../grid/moves.ts';
import { formatsMessage } from '../messages.ts';
import { afterSize } from './header.ts';
import { complaintAbout, GOAL, type Legend, START, textOfCode } from './legend.ts';
import { locator, type Sheet } from './sheet.ts';
import { errorAt } from './spans.ts';

const MAX_GOALS = 100_000;

/** The map that a sheet's cells spell, with the markers written in them. */
export function toMap(sheet: Sheet, { meanings, isNumberTable }: Legend): GridMap {
  const { width, height, rows, layout } = sheet;
  const map = createMap(width, height);
  const { cells } = map;
  const goals: Point[] = [];
  const mark = (x: number, y: number): void => {
    const meaning = meanings[rows[y][x]];
    if (meaning === START && !map.start) map.start = [x, y];
    else if (meaning === GOAL && goals.length < MAX_GOALS) goals.push([x, y]);
    else {
      const { from } = locator(layout)(x, y);
      if (meaning === GOAL) throw errorAt(layout.text, from, formatsMessage('tooManyGoals', MAX_GOALS));
      if (meaning === START && map.start) throw errorAt(layout.text, from, formatsMessage('secondStart', map.start));
      const cell = textOfCode(rows[y][x], sheet.words);
      const isHalfOfPair = /^[\ud800-\udbff]$/.test(cell);
      throw errorAt(layout.text, from, complaintAbout(isHalfOfPair ? layout.text.slice(from, from + 2) : cell));
    }
  };
  for (let y = 0; y < height; y++) {
    const row = rows[y];
    for (let x = 0, cell = y * width; x < row.length; x++, cell++) {
      const meaning = meanings[row[x]];
      if (meaning >= 0) cells[cell] = meaning;
      else mark(x, y);
    }
  }
  map.goals = goals;
  map.rules = { moves: '4', countStart: isNumberTable };
  return map;
}

/** Takes the start and goal from a contest header that gives four numbers after the size. */
export function applyHeaderPoints(map: GridMap, { header, layout }: Sheet, notes: Message[]): void {
  const numbers = header && afterSize(header, map);
  if (!header || numbers?.length !== 4) return;
  const start: Point = [numbers[1] - 1, numbers[0] - 1];
  const goal: Point = [numbers[3] - 1, numbers[2] - 1];
  if (!isOpen(map, start) || !isOpen(map, goal)) {
    throw errorAt(layout.text, header.from, formatsMessage('headerPoints'));
  }
  map.start = start;
  map.goals = [goal];
  notes.push(formatsMessage('usedHeaderPoints', start, goal));
}
