import type { Size } from '../../grid/map.ts';
import type { Line } from './claim-list.ts';
import { headingOf } from './labels.ts';
import { isArrows } from './moves.ts';

/** Lines that may be a grid, as offsets in the text. */
export interface GridLines {
  readonly from: number;
  to: number;
  rows: number;
  /** Whether one of its rows could be nothing else. */
  isCertain: boolean;
}

const VALUE = String.raw`(?:-?\d{1,20}(?:\.\d{0,20})?(?:e[+-]?\d{1,3})?|inf(?:inity)?|none|null|nan|[#x∞-])`;
const threeValues = (gap: string): string => `${VALUE}${gap}${VALUE}${gap}${VALUE}`;
const TABLE_ROW = new RegExp(
  `(?<![\\w.])(?:${[' {0,20}, {0,20}', '[ \\t]{1,20}', ' {0,20}; {0,20}', ' {0,20}\\| {0,20}'].map(threeValues).join('|')})(?![\\w>])`,
  'i',
);
/** Letters that stand for cells or for "never reached" make no word. */
const PROSE = /\b(?!inf|none|null|nan|[sgxoeabwv]+\b)(?=[a-z]*[aeiou])[a-z]{2}|[ぁ-ヿ一-鿿]/i;
const CELL_SYMBOL = /[#$*@\p{So}]|(?<!\d[eE])\+|\.\.|^\.|\.[A-Z]|[ ,]\./u;
const POINT = /[([{] ?-?\d{1,9}[, ] ?-?\d{1,9} ?[)\]}]/;
/** A line that is one point and nothing else. */
export const BARE_POINT = /^(\d{1,9})(?:, ?| )(\d{1,9})$|^\((\d{1,9}), ?(\d{1,9})\)$/;
const MOST_KNOWN_LINES = 10_000;
const BANNER = /^\*{3,}$/;
const NOT_A_ROW = /^\s*(```|[-=*]{3,}\s*$)/;

/** The lines that hold anything, each with its offset. */
export function* linesOf(text: string): Generator<Line & { readonly from: number }> {
  let [feed, carriage] = [-1, -1];
  const find = (end: string, from: number): number => Math.min(text.indexOf(end, from) >>> 0, text.length);
  for (let from = 0, number = 1; from < text.length; number++) {
    if (text[from] === '\n') {
      from++;
      continue;
    }
    if (feed < from) feed = find('\n', from);
    if (carriage < from) carriage = find('\r', from);
    const index = Math.min(feed, carriage);
    const line = text.slice(from, index);
    if (line.trim()) yield { number, text: line, from };
    from = index + (text.startsWith('\r\n', index) ? 2 : 1);
  }
}

/** A bounded run, which keeps the engine's stack small on a line of millions. */
const POINTS_IN_A_ROW = /(?:[([]\d{1,9}, ?\d{1,9}[)\]],? ?){1,500}/y;

/** Whether a line is only points in brackets, as a long answer's often is. It spares several slower searches. */
function isPointList(text: string): boolean {
  let end = Number(/^\[[([]/.test(text));
  for (POINTS_IN_A_ROW.lastIndex = end; POINTS_IN_A_ROW.test(text); ) end = POINTS_IN_A_ROW.lastIndex;
  return end > 1 && end >= text.length - Number(text.endsWith(']'));
}

const countValues = (text: string): number => text.match(/[^\s,;|[\]]+/g)?.length ?? 0;

/** Whether a line is surely a row of a grid, might be one since it is as wide as the map, or is none. */
function roleOf(text: string, { width }: Size): 'row' | 'fits' | undefined {
  if (BANNER.test(text.slice(0, 200)) && text.length !== width) return undefined;
  const isList = isPointList(text);
  if (isList || !PROSE.test(text)) {
    if (!isList && ((CELL_SYMBOL.test(text) && !POINT.test(text) && !isArrows(text)) || TABLE_ROW.test(text)))
      return 'row';
    const mayBeValues = text.length < 40 * width && text.length > width && !text.includes('(');
    return text.length === width || (mayBeValues && countValues(text) === width) ? 'fits' : undefined;
  }
  if (TABLE_ROW.test(text) && /[[{]\s?[[{]|^\s*row/i.test(text) && !POINT.test(text)) return 'row';
  return text.length === width && !(/[#$]/.test(text) ? /[:=]/ : /[\s:=]/).test(text) ? 'fits' : undefined;
}

/** Finds the runs of lines that may be grids. One that only fits the map's size is not certain. */
export function findGrids(text: string, size: Size): GridLines[] {
  // A marked array may be printed a value a line, so that none of its lines is a row.
  if (text.includes('$') && /^\s*\[\s*\[\r?\n/.test(text) && !PROSE.test(text) && text.trimEnd().endsWith(']')) {
    return [
      { from: text.lastIndexOf('\n', text.indexOf('[')) + 1, to: text.length, rows: size.height, isCertain: true },
    ];
  }
  const blocks: GridLines[] = [];
  const roles = new Map<string, ReturnType<typeof roleOf>>();
  let block: GridLines | undefined;
  let [lastNumber, opening, hasColumns] = [0, -1, false];
  const close = (): void => {
    const isNested = ({ from, to }: GridLines): boolean => /[[{]\s?[[{]/.test(text.slice(from, to));
    if (block && (block.rows === size.height || (block.isCertain && (block.rows > 1 || isNested(block)))))
      blocks.push(block);
    block = undefined;
  };
  for (const { number, text: line, from } of linesOf(text)) {
    const to = from + line.length;
    // Millions of lines fit in an answer only if they are short, and then few of them differ.
    if (roles.size > MOST_KNOWN_LINES) roles.clear();
    const isPoint = line.length < size.width && BARE_POINT.test(line);
    if (!isPoint && !roles.has(line)) {
      hasColumns ||= (headingOf(line)?.length ?? 0) > 2;
      roles.set(line, roleOf(line, size));
    }
    const role = isPoint || (hasColumns && !/[#$]/.test(line)) ? undefined : roles.get(line);
    const isFull = block !== undefined && block.rows >= size.height;
    if (isFull && (number > lastNumber + 1 || (role === 'fits' && block?.isCertain && !NOT_A_ROW.test(line)))) close();
    if (role && !(role === 'fits' && NOT_A_ROW.test(line) && (isFull || line.includes('`')))) {
      block ??= { from: opening < 0 ? from : opening, to, rows: 0, isCertain: false };
      block.to = to;
      block.rows++;
      block.isCertain ||= role === 'row';
    } else if (block?.isCertain && !/[\p{L}\d`]/u.test(line) && (!isFull || !NOT_A_ROW.test(line))) {
      // A closing bracket, or a row or rule of dashes and bars.
      block.to = to;
    } else close();
    opening = !role && /[[{]\s?$/.test(line) ? from : -1;
    lastNumber = number;
  }
  close();
  return blocks;
}
