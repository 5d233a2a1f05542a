import { anyOf, WALLS } from '../legend/alphabet.ts';
import { BLANK, CHARACTERS, SPACES } from '../symbols.ts';
import { isFewNumbers, MAX_HEADER_LINES, numbersIn, readingsOf } from './header.ts';
import type { Line } from './lines.ts';
import { separatorOf } from './separator.ts';
import { commonest, textOf } from './spans.ts';
import { Tokenizer } from './tokenizer.ts';

/** The lines of one map. */
export interface Block {
  readonly header: readonly Line[];
  /** With any blank lines among and around them. */
  readonly rows: readonly Line[];
  /** Its header gives the size of exactly these rows, so none of them is in doubt. */
  readonly isSized: boolean;
}

const SAMPLE_ROWS = 12;
/** A count of cases, the size, both ends and one more. Any longer header has taken in the rows of a small table. */
const MOST_HEADER_NUMBERS = 8;
const SOLID_WALL = new RegExp(`^\\s*${anyOf(WALLS).source}{3,}\\s*$`);

function isFilled({ kind }: Line): boolean {
  return kind === 'row';
}

/** How a map's rows are written. */
interface Shape {
  readonly separator: string;
  readonly width: number;
  /** Whether a line of numbers could be one of them. */
  isRow(line: Line): boolean;
  /** Whether they could be this many cells wide. */
  fits(width: number): boolean;
}

function shapeOf(text: string, rows: readonly Line[], names: readonly string[]): Shape {
  const sample = rows.filter(isFilled).slice(0, SAMPLE_ROWS);
  const separator = separatorOf(text, sample, names);
  const tokenizer = new Tokenizer(text, separator);
  const widthOf = (line: Line): number => {
    const codes = tokenizer.cut(line);
    const first = separator === CHARACTERS ? codes.findIndex((code) => code !== BLANK) : 0;
    return codes.findLastIndex((code) => code !== BLANK) + 1 - first;
  };
  const widths = sample.map(widthOf);
  const width = widths.length > 0 ? commonest(widths.toReversed()) : 0;
  const hasSpacedDigits = sample.some((line) => /\d {3}|\d{3} /.test(textOf(text, line)));
  const isRow = (line: Line): boolean => {
    const content = textOf(text, line);
    if (separator === CHARACTERS && /\d\D+\d/.test(content)) return hasSpacedDigits && content.length >= width;
    const isPadded = separator > SPACES && content.includes(separator) && /[^\d\s,;]/.test(textOf(text, sample[0]));
    return widthOf(line) === width || (isPadded && tokenizer.cut(line).length === tokenizer.cut(sample[0]).length);
  };
  const fits = (wanted: number): boolean =>
    Math.max(...widths) === wanted || sample.some((line) => tokenizer.cut(line).length === wanted);
  return { separator, width, isRow, fits };
}

/** The map at `at`, if a header there gives the size of the rows that follow, and where it ends. */
function sizedAt(text: string, run: readonly Line[], at: number, names: readonly string[]): [Block, number] | null {
  const isNumbers = (line?: Line): boolean => line !== undefined && isFewNumbers(text, line);
  let count = 0;
  while (count < MAX_HEADER_LINES && isNumbers(run[at + count])) count++;
  for (; count > 0; count--) {
    const header = run.slice(at, at + count);
    if (numbersIn(text, header).length > MOST_HEADER_NUMBERS) continue;
    let first = at + count;
    while (first < run.length && run[first].to === run[first].from) first++;
    for (const { height, width, rest } of readingsOf(text, header)) {
      const next = run[first + height];
      if (height === 0 || first + height > run.length || (next && isFilled(next) && !isNumbers(next))) continue;
      const rows = run.slice(first, first + height);
      if (!rows.some(isFilled) || rows.some(({ from, to }) => from === to)) continue;
      const shape = shapeOf(text, rows, names);
      // Above a table two wide, a size looks like a row. Spreadsheets write no sizes, but contests do.
      const isContest =
        shape.separator === SPACES && shape.width === 2 && width === 2 && height > 1 && rest.length === 0;
      const after = run.slice(first + height, first + height + 3).find(isFilled);
      const isClosed =
        !after ||
        (isNumbers(after) ? !shape.isRow(after) : next.kind === 'blank' && !shape.fits(after.to - after.from));
      const isWhole = rows.every((line) => !isNumbers(line) || shape.isRow(line));
      const isHeader = isContest || !shape.isRow(header[count - 1]);
      const hasSize = width === undefined ? shape.width > 1 && (height > 1 || !after) : shape.fits(width);
      // Among numbers, an odd line is as likely a ragged row, so only a header as contests write it is trusted.
      const isPlain = numbersIn(text, header).length === 2 || (height > 1 && !/[,;]/.test(textOf(text, header[0])));
      if (isClosed && isWhole && isHeader && hasSize && (isPlain || !rows.every(isNumbers)))
        return [{ header, rows, isSized: true }, first + height];
    }
  }
  return null;
}

/** Splits rows at blank lines, if what lies on each side is a whole map. */
function splitAtBlanks(text: string, rows: readonly Line[], names: readonly string[]): (readonly Line[])[] {
  const parts: Line[][] = [[]];
  for (const line of rows) {
    if (isFilled(line) || line.to - line.from > 1) parts[parts.length - 1].push(line);
    else parts.push([]);
  }
  const filled = parts.filter((part) => part.some(isFilled));
  if (filled.length < 2 || filled.every((part) => part.length === 1)) return [rows];
  const textOfPart = (part: Line[]): string => text.slice(part[0].from, part[part.length - 1].to);
  const starts = filled.filter((part) => /[SsP]/.test(textOfPart(part))).length;
  const isWalled = (part: Line[]): boolean =>
    part.length > 2 && [part[0], part[part.length - 1]].every((line) => SOLID_WALL.test(textOf(text, line)));
  if (starts > 1 || filled.some(isWalled)) return filled;
  if (filled.some((part) => part.length < 2)) return [rows];
  const shapes = filled.map((part) => shapeOf(text, part, names));
  const hasBlankFloor = shapes.some(
    ({ separator }, at) => separator === CHARACTERS && / /.test(textOfPart(filled[at])),
  );
  const areOtherWidths = !hasBlankFloor && shapes.some(({ width }) => width !== shapes[0].width);
  const areAlike =
    starts === 0 && filled.every((part, at) => [filled[0].length, shapes[at].width].includes(part.length));
  return areOtherWidths || areAlike ? filled : [rows];
}

/** Rows with no size of their own, less the lines of numbers above and below that cannot be rows. */
function unsized(text: string, lines: readonly Line[], names: readonly string[]): Block {
  const filled = lines.filter(isFilled);
  const isNumbers = (line: Line): boolean => isFewNumbers(text, line);
  const body = filled.filter((line) => !isNumbers(line));
  const isMaze =
    (body.length > 1 || (body.length === 1 && !/\d/.test(textOf(text, body[0])))) &&
    separatorOf(text, body, names) === CHARACTERS;
  const shape = shapeOf(
    text,
    isMaze ? body : filled.length > SAMPLE_ROWS ? filled.slice(MAX_HEADER_LINES) : filled,
    names,
  );
  let first = 0;
  while (first < Math.min(MAX_HEADER_LINES, filled.length - 1) && isNumbers(filled[first])) {
    const numbers = numbersIn(text, [filled[first]]);
    const isHeading =
      numbers.length === shape.width - 1 && numbers.length > 1 && numbers.every((label, x) => label === numbers[0] + x);
    const isRuler = isMaze && numbers.length > 2 && numbers.every((label, x) => label === numbers[0] + x);
    if (shape.isRow(filled[first]) || ((isHeading || isRuler) && numbers[0] <= 1)) break;
    first++;
  }
  let end = filled.length;
  const isDigits = body.every((line) => /\d/.test(textOf(text, line)));
  const isTrailer = (line: Line): boolean =>
    isNumbers(line) && !shape.isRow(line) && (!isDigits || /\d\s+\d/.test(textOf(text, line)));
  while (isMaze && isTrailer(filled[end - 1])) end--;
  // A line as wide as the map stays a row, unless a solid wall has closed the map above it.
  const isAsWide = (line: Line): boolean => textOf(text, line).trim().length === shape.width;
  if (end < filled.length && isAsWide(filled[end]) && !SOLID_WALL.test(textOf(text, filled[end - 1]))) end++;
  const [from, to] = [filled[first - 1]?.to ?? -1, filled[end]?.from ?? Infinity];
  return {
    header: filled.slice(0, first),
    rows: lines.filter((line) => line.from > from && line.from < to),
    isSized: false,
  };
}

function blocksOfRun(text: string, run: readonly Line[], names: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let at = 0;
  for (;;) {
    let next = at;
    while (run[next]?.kind === 'blank') next++;
    // A count of cases may stand apart from the first one.
    const isCount =
      blocks.length === 0 && run[next + 1]?.kind === 'blank' && /^\s*\d{1,3}\s*$/.test(textOf(text, run[next]));
    const sized = sizedAt(text, run, next, names) ?? (isCount ? sizedAt(text, run, next + 2, names) : null);
    if (!sized) break;
    blocks.push(sized[0]);
    at = sized[1];
  }
  const rest = run.slice(at);
  const filled = rest.filter(isFilled);
  if (filled.length === 0 || (blocks.length > 0 && filled.every((line) => isFewNumbers(text, line)))) return blocks;
  const { header, rows } = unsized(text, rest, names);
  const parts = splitAtBlanks(text, rows, names);
  if (parts.length === 1) return [...blocks, { header, rows, isSized: false }];
  return [...blocks, ...parts.map((part) => unsized(text, part, names))];
}

/** The maps of a text, in order. Lines of text part them, and so do headers and some blank lines. */
export function findBlocks(text: string, lines: readonly Line[], names: readonly string[]): Block[] {
  const runs: Line[][] = [[]];
  for (const line of lines) line.kind === 'text' ? runs.push([]) : runs[runs.length - 1].push(line);
  const hasCells = (line: Line): boolean => /[^\s,;"]/.test(textOf(text, line));
  const blocks = runs.filter((run) => run.some(hasCells)).flatMap((run) => blocksOfRun(text, run, names));
  if (blocks.length < 2) return blocks;
  // A few numbers apart from the map, such as the expected output, are no map unless they could be its rows.
  const bulk = ({ rows }: Block): number => rows.reduce((sum, { from, to }) => sum + to - from, 0);
  const largest = blocks.reduce((best, block) => (bulk(block) > bulk(best) ? block : best));
  const { isRow } = shapeOf(text, largest.rows, names);
  const isTable = largest.rows.some((line) => isFewNumbers(text, line) || !/[^\d\s,;]/.test(textOf(text, line) || '#'));
  const isMap = (block: Block): boolean => {
    const filled = block.rows.filter(isFilled);
    const hasRow = filled.some((line) => !isFewNumbers(text, line) || isRow(line));
    return block === largest || block.isSized || hasRow || (isTable && filled.length > 1);
  };
  return blocks.filter(isMap);
}
