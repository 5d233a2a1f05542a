import { assertSize } from '../../grid/map.ts';
import { greatestDivisor } from '../divisor.ts';
import { formatsMessage } from '../messages.ts';
import { BLANK, CHARACTERS, SYMBOL, symbolCode } from '../symbols.ts';
import { account, type Cutting } from './cutting.ts';
import type { TextGrid } from './rows-to-grid.ts';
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
const TOP_LINE = /^\s*(?:[+o][-+o\sSsGgEAB$]*$|[\u2500-\u257f])/;
const UNDERSCORED_TOP = /^[ .,]*_[ _.,]*$/;
const WALL = symbolCode('#');
/** What a room may be filled with, and a marker then replaces. */
const FILLERS = [BLANK, symbolCode('.'), symbolCode('$')];

/** The tile that a character belongs to: posts and walls have the even tiles, and rooms the odd. */
function tileOf(index: number, pitch: number): number {
  return 2 * Math.floor(index / pitch) + (index % pitch === 0 ? 0 : 1);
}

/** The middle character of a tile. */
function indexOf(tile: number, pitch: number): number {
  return Math.floor((tile * pitch) / 2);
}

/** Cells that are being drawn from lines of text, which all lose the same indent. */
interface Canvas {
  readonly tiles: Int32Array[];
  readonly pitchX: number;
  /** The line on which a row of tiles is drawn. */
  lineOf(y: number): number;
}

function blankTiles(width: number, height: number): Int32Array[] {
  assertSize(width, height);
  return Array.from({ length: height }, () => new Int32Array(width).fill(BLANK));
}

/** `+--+`, micromouse and box-drawing mazes. Null if the lines are only walls of a maze with a character a tile. */
function drawStrokes(text: string, rows: readonly Span[]): Canvas | null {
  const strokesOf = new Uint8Array(0x10000);
  for (const [characters, strokes] of STROKES) for (const one of characters) strokesOf[one.charCodeAt(0)] = strokes;
  if (!textOf(text, rows[0]).includes('o')) strokesOf['o'.charCodeAt(0)] = 0;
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
  const uneven = (at: number): Error => errorAt(text, at, formatsMessage('unevenDrawing'));
  // Box-drawing characters show which way they join, so they need no characters between posts. ASCII ones do.
  const isAscii = /[+o]/.test(textOf(text, rows[0]));
  const whole = text.slice(rows[0].from, rows[rows.length - 1].to);
  const isFrame = pitchX === right && pitchY === bottom && bottom > 2;
  if (isFrame || (isAscii && pitchY === 1) || (pitchX === 1 && !isAscii && /[SG]/.test(whole))) return null;
  if (pitchX === 1 && !isAscii) pitchY = 1;
  if (Math.min(pitchX, pitchY) < (isAscii ? 2 : 1) || bottom < rows.length - 1) throw uneven(rows[0].from);

  const width = tileOf(right, pitchX) + 1;
  const tiles = blankTiles(width, tileOf(bottom, pitchY) + 1);
  for (const [line, { from, to }] of rows.entries()) {
    const y = tileOf(line, pitchY);
    for (let at = from; at < to; at++) {
      if (text[at] === ' ') continue;
      const x = tileOf(at - from, pitchX);
      const strokes = strokesOf[text.charCodeAt(at)];
      // A digit in a room is a symbol like any other, since it more often numbers the room than weighs it.
      const code = strokes ? WALL : SYMBOL + text.charCodeAt(at);
      if (!strokes && /\d\d/.test(text.slice(at, at + 2))) throw uneven(at);
      const isTaken = !FILLERS.includes(tiles[y][x]) && tiles[y][x] !== code;
      if (x >= width || (isTaken && !FILLERS.includes(code))) throw uneven(at);
      if (!isTaken) tiles[y][x] = code;
      if (pitchX === 1 && strokes & RIGHTWARD && x + 1 < width) tiles[y][x + 1] = WALL;
      if (pitchY === 1 && strokes & DOWNWARD && y + 1 < tiles.length) tiles[y + 1][x] = WALL;
    }
  }
  return { tiles, pitchX, lineOf: (y) => indexOf(y, pitchY) };
}

/** Mazes of `_` and `|`, in which a line holds a row of rooms and the walls below them. */
function drawUnderscores(text: string, rows: readonly Span[]): Canvas {
  let [pitchX, right] = [0, 0];
  for (const row of rows) {
    for (const { index } of textOf(text, row).matchAll(/\|/g)) {
      [pitchX, right] = [greatestDivisor(index, pitchX), Math.max(right, index)];
    }
  }
  if (pitchX < 2) throw errorAt(text, rows[0].from, formatsMessage('unevenDrawing'));
  const width = tileOf(right, pitchX) + 1;
  const tiles = blankTiles(width, 2 * rows.length - 1);
  for (const [line, { from, to }] of rows.entries()) {
    const below = tiles[2 * line];
    for (let x = 0; x < width; x += 2) below[x] = WALL;
    for (let at = from; at < to; at++) {
      const x = tileOf(at - from, pitchX);
      if (text[at] === ' ' || (x % 2 === 0 && /[_.,]/.test(text[at]))) continue;
      const isTaken = line > 0 && text[at] !== '_' && !FILLERS.includes(tiles[2 * line - 1][x]);
      if (x >= width || isTaken || (line === 0 && text[at] !== '_'))
        throw errorAt(text, at, formatsMessage('unevenDrawing'));
      if (text[at] === '_') below[x] = WALL;
      else tiles[2 * line - 1][x] = text[at] === '|' ? WALL : symbolCode(text[at]);
      // A marker hides the wall below it, which the bottom row is sure to have.
      if (line === rows.length - 1) below[x] = WALL;
    }
  }
  return { tiles, pitchX, lineOf: (y) => Math.ceil(y / 2) };
}

/** A maze drawn with lines, as two tiles a room. Null for any other rows, such as those of a ruled table. */
export function cutDrawing(cutting: Cutting, lines: readonly Span[]): TextGrid | null {
  const { text } = cutting;
  if (lines.length < 2) return null;
  const top = textOf(text, lines[0]);
  const isUnderscored = UNDERSCORED_TOP.test(top) && textOf(text, lines[1]).includes('|');
  if (!isUnderscored && !(TOP_LINE.test(top) && /[-\u2500-\u257f]/.test(top + textOf(text, lines[lines.length - 1]))))
    return null;
  const whole = text.slice(lines[0].from, lines[lines.length - 1].to);
  const hasEveryBar = (line: Span): boolean => {
    const row = textOf(text, line);
    return !/\+ +\+/.test(row) && row.split(/[+|]/).length === top.split('+').length;
  };
  const isRuled = top.includes('+') && (whole.includes('*') || lines.every(hasEveryBar)) && /[\d*.]/.test(whole);
  if (isRuled || whole.includes('#') || !/[|\u2500-\u257f]/.test(whole)) return null;

  const indent = lines.reduce((least, line) => Math.min(least, trimmed(text, line).from - line.from), Infinity);
  const rows = lines.map((line) => ({ from: line.from + indent, to: trimmed(text, line).to }));
  const canvas = isUnderscored ? drawUnderscores(text, rows) : drawStrokes(text, rows);
  if (!canvas) return null;
  const { tiles, pitchX, lineOf } = canvas;
  const [width, height] = [tiles[0].length, tiles.length];
  cutting.notes.push(formatsMessage('usedRooms', width >> 1, height >> 1));
  account(cutting, lines, 'row');
  const layout = {
    text,
    separator: CHARACTERS,
    rows: tiles.map((_, y) => ({ from: lines[lineOf(y)].from, to: lines[lineOf(y)].to, skip: indent })),
    columns: Array.from({ length: width }, (_, x) => indexOf(x, pitchX)),
  };
  return { width, height, rows: tiles, words: [], layout };
}
