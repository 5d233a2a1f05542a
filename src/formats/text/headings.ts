import { formatsMessage } from '../messages.ts';
import { BLANK, CHARACTERS, SPACES, SYMBOL, symbolCode, textOfCode, WORD } from '../symbols.ts';
import { account, type CutRow, type Cutting } from './cutting.ts';
import { errorAt, textOf, trimmed } from './spans.ts';

/** Rows, less any heading, and how many cells at the start of each are labels. */
interface Body {
  readonly rows: readonly CutRow[];
  readonly labels: number;
}

const INDEX_HEADING = /^(?:id|idx|index|rows?|no\.?|name|label|unnamed: 0|\w+ ?[\\/] ?\w+|行|番号)$/i;
const POINT_HEADING = /^(?:x,y|y,x|row,col(?:umn)?)(?:,(?:value|weight|cost|type|wall|tile))?$/i;
const OWN_SYMBOLS = /^(?:[#.SG]|inf)$/i;

function isFilled({ codes }: CutRow): boolean {
  return codes.some((code) => code !== BLANK);
}

/** From 0 or 1, and starting again after 9 if each label is one digit. */
function countsUp(codes: ArrayLike<number>, wrap = Infinity): boolean {
  if (codes.length < 2 || codes[0] > 1) return false;
  for (let at = 1; at < codes.length; at++) if (codes[at] !== (codes[0] + at) % wrap) return false;
  return true;
}

function withoutMargins(codes: Int32Array): Int32Array {
  return codes.subarray(
    codes.findIndex((code) => code !== BLANK),
    codes.findLastIndex((code) => code !== BLANK) + 1,
  );
}

/** Whether a table's first row counts up too far to be chance, and is no slope that the next row follows. */
export function mayNumberColumns(top: Int32Array, next: Int32Array): boolean {
  const cells = withoutMargins(top);
  const isLong = cells.length >= (cells[0] === 0 ? 5 : 7);
  return isLong && countsUp(cells) && !next.every((code, x) => Math.abs(code - top[x]) <= 2);
}

/** Whether the rows, past their first `skip` cells, are a maze with no digits, so that numbers beside it are labels. */
function isPlainMaze(rows: readonly CutRow[], skip: (row: CutRow) => number): boolean {
  const floors = [symbolCode('.'), BLANK];
  const hasFloor = rows.some((row) => row.codes.subarray(skip(row)).some((code) => floors.includes(code)));
  return hasFloor && rows.every((row) => row.codes.subarray(skip(row)).every((code) => code >= SYMBOL));
}

/** Whether the rows, past their first `skip` cells, hold any of some symbols that are not numbers. */
function usesAny(rows: readonly CutRow[], skip: number, symbols: ReadonlySet<number>): boolean {
  for (const { codes } of rows) {
    for (let x = skip; x < codes.length; x++) if (codes[x] >= SYMBOL && symbols.has(codes[x])) return true;
  }
  return false;
}

/** In rows of characters: a ruler of digits above, and row numbers on the left. */
function characterBody(cutting: Cutting, rows: readonly CutRow[]): Body {
  const [top, ...rest] = rows.filter(isFilled);
  const ruler = withoutMargins(top.codes);
  const digits = ruler.filter((code) => code !== BLANK);
  const hasRuler = digits.length > 2 && countsUp(digits, 10) && rest.length > 0;
  const body = hasRuler ? rest : [top, ...rest];
  const labelOf = (row: CutRow): string => /^ *\d+[ :|]*/.exec(textOf(cutting.text, row).slice(0, 9))?.[0] ?? '';
  const found = body.map(labelOf);
  const isNumbered = body.length > 2 && countsUp(found.map((label) => Number.parseInt(label, 10)));
  const labels = isNumbered ? Math.min(...found.map((label) => label.length)) : 0;
  if (!(hasRuler || isNumbered) || !isPlainMaze(body, () => labels)) return { rows, labels: 0 };
  if (hasRuler) account(cutting, [top], 'heading');
  return { rows: hasRuler ? rows.filter(({ from }) => from > top.from) : rows, labels };
}

/**
 * Leaves out a table's heading and its column of labels. `isMarkdown` says that the first row stands where a heading
 * must. Where a line could be either, it is refused.
 */
function tableBody(cutting: Cutting, rows: readonly CutRow[], table: Table): Body {
  const { text, purpose, names } = cutting;
  const { separator, words, isMarkdown } = table;
  if (isMarkdown && !isFilled(rows[0])) {
    account(cutting, [rows[0]], 'heading');
    return { rows: rows.slice(1), labels: 0 };
  }
  const [top, ...rest] = rows.filter(isFilled);
  if (rest.length === 0) return { rows, labels: 0 };
  const width = rest[0].codes.length;
  const isShort = separator === SPACES && top.codes.length === width - 1;
  const hasCorner = isShort || (top.codes[0] === BLANK && top.codes[1] !== BLANK);
  const cells = withoutMargins(top.codes);
  const headings = Array.from(cells, (code) => textOfCode(code, words));
  const isLetters = cells.length > 1 && cells.every((code, at) => code < WORD && code === cells[0] + at);
  const isLabel = (heading: string): boolean => /\p{L}/u.test(heading) && !names.includes(heading);
  const isWorded =
    headings.every(isLabel) &&
    (isLetters || (cells.some((code) => code >= WORD) && !headings.every((heading) => OWN_SYMBOLS.test(heading)))) &&
    new Set(cells).size === cells.length &&
    !usesAny(rest, Number(hasCorner), new Set(isLetters ? [cells[0]] : cells)) &&
    !/^(?:true|false|none|null|nan|n\/a)$/i.test(headings[0]);
  const column = rest.map(({ codes }) => codes[0]);
  const isIndexed = countsUp(column);
  const isNamed = column.every((code) => code >= SYMBOL && /\p{L}/u.test(textOfCode(code, words)));
  const hasLabels =
    isIndexed ||
    (isNamed &&
      new Set(column).size === column.length &&
      column.length > (hasCorner || INDEX_HEADING.test(headings[0]) ? 1 : 2));
  const without = (labels: number): Body => {
    account(cutting, [top], 'heading');
    return { rows: rows.filter(({ from }) => from > top.from), labels };
  };

  if (hasCorner && hasLabels && (isWorded || countsUp(cells))) return without(1);
  if (hasLabels && INDEX_HEADING.test(headings[0]) && (isWorded || countsUp(cells.subarray(1)))) return without(1);
  if (isWorded && purpose === 'map' && POINT_HEADING.test(headings.join()))
    throw errorAt(text, top.from, formatsMessage('listOfCells'));
  if (isWorded && isIndexed && column.length > 2 && purpose === 'map') {
    throw errorAt(text, top.from, formatsMessage('doubtfulColumn', headings[0].slice(0, 24)));
  }
  if (isWorded) return without(Number(isNamed && hasLabels));
  if (purpose !== 'map' || cells.length < 3 || !countsUp(cells)) return { rows, labels: 0 };
  if (isPlainMaze(rest, () => 0)) return without(0);
  if (!table.hasWeights && (isMarkdown || mayNumberColumns(top.codes, rest[0].codes))) {
    throw errorAt(text, trimmed(text, top).from, formatsMessage('doubtfulHeading'));
  }
  if (cells.length > 3) cutting.notes.push(formatsMessage('countingRow'));
  return { rows, labels: 0 };
}

export interface Table {
  readonly separator: string;
  readonly words: readonly string[];
  readonly isMarkdown: boolean;
  /** It has been said that every number is a weight. */
  readonly hasWeights: boolean;
}

export function bodyOf(cutting: Cutting, rows: readonly CutRow[], table: Table): Body {
  const body = table.separator === CHARACTERS ? characterBody(cutting, rows) : tableBody(cutting, rows, table);
  if (body.labels > 0) cutting.notes.push(formatsMessage('usedLabels'));
  return body;
}
