import { MeiroError } from '../base/error.ts';
import { decodeText, fold, type Input } from '../formats/decode.ts';
import { cutAnswerGrid } from '../formats/text/answer-grid.ts';
import { type GridMap, type Point, WALL } from '../grid/map.ts';
import { checkMessage } from './messages.ts';

export type Answer =
  /** Infinity says that there is no path. `rounding` is half of the last decimal place written. */
  | { readonly kind: 'total'; readonly total: number; readonly rounding: number }
  | { readonly kind: 'reachable' }
  | { readonly kind: 'points'; readonly points: Point[] }
  | { readonly kind: 'moves'; readonly letters: string }
  | { readonly kind: 'marks'; readonly marked: Uint8Array }
  /** Row by row, Infinity where no distance is given. `swapped` says that it was printed column by column. */
  | { readonly kind: 'distances'; readonly table: Float64Array; readonly swapped: boolean; readonly rounding: number };

const NO_PATH =
  /^(-1|no|none|null|false|inf(inity)?|impossible|unreachable|no (path|route|solution)( found| exists)?)[.!]?$/i;
const SOME_PATH = /^(yes|true|possible|reachable)[.!]?$/i;
const TOTAL = /^(?:\p{L}[\p{L} ]{0,40}[:= ] ?)?(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(?: ?\p{L}+)?\.?$/u;
/** Brackets around more than two values. */
const LONG_LIST = /[([{](?:[^,()[\]{}]+,){2}[^()[\]{}]+(?:[)\]}]|$)/;
const ROW_FIRST_HEADING = /^\W*(?:y\W+x|row\W+col\w*)\W*$/i;
/** Other characters that programs draw paths with. They count only on open cells of a maze that has no `$`. */
const OTHER_MARKS = '*+oOxX@^v<>';
/** Programs print numbers this large for "never reached". */
const INFINITE_FROM = 999_999_999;

function roundingIn(text: string): number {
  let places = 0;
  for (const [decimals] of text.matchAll(/\.\d+/g)) places = Math.max(places, decimals.length - 1);
  return places > 0 ? 0.5 / 10 ** places : 0;
}

function readTotal(line: string): Answer | undefined {
  if (NO_PATH.test(line)) return { kind: 'total', total: Infinity, rounding: 0 };
  const number = line.length < 100 && TOTAL.exec(line)?.[1];
  return number
    ? { kind: 'total', total: Number(number.replaceAll(',', '')), rounding: roundingIn(number) }
    : undefined;
}

function readMoves(lines: readonly string[]): Answer | undefined {
  const letters = lines
    .map((line) =>
      line.replace(/^\p{L}[\p{L} ]{0,40}[:=]/u, '').replace(/\b(up|down|left|right)\b/gi, (word) => word[0]),
    )
    .map((line) => line.replace(/->|[\s,;'"[\]]/g, '').toUpperCase());
  const moves = letters.filter((line) => line !== '' && !/[^UDLR]/.test(line)).join('');
  const others = letters.filter((line) => /[^UDLR]/.test(line));
  return moves && others.length <= 3 ? { kind: 'moves', letters: moves } : undefined;
}

function readPoints(all: readonly string[]): Answer | undefined {
  const isRemark = (line: string): boolean => /\p{L}{3}/u.test(line) && !/[([{]-?\d+\W+\d/.test(line);
  const lines = all.every(isRemark) ? all : all.filter((line) => !isRemark(line));
  const isBracketed = lines.some((line) => /[([{]/.test(line));
  const numbers: number[] = [];
  const lone: number[] = [];
  for (const line of lines) {
    const row = line.match(/-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi) ?? [];
    const isTableRow =
      row.length > 2 && (isBracketed ? LONG_LIST.test(line.slice(0, 200)) : lines.length > 1 && !line.includes('>'));
    if (isTableRow || /[$#*]/.test(line)) return undefined;
    for (const number of row) (row.length > 1 ? numbers : lone).push(Number(number));
  }
  // A number on a line of its own is the count or the cost, unless a formatter put every number on its own line.
  const values = numbers.length === 0 && isBracketed ? lone : numbers;
  if (values.length === 0 || values.length % 2 !== 0 || !values.every(Number.isInteger)) return undefined;
  const x = Number(all.some((line) => ROW_FIRST_HEADING.test(line)));
  return {
    kind: 'points',
    points: Array.from({ length: values.length / 2 }, (_, at) => [values[2 * at + x], values[2 * at + 1 - x]]),
  };
}

function readGrid(text: string, map: GridMap): Answer {
  const { width, height, cells } = map;
  const sheet = cutAnswerGrid(text);
  const rows = Array.from({ length: sheet.height }, (_, y) =>
    Array.from({ length: sheet.width }, (_, x) => sheet.textAt(x, y)),
  );
  const swapped = sheet.width !== width && sheet.width === height && sheet.height === width;
  const has = (code: string): boolean => rows.some((row) => row.includes(code));
  const dollar = '$';
  const fits = sheet.width === width && sheet.height === height;
  if (!fits && (!swapped || has(dollar))) {
    throw new MeiroError(checkMessage('otherSize', sheet.width, sheet.height, width, height));
  }
  const isOpenMark = (code: string): boolean =>
    has(code) && !rows.some((row, y) => row.some((cell, x) => cell === code && cells[y * width + x] === WALL));
  const marks = has(dollar) ? [dollar] : fits ? [...OTHER_MARKS].filter(isOpenMark) : [];
  if (marks.length > 0) {
    const marked = new Uint8Array(cells.length);
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < row.length; x++) marked[y * width + x] = Number(marks.includes(row[x]));
    }
    return { kind: 'marks', marked };
  }
  if (has('S') && has('G')) return { kind: 'marks', marked: new Uint8Array(cells.length) };
  const table = new Float64Array(cells.length).fill(Infinity);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const distance = Number.parseFloat(row[x]);
      if (distance >= 0 && distance < INFINITE_FROM) table[swapped ? x * width + y : y * width + x] = distance;
    }
  }
  if (!table.some(Number.isFinite)) throw new MeiroError(checkMessage('noMarks'));
  return { kind: 'distances', table, swapped, rounding: roundingIn(text) };
}

/** Works out which kind of answer a program printed. */
export function readAnswer(input: Input, map: GridMap): Answer {
  const text = fold(decodeText(input));
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('```'));
  if (lines.length === 1 && SOME_PATH.test(lines[0])) return { kind: 'reachable' };
  const json = /"path"\s*:\s*(\[[\d\s,[\]]*\])/.exec(text)?.[1];
  const figures = lines.filter((line) => /[\d$#*]/.test(line) || NO_PATH.test(line));
  const brief = json
    ? (readPoints([json]) ?? readTotal('none'))
    : (readMoves(lines) ?? (figures.length === 1 ? readTotal(figures[0]) : undefined));
  if (brief) return brief;
  const points = readPoints(lines);
  const mayBeTable =
    points?.kind === 'points' && points.points.length * 2 === map.cells.length && figures.length === map.height;
  if (
    points &&
    !(mayBeTable && (map.height === 1 ? !text.includes('(') : figures[0].match(/\d+/g)?.length === map.width))
  )
    return points;
  if (figures.length === 0 && map.height > 1 && lines.length < map.height)
    throw new MeiroError(checkMessage('unreadable'));
  if (text.includes('$')) {
    // A number on a line of its own beside a marked maze is its cost.
    return readGrid(
      text.replace(/^[\d.]*\d$/gm, (line) => (line.length === map.width ? line : 'cost')),
      map,
    );
  }
  // Words for "never reached" would make a row look like a title.
  return readGrid(
    text.replace(/\b(?:None|null|NaN)\b/g, (word) => '-1'.padEnd(word.length)),
    map,
  );
}
