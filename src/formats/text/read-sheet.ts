import type { Message } from '../../base/message.ts';
import { MAX_SIDE } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { findBlock, isBlankLine } from './block.ts';
import { BLANK, CHARACTERS, Cutter, SPACES, SYMBOL } from './cells.ts';
import { isDrawing, readDrawing } from './drawing.ts';
import { assertHeaderFits, splitHeader } from './header.ts';
import { findLiteral } from './literal.ts';
import { type CutRow, type Frame, findFrame } from './margins.ts';
import { separatorOf } from './separator.ts';
import type { Sheet } from './sheet.ts';
import { errorAt, placeOf, type Span, textOf } from './spans.ts';

interface SheetOptions {
  /** The characters the user called walls, or ''. */
  readonly namedWalls: string;
  /** A piece of a map: it has no header, and its blanks are floor. */
  readonly isFragment?: boolean;
  /** For a table of distances, where any number of cells may be too large or too fine to be weights. */
  readonly keepsEveryWord?: boolean;
}

function countsUp(codes: ArrayLike<number>): boolean {
  return codes.length > 1 && codes[0] <= 1 && Array.from(codes).every((code, at) => code === codes[0] + at);
}

/** The words of the line just above a row, if that line begins with an empty cell and has no other. */
function headingsAbove(text: string, { from }: Span, separator: string): string[] {
  const line =
    text
      .slice(0, from)
      .trimEnd()
      .split(/[\r\n]/)
      .at(-1) ?? '';
  const [corner, ...headings] = line.replaceAll('"', '').split(separator === SPACES ? / +/ : separator);
  return corner === '' && !headings.includes('') ? headings : [];
}

/** Drops the row and column of labels that data frames print, known by the empty corner between them. */
function withoutLabels(text: string, rows: readonly CutRow[], separator: string, notes: Message[]): readonly CutRow[] {
  const filled = rows.filter(({ codes }) => codes.some((code) => code !== BLANK));
  const [top, ...rest] = filled;
  const withoutIndices = (indexed: CutRow[]): CutRow[] => {
    notes.push(formatsMessage('usedLabels'));
    return indexed.map((row) => ({ ...row, codes: row.codes.fill(BLANK, 0, 1) }));
  };
  const isIndexed = (indexed: CutRow[], columns: number): boolean =>
    indexed.every(({ codes }) => codes.length === columns + 1) && countsUp(indexed.map(({ codes }) => codes[0]));
  // Headings in words have been set aside already, as a title would be.
  if (top?.codes.length > 1 && isIndexed(filled, headingsAbove(text, top, separator).length))
    return withoutIndices(filled);
  if (rest.length < 2) return rows;
  const labels = top.codes[0] === BLANK ? top.codes.subarray(1) : top.codes;
  if (countsUp(labels) && isIndexed(rest, labels.length)) return withoutIndices(rest);
  if (top.codes.length > 3 && countsUp(top.codes)) notes.push(formatsMessage('countingRow'));
  return rows;
}

/** Whether a space follows every character of a maze whose floor is spaces too, as its top wall shows. */
function isSpread({ width, rows }: Frame): boolean {
  if (width < 5 || width % 2 === 0 || rows.length < 3) return false;
  const blanks = (y: number, parity: number): number =>
    rows[y].codes.subarray(rows[y].skip).filter((code, x) => x % 2 === parity && code === BLANK).length;
  const isWall = (y: number): boolean => rows[y].codes.length - rows[y].skip >= width && blanks(y, 0) <= 1;
  const hasEmptyOddColumns = ({ codes, skip }: Frame['rows'][number]): boolean =>
    codes.subarray(skip).every((code, x) => x % 2 === 0 || code === BLANK);
  return (
    rows.every(hasEmptyOddColumns) && isWall(0) && isWall(rows.length - 1) && rows[0].codes[rows[0].skip] >= SYMBOL
  );
}

/** Finds the block of rows in folded text and splits it into cells. */
export function readSheet(source: string, options: SheetOptions, notes: Message[]): Sheet {
  const { namedWalls, isFragment = false, keepsEveryWord } = options;
  const literal = findLiteral(source);
  const text = literal?.text ?? source;
  const block = literal?.rows ?? findBlock(text, namedWalls, notes);
  const { header, rows: lines } =
    literal || isFragment ? { header: null, rows: block } : splitHeader(text, block, namedWalls);

  const isFilled = (line: Span): boolean => !isBlankLine(textOf(text, line));
  const filled = lines.filter(isFilled);
  if (filled.length === 0) throw errorAt(text, lines[0].from, formatsMessage('noMap'));
  if (!namedWalls && isDrawing(text, filled)) return readDrawing(text, filled, notes);
  const isRule = (line: Span): boolean => !namedWalls && /^\s*\+[-=+]+\+\s*$/.test(textOf(text, line));
  const rows = filled.some(isRule) && !filled.every(isRule) ? filled.filter((line) => !isRule(line)) : lines;
  const content = rows.filter(isFilled);
  if (content.length > MAX_SIDE + 1) throw errorAt(text, content[MAX_SIDE].from, formatsMessage('tooTall', MAX_SIDE));

  const separator = separatorOf(text, content, namedWalls);
  const cutter = new Cutter(text, separator, keepsEveryWord);
  const cut = rows.map((row) => {
    const codes = cutter.cut(row);
    return { from: row.from, to: row.to, codes: isFilled(row) ? codes : codes.fill(BLANK) };
  });
  const unlabelled = separator === CHARACTERS || isFragment ? cut : withoutLabels(text, cut, separator, notes);
  const frame = findFrame(unlabelled, { text, separator, namedWalls, isFragment, notes });
  const spread = separator === CHARACTERS && isSpread(frame);
  const width = spread ? (frame.width + 1) / 2 : frame.width;
  if (width > MAX_SIDE) throw errorAt(text, content[0].from, formatsMessage('tooWide', MAX_SIDE));
  const height = frame.rows.length;
  if (header) {
    assertHeaderFits(text, header, { width, height });
    notes.push(formatsMessage('usedSizeHeader', placeOf(text, header.from).line));
  }

  const layout = {
    text,
    separator,
    rows: frame.rows.map(({ from, to, skip }) => ({ from, to, skip })),
    columns: spread ? Array.from({ length: width }, (_, x) => 2 * x) : undefined,
  };
  const cells = frame.rows.map(({ codes, skip }) => {
    const row = codes.subarray(skip, skip + frame.width);
    return spread ? row.filter((_, x) => x % 2 === 0) : row;
  });
  return { width, height, rows: cells, words: cutter.words, layout, header, isDrawing: false };
}
