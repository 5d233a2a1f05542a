import { anyOf, MARKERS, SPARE_WALLS, WALLS } from '../legend/alphabet.ts';
import { CHARACTERS, SPACES } from '../symbols.ts';
import { commonest, type Span } from './spans.ts';

const SAMPLE_ROWS = 48;
const SAMPLE_LENGTH = 2000;

/** In order of precedence: beside the others, a comma is a decimal mark. A tab after a comma is only padding. */
const SEPARATORS: readonly (readonly [separator: string, sign: RegExp])[] = [
  ['\t', /[^\s,;|] *\t\s*[^\s,;|]/],
  [';', /;.*[^\s;]|^[^,]*;/],
  [',', /,/],
];
const WALL_OR_MARK = anyOf(`${WALLS}${SPARE_WALLS}${MARKERS}$`);
/** Several cells of a maze with nothing between them. */
const GLUED = new RegExp(`${anyOf(`${WALLS}$@|+\u2500`).source}|\\.\\.|--|^[${MARKERS}XxOoW.]+$|[SG]\\d|\\d[SG]`);
const DECIMAL = /^[+-]?\d*\.?\d*(e[+-]?\d+)?$/i;

/** A line between the rows of a table, such as `|---|---|` or `+---+---+`. */
export function isTableRule(line: string): boolean {
  return /--|==|:-|-:/.test(line) && /[|+]/.test(line) && !/[^-=+:|\s]/.test(line);
}

/** Bars separate cells if every row has as many, and they do not simply stand at both sides as walls. */
function hasBars(all: readonly string[]): boolean {
  if (!all.some((line) => line.includes('|'))) return false;
  const lines = all.filter((line) => !isTableRule(line));
  const rows = lines.map((line) => line.replace(/^\s*\||\|\s*$/g, '').split('|'));
  const width = rows.length > 0 ? commonest(rows.map((row) => row.length)) : 0;
  const isLong = lines.some((line) => line.length === SAMPLE_LENGTH);
  const alike = rows.filter((row) => row.length === width || (isLong && row.length > 1));
  const isCell = (cell: string): boolean => !/[-+_#*.]{2}|[#*.] +[#*.]/.test(cell);
  const isMarkdown = all.some((line) => isTableRule(line) && /^\s*\|[-:\s]+\|\s*$/.test(line));
  return (width > 1 || isMarkdown) && alike.length >= rows.length * 0.7 && alike.every((row) => row.every(isCell));
}

/** Whether the rows are single characters or values with spaces between, rather than a maze whose floor is spaces. */
function isSpacedOut(lines: readonly string[]): boolean {
  const isGlued = (cell: string): boolean =>
    cell.length > 1 && !/^['"]/.test(cell) && !DECIMAL.test(cell) && GLUED.test(cell);
  const rows: string[][] = [];
  for (const line of lines) {
    rows.push(line.trim().split(/\s+/));
    if (/[^\d\s]/.test(line) && rows[rows.length - 1].some(isGlued)) return false;
  }
  const cells = ([] as string[]).concat(...rows);
  if (rows.filter((row) => row.length > 1).length * 2 < rows.length) return false;
  const width = commonest(rows.map((row) => row.length));
  const alike = rows.filter((row) => row.length === width).length;
  const drawsWithOneDigit = (digit?: string): boolean =>
    digit !== undefined &&
    lines.some((line) => line.includes(digit.repeat(3))) &&
    !lines.some((line) => new RegExp(`[^\\D${digit}]`).test(line));
  if (alike < rows.length && drawsWithOneDigit(/\d/.exec(lines.join())?.[0])) return false;
  const values = cells.reduce((sum, cell) => sum + Number(cell.length > 1 || (cell >= '0' && cell <= '9')), 0);
  if (values * 4 >= cells.length * 3) return true;
  const hasWideGap = lines.some((line) => /\S {2}/.test(line.trim()));
  const hasGround = cells.some((cell) => (hasWideGap ? /^['"]|^[.·・□_]$/.test(cell) : !WALL_OR_MARK.test(cell)));
  const columnsOf = (line: string): string => [...line.matchAll(/\S(?!\S)/g)].map(({ index }) => index).join();
  // The first line may be a heading.
  const body = lines.slice(Number(rows[0].length === width - 1));
  const isAligned = hasWideGap && body.length > 2 && width > 2 && new Set(body.map(columnsOf)).size === 1;
  const hasSpareMarks =
    !hasWideGap && alike === rows.length && width > 2 && cells.some((cell) => /[^#*%$SG]/.test(cell));
  return (
    alike * 2 > rows.length &&
    (values * 2 >= cells.length || hasGround || isAligned || (hasSpareMarks && rows.length > 2))
  );
}

/** What lies between the cells of these rows, judged from a sample. A character that was given a meaning is a cell. */
export function separatorOf(text: string, rows: readonly Span[], names: readonly string[]): string {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const all = rows
    .filter((_, index) => index % step === step - 1)
    .map(({ from, to }) => text.slice(from, Math.min(to, from + SAMPLE_LENGTH)));
  const lines = all.filter((line) => /\S/.test(line));
  if (lines.length === 0) return all.some((line) => line.includes('\t')) ? '\t' : CHARACTERS;
  if (!names.some((name) => name.includes('|')) && hasBars(lines)) return '|';
  const inHalf = (sign: RegExp): boolean => lines.filter((line) => sign.test(line)).length * 2 >= lines.length;
  const hasTabbedCells = lines.every((line) => line.includes('\t') && !/[^\t]{2}/.test(line));
  const found = SEPARATORS.find(([separator, sign]) => !names.includes(separator) && inHalf(sign));
  if (found || hasTabbedCells) return found?.[0] ?? '\t';
  if (isSpacedOut(lines)) return SPACES;
  return lines.every((line) => /^\t*(\d+|\S)\t+$/.test(line)) || lines.some((line) => /^\S\t+\S$/.test(line))
    ? '\t'
    : CHARACTERS;
}
