import { MeiroError } from '../base/error.ts';
import type { Point, Size } from '../grid/map.ts';
import { decodeText, type Input } from './decode.ts';
import { formatsMessage } from './messages.ts';
import { lineEndOf } from './text/spans.ts';

/** One query of a Moving AI `.scen` file. Its width and height are those of the map it was made for. */
export interface Scenario extends Size {
  /** The line of the file that holds it. */
  readonly line: number;
  /** The map's path, as the file gives it. */
  readonly map: string;
  readonly start: Point;
  readonly goal: Point;
  /** The published length, for 8 moves without corner cutting. */
  readonly length: number;
}

const VERSION_LINE = /^\s*version[ \t]+\d/i;
/** No row of nine columns is longer, whatever its path. */
const LONGEST_LINE = 10_000;

export function isScenarios(text: string): boolean {
  return VERSION_LINE.test(text) && /\.map\s+\d+\s+\d+\s/.test(text.slice(0, 1000));
}

export function readScenarios(input: Input): Scenario[] {
  const scenarios: Scenario[] = [];
  const text = decodeText(input);
  const lineEnd = lineEndOf(text);
  let [line, counted] = [1, 0];
  for (const { 0: row, index } of text.matchAll(/\S[^\r\n]*/g)) {
    for (; counted < index; counted++) if (text[counted] === lineEnd) line++;
    if (VERSION_LINE.test(row)) continue;
    const columns = row.length > LONGEST_LINE ? [] : row.trim().split(/\s+/);
    // A map's path may hold spaces, so the numbers are counted from the end.
    const numbers = columns.slice(-7);
    const isValid = numbers.every((number, at) => (at < 6 ? /^\d+$/ : /^\d+(\.\d*)?(e\+?\d+)?$/).test(number));
    if (columns.length < 9 || !isValid) throw new MeiroError(formatsMessage('badScenario'), { line });
    const [width, height, startX, startY, goalX, goalY, length] = numbers.map(Number);
    const map = columns.slice(1, -7).join(' ');
    scenarios.push({ line, map, width, height, start: [startX, startY], goal: [goalX, goalY], length });
  }
  if (scenarios.length === 0) throw new MeiroError(formatsMessage('empty'));
  return scenarios;
}
