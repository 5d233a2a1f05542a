import type { Message } from '../../base/message.ts';
import { assertSize } from '../../grid/map.ts';
import { greatestDivisor } from '../divisor.ts';
import { formatsMessage } from '../messages.ts';
import { BLANK, CHARACTERS, SYMBOL, symbolCode } from './cells.ts';
import type { Sheet } from './sheet.ts';
import { errorAt, type Span, textOf, trimmed } from './spans.ts';

const [ACROSS, UPRIGHT, RIGHTWARD, DOWNWARD] = [1, 2, 4, 8];
const POST = ACROSS | UPRIGHT;
const STROKES: readonly (readonly [characters: string, strokes: number])[] = [
  ['-─━═╶╺', ACROSS | RIGHTWARD],
  ['╴╸', ACROSS],
  ['|│┃║╷╻', UPRIGHT | DOWNWARD],
  ['╵╹', UPRIGHT],
  ['+o┘┛╝╯', POST],
  ['└┗╚╰┴┻╩', POST | RIGHTWARD],
  ['┐┓╗╮┤┫╣', POST | DOWNWARD],
  ['┌┏╔╭├┣╠┬┳╦┼╋╬', POST | RIGHTWARD | DOWNWARD],
];
const TOP_LINE = /^\s*(?:[+o][-+o\sSsGgEAB$]*[+o]\s*$|[\u2500-\u257f])/;

/** Whether the rows are a maze drawn with lines. A ruled table of numbers is not. */
export function isDrawing(text: string, rows: readonly Span[]): boolean {
  if (rows.length < 2 || !TOP_LINE.test(textOf(text, rows[0]))) return false;
  const whole = text.slice(rows[0].from, rows[rows.length - 1].to);
  return /[-\u2500-\u257f]/.test(whole) && !/\d/.test(whole);
}

/** The tile that a character belongs to: posts and walls have the even tiles, and rooms the odd. */
function tileOf(index: number, pitch: number): number {
  return 2 * Math.floor(index / pitch) + (index % pitch === 0 ? 0 : 1);
}

/** The middle character of a tile. */
function indexOf(tile: number, pitch: number): number {
  return Math.floor((tile * pitch) / 2);
}

/** Reads `+--+`, micromouse and box-drawing mazes as two tiles a room. */
export function readDrawing(text: string, lines: readonly Span[], notes: Message[]): Sheet {
  const strokesOf = new Uint8Array(0x10000);
  for (const [characters, strokes] of STROKES) for (const one of characters) strokesOf[one.charCodeAt(0)] = strokes;
  const indent = Math.min(...lines.map((line) => trimmed(text, line).from - line.from));
  const rows = lines.map((line) => ({ from: line.from + indent, to: trimmed(text, line).to }));

  let [pitchX, pitchY, right, bottom] = [0, 0, 0, 0];
  for (const [line, { from, to }] of rows.entries()) {
    for (let at = from; at < to; at++) {
      const strokes = strokesOf[text.charCodeAt(at)];
      if (strokes & UPRIGHT) {
        pitchX = greatestDivisor(at - from, pitchX);
        right = Math.max(right, at - from);
      }
      if (strokes & ACROSS && line > bottom) [pitchY, bottom] = [greatestDivisor(line, pitchY), line];
    }
  }
  if (pitchX === 1) pitchY = 1;
  // Box-drawing characters show which way they join, so they need no characters between posts. ASCII ones do.
  const needsGaps = /[+o]/.test(textOf(text, rows[0]));
  if (Math.min(pitchX, pitchY) < (needsGaps ? 2 : 1) || bottom < rows.length - 1) {
    throw errorAt(text, rows[0].from, formatsMessage('unevenDrawing'));
  }
  const [width, height] = [tileOf(right, pitchX) + 1, tileOf(bottom, pitchY) + 1];
  assertSize(width, height);

  const wall = symbolCode('#');
  const tiles = Array.from({ length: height }, () => new Int32Array(width).fill(BLANK));
  for (const [line, { from, to }] of rows.entries()) {
    const y = tileOf(line, pitchY);
    for (let at = from; at < to; at++) {
      const code = text.charCodeAt(at);
      if (SYMBOL + code === BLANK) continue;
      const x = tileOf(at - from, pitchX);
      if (x >= width) throw errorAt(text, at, formatsMessage('unevenDrawing'));
      const strokes = strokesOf[code];
      tiles[y][x] = strokes ? wall : SYMBOL + code;
      if (pitchX === 1 && strokes & RIGHTWARD && x + 1 < width) tiles[y][x + 1] = wall;
      if (pitchY === 1 && strokes & DOWNWARD && y + 1 < height) tiles[y + 1][x] = wall;
    }
  }
  notes.push(formatsMessage('usedRooms', width >> 1, height >> 1));
  const layout = {
    text,
    separator: CHARACTERS,
    rows: tiles.map((_, y) => ({ ...lines[indexOf(y, pitchY)], skip: indent })),
    columns: Array.from({ length: width }, (_, x) => indexOf(x, pitchX)),
  };
  return { width, height, rows: tiles, words: [], layout, header: null, isDrawing: true };
}
