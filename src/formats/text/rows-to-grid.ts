import { MAX_SIDE } from '../../grid/map.ts';
import { MARKERS } from '../legend/alphabet.ts';
import { formatsMessage } from '../messages.ts';
import { BLANK, CHARACTERS, SPACES, SYMBOL, type SymbolGrid, symbolCode, type TextLayout } from '../symbols.ts';
import { account, type CutRow, type Cutting } from './cutting.ts';
import { type Frame, type Framing, findFrame } from './frame.ts';
import { numbersIn } from './header.ts';
import { bodyOf } from './headings.ts';
import { isTableRule } from './separator.ts';
import { errorAt, type Span, textOf, trimmed } from './spans.ts';
import { Tokenizer } from './tokenizer.ts';

export interface TextGrid extends SymbolGrid {
  readonly layout: TextLayout;
}

interface RowOptions extends Framing {
  readonly hasWeights: boolean;
}

/** The rows of a table with bars, without its rules and outer bars. */
function insideBars(cutting: Cutting, lines: readonly Span[]): { rows: Span[]; isMarkdown: boolean } {
  const { text } = cutting;
  const filled = lines.map((line) => trimmed(text, line)).filter(({ from, to }) => to > from);
  const second = filled[1] ? textOf(text, filled[1]) : '';
  const isMarkdown = !isTableRule(textOf(text, filled[0])) && /^\|(?: ?:?-+:? ?\|)+$|^[-: ]{3,}\|[-:| ]+$/.test(second);
  const rows = filled.filter((line, at) => !(isMarkdown && at === 1) && !isTableRule(textOf(text, line)));
  const kept = new Set(rows);
  account(
    cutting,
    filled.filter((line) => !kept.has(line)),
    'between',
  );
  const hasOuterBars = rows.every(({ from, to }) => text[from] === '|' && text[to - 1] === '|' && to - from > 1);
  const hasRule = rows.length < filled.length;
  // With no rule, bars at both ends of every row are a frame if they are padded as the others are, or nothing is empty.
  const isFramed = hasOuterBars && (hasRule || rows.every((row) => !textOf(text, row).includes('||')));
  return { rows: isFramed ? rows.map(({ from, to }) => ({ from: from + 1, to: to - 1 })) : rows, isMarkdown };
}

/** Refuses a first or last line that is as wide as the map but more likely something else. */
function assertEdges({ text, names }: Cutting, { rows }: Frame, separator: string): void {
  if (rows.length < 3) return;
  const [top, bottom] = [rows[0], rows[rows.length - 1]];
  if (separator === SPACES && top.codes.length === 3) {
    const [height, width] = [rows.length - 1, top.codes.length];
    const [first, second] = numbersIn(text, [top]);
    const isSize = first === height && second === width;
    if (isSize && top.codes.every((code) => code < SYMBOL))
      throw errorAt(text, top.from, formatsMessage('doubtfulHeader'));
  }
  if (separator !== CHARACTERS) return;
  for (const edge of [top, bottom]) {
    const line = textOf(text, edge).trim();
    if (line.length > 200) continue;
    const others = edge === top ? text.slice(rows[1].from, bottom.to) : text.slice(top.from, rows[rows.length - 2].to);
    const isForeign = (character: string): boolean =>
      !others.includes(character) && !`${MARKERS}${names.join('')}`.includes(character);
    const isWords = /\p{L}\p{Ll}{2}/u.test(line) && new Set(line.match(/\p{L}/gu)?.filter(isForeign)).size > 1;
    const isNumbers = /^\d+( \d+)+$/.test(line) && !/\d/.test(others);
    if ((isWords && !/\p{Ll}{3}/u.test(others)) || isNumbers)
      throw errorAt(text, edge.from, formatsMessage('doubtfulLine'));
  }
}

/** Which cells stand for the columns, if each tile takes two characters: a symbol and a space, or two blocks. */
function pairedColumns({ width, rows }: Frame): number[] | undefined {
  if (width < 5 || rows.length < 3 || rows[0].codes[rows[0].skip] < SYMBOL) return undefined;
  const everyPair = (test: (left: number, right: number) => boolean): boolean =>
    rows.every(({ codes, skip }) => {
      for (let x = skip; x < codes.length; x += 2) if (!test(codes[x], codes[x + 1] ?? BLANK)) return false;
      return true;
    });
  const isWall = ({ codes, skip }: Frame['rows'][number]): boolean =>
    codes.length - skip >= width &&
    codes.subarray(skip, skip + width).filter((code) => code === BLANK).length <= width / 2 + 1;
  const block = symbolCode('█');
  const isSpread = everyPair((_, right) => right === BLANK) && isWall(rows[0]) && isWall(rows[rows.length - 1]);
  const isDoubled =
    rows[0].codes[rows[0].skip] === block &&
    everyPair((left, right) => left === right || (left !== block && right === BLANK));
  return isSpread || isDoubled ? Array.from({ length: Math.ceil(width / 2) }, (_, x) => 2 * x) : undefined;
}

/** Cuts the lines of one map into a rectangle of symbols, and accounts for each of them. */
export function rowsToGrid(cutting: Cutting, lines: readonly Span[], options: RowOptions): TextGrid {
  const { text, purpose } = cutting;
  const { separator, isExact, hasWeights } = options;
  const { rows: spans, isMarkdown } =
    separator === '|' ? insideBars(cutting, lines) : { rows: lines, isMarkdown: false };
  const filled = spans.filter(({ from, to }) => to - from > 0);
  if (filled.length > 2 * MAX_SIDE + 2) throw errorAt(text, filled[MAX_SIDE].from, formatsMessage('tooTall', MAX_SIDE));

  const tokenizer = new Tokenizer(text, separator, purpose === 'answer');
  const cut = spans.map(({ from, to }): CutRow => ({ from, to, codes: tokenizer.cut({ from, to }) }));
  const { words } = tokenizer;
  const hasCells = cut.some(({ codes }) => codes.some((code) => code !== BLANK));
  const mayHaveHeadings = hasCells && !isExact && purpose !== 'fragment';
  const { rows, labels } = mayHaveHeadings
    ? bodyOf(cutting, cut, { separator, words, isMarkdown, hasWeights })
    : { rows: cut, labels: 0 };
  const unlabelled = rows.map((row) => ({ ...row, codes: row.codes.subarray(labels) }));
  const hasTitle = options.hasTitle && rows.length === cut.length;
  const frame = findFrame(unlabelled, cutting, { ...options, hasTitle, isExact: isExact || isMarkdown });
  account(cutting, frame.rows, 'row');
  if (frame.rows.length > MAX_SIDE) throw errorAt(text, frame.rows[MAX_SIDE].from, formatsMessage('tooTall', MAX_SIDE));
  if (purpose === 'map' && !isExact) assertEdges(cutting, frame, separator);

  const columns = separator === CHARACTERS ? pairedColumns(frame) : undefined;
  const width = columns?.length ?? frame.width;
  if (width > MAX_SIDE) throw errorAt(text, frame.rows[0].from, formatsMessage('tooWide', MAX_SIDE));
  if (columns) cutting.notes.push(formatsMessage('usedPairs'));
  const layout = {
    text,
    separator,
    rows: frame.rows.map(({ from, to, skip }) => ({ from, to, skip: skip + labels })),
    columns,
  };
  const cells = frame.rows.map(({ codes, skip }) => {
    const row = codes.subarray(skip, skip + frame.width);
    if (!columns) return row;
    const halved = new Int32Array((row.length + 1) >> 1);
    for (let x = 0; x < halved.length; x++) halved[x] = row[2 * x];
    return halved;
  });
  return { width, height: cells.length, rows: cells, words, layout };
}
