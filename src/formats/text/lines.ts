import { MARKERS, SPARE_WALLS } from '../legend/alphabet.ts';
import { BLANK, CHARACTERS, SPACES, SYMBOL, textOfCode, WORD } from '../symbols.ts';
import type { Cutting } from './cutting.ts';
import { separatorOf } from './separator.ts';
import { linesOf, type Span, textOf, trimmed } from './spans.ts';
import { MAX_CELLS, Tokenizer } from './tokenizer.ts';

/** `text` is a line that cannot be a row. */
export interface Line extends Span {
  kind: 'row' | 'blank' | 'text';
}

const FENCE = /^\s*(?:```|(?:"""|'''|[`'"\])}])[`'"\])};]*\s*$)/;
const UNDERLINE = /^\s*(?:-{3,}|={3,}|~{3,})\s*$/;
const REMARK =
  /^(?:# )?\d{4}[-/]\d\d?[-/]\d|^# \d+ ?[x×] ?\d+\s*$|^\s*\/\/ |^; [^;]*$|^sep=.$|^P[12]$|^[Ww]eights$|^(?:\p{Cc}\[[\d;]*[A-Za-z])+$/u;
const VALUES = /^(?:inf(?:inity)?|true|false|none|null|nan)$/i;
/** Enough of a line to tell prose by. */
const SAMPLE_LENGTH = 400;

/** Returns a test for a line with words in it, as opposed to letters that are cells. */
function wordTest(names: readonly string[]): (line: string) => boolean {
  const cells = `${MARKERS}${SPARE_WALLS}Oo${names.filter((name) => !/\p{Ll}{3}/u.test(name)).join('')}`;
  const values = new Set(names.flatMap((name) => name.split(',')));
  const isWord = (word: string): boolean =>
    !VALUES.test(word) &&
    !values.has(word) &&
    [...word].some((letter) => letter !== word[0]) &&
    [...word].some((letter) => !cells.includes(letter));
  return (line) =>
    REMARK.test(line) || /^\s*\p{L} ?[=:] ?\d/u.test(line) || (line.match(/\p{L}{2,}/gu)?.some(isWord) ?? false);
}

/** A line without the quotes that open or close a string of several lines on it. */
function withoutQuotes(text: string, span: Span): Span {
  const line = textOf(text, span);
  const opening = /^[\w .:]{1,60}= ?(?:"""|'''|`)(?=[^\s\\])/.exec(line)?.[0].length ?? 0;
  const closing = /(?<=[^\s`'"=(] ?)(?<!= ?)(?:"""|'''|`)[;)]?$/.exec(line.slice(-8))?.[0].length ?? 0;
  return { from: span.from + opening, to: Math.max(span.from + opening, span.to - closing) };
}

/** Whether two lines with words are alike as rows are: solid and as long, or made of the same few words. */
function areAlike(a: string, b: string): boolean {
  if (a.length === b.length && !/[\s:=]/.test(a + b)) return true;
  const [first, second] = [a, b].map((line) => line.slice(0, SAMPLE_LENGTH).split(/[\s,;|]+/));
  const isLong = a.length > SAMPLE_LENGTH && /^\w+[,;\t]/.test(a);
  const isSameCount = first.length === second.length || isLong;
  return first.length > 1 && isSameCount && new Set([...first, ...second]).size <= first.length + Number(a !== b) - 1;
}

/** Returns a test for whether a line with words has the shape of the row beside it, or is mostly made of cells. */
function shapeTest({ text, names, purpose }: Cutting, rows: readonly Line[]): (line: Line, row: Line) => boolean {
  const separator = separatorOf(text, rows, names);
  const tokenizer = new Tokenizer(text, separator);
  const extent = (codes: Int32Array): number => codes.findLastIndex((code) => code !== BLANK) + 1;
  const step = Math.ceil(rows.length / 64);
  const used = new Set<number>();
  for (let at = 0; at < rows.length; at += step) for (const code of tokenizer.cut(rows[at])) used.add(code);
  const symbols = [...used].map((code) => textOfCode(code, tokenizer.words));
  const hasDigits = [...used].filter((code) => code < SYMBOL).length * 2 > used.size;
  const isCell = (code: number): boolean => used.has(code) || (hasDigits && code < SYMBOL);
  return (line, row) => {
    const content = textOf(text, line);
    if (line.to - line.from > Math.max(MAX_CELLS - 1, 2 * (row.to - row.from)) || REMARK.test(content)) return false;
    const isComment =
      /^# \p{L}{3}/u.test(content) && (separator === SPACES ? !/\d/.test(content) : !content.includes(separator));
    if (separator !== CHARACTERS && (UNDERLINE.test(content) || isComment)) return false;
    if (content.length >= MAX_CELLS && /\p{L}{2} \p{L}{2}/u.test(content.slice(0, SAMPLE_LENGTH))) return false;
    const [own, other] = [line, row].map((one) => tokenizer.cut(separator === CHARACTERS ? trimmed(text, one) : one));
    const filled = own.filter((code) => code !== BLANK);
    const cells = filled.filter(isCell).length;
    if (purpose === 'answer' && cells === 0 && /\p{Ll}{3}/u.test(content) && separator === CHARACTERS) return false;
    if (separator !== CHARACTERS) {
      // A data frame has no heading over its labels.
      const isOverLabels =
        separator === SPACES && content.startsWith(' ') && own.length === other.length - 1 && line.from < row.from;
      const isAsWide = extent(own) === extent(other) || extent(own) === other.length || (isOverLabels && other[0] <= 1);
      const isTitle = filled.length === 1 && filled[0] >= WORD && own.length > 1;
      return (isAsWide && !isTitle) || cells * 2 > filled.length;
    }
    const isAsWide = own.length === other.length || (content.length === row.to - row.from && cells > 0);
    if (isAsWide || cells * 3 >= filled.length * 2) return true;
    if (UNDERLINE.test(content)) return symbols.includes('|') || content.length === row.to - row.from;
    const ends = [own.subarray(0, other.length), own.subarray(-other.length)];
    return other.length > 2 && own.length > other.length && ends.some((end) => end.every(isCell));
  };
}

/** Splits a text into lines, and sets apart those that cannot be rows: they have words, and not a row's shape. */
export function classifyLines(cutting: Cutting): Line[] {
  const { text, names } = cutting;
  const hasWords = wordTest(names);
  const doubtful = new Set<Line>();
  const lines = linesOf(text).map((whole): Line => {
    if (trimmed(text, whole).from === whole.to) return { kind: 'blank', ...whole };
    const span = withoutQuotes(text, whole);
    const sample = text.slice(span.from, Math.min(span.to, span.from + SAMPLE_LENGTH));
    if (FENCE.test(sample)) return { kind: 'text', ...whole };
    const line: Line = { kind: hasWords(sample) || UNDERLINE.test(sample) ? 'text' : 'row', ...span };
    if (line.kind === 'text') doubtful.add(line);
    return line;
  });
  if (doubtful.size === 0) return lines;

  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    if (!doubtful.has(line) || !doubtful.has(next)) continue;
    const [a, b] = [textOf(text, line), textOf(text, next)];
    if (UNDERLINE.test(b) && !UNDERLINE.test(a) && line.kind === 'text' && /[ \p{Ll}\p{Lo}]/u.test(a)) {
      if (!text.includes(b.trim()[0], next.to)) doubtful.delete(next);
    } else if (areAlike(a, b)) line.kind = next.kind = 'row';
  }
  const rows = lines.filter(({ kind }) => kind === 'row');
  if (rows.length === 0) return lines;
  const isRowShaped = shapeTest(cutting, rows);
  for (const order of [lines, lines.toReversed()]) {
    for (const [at, line] of order.entries()) {
      const beside = order[at - 1];
      if (line.kind === 'text' && beside?.kind === 'row' && doubtful.has(line) && isRowShaped(line, beside)) {
        line.kind = 'row';
      }
    }
  }
  return lines;
}
