import { MAX_SIDE, MAX_WEIGHT } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { errorAt, type Span } from './spans.ts';

/**
 * A cell's code, before it has a meaning: a weight stands for itself, `SYMBOL` plus a character's code for that
 * character, and `WORD` plus an index for any longer text.
 */
export const SYMBOL = 0x10000;
export const WORD = 0x20000;
export const BLANK = SYMBOL + 32;

/** Each character is a cell. */
export const CHARACTERS = '';
/** Cells lie between runs of spaces. Any other separator is one character, and cells between two may be empty. */
export const SPACES = ' ';

/** Leaves room for an indent or a spreadsheet's empty columns beside the widest map. */
const MAX_CELLS = 5 * MAX_SIDE;
const MAX_REMEMBERED_WORDS = 0x20000;
const [TAB, SPACE, DOUBLE_QUOTE, QUOTE, ZERO] = [9, 32, 34, 39, 48];

export function symbolCode(character: string): number {
  return SYMBOL + character.charCodeAt(0);
}

/** The number that text such as `+7`, `7.0`, `7,00` or `7e0` stands for. NaN if none, or if it is ambiguous. */
export function numberIn(word: string): number {
  const isNumber = /^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word);
  return isNumber && !mayBeGrouped(word) ? Number(word.replace(',', '.')) : Number.NaN;
}

export function mayBeGrouped(word: string): boolean {
  return /^[1-9]\d{0,2}(,\d{3}|\.000)$/.test(word);
}

/** Cuts rows into cells. It is not a CSV parser because it keeps each cell's offsets and makes no string for it. */
export class Cutter {
  /** The text of each `WORD` code. */
  readonly words: string[] = [];
  /** Where each cell of the last row cut begins and ends, without its quotes and padding. */
  readonly starts = new Int32Array(MAX_CELLS);
  readonly ends = new Int32Array(MAX_CELLS);
  private readonly codes = new Int32Array(MAX_CELLS);
  private readonly codeOfWord = new Map<string, number>();
  private readonly text: string;
  private readonly separator: string;
  private readonly keepsEveryWord: boolean;

  constructor(text: string, separator: string, keepsEveryWord = false) {
    this.keepsEveryWord = keepsEveryWord;
    this.text = text;
    this.separator = separator;
  }

  /** The codes of a row's cells. */
  cut(row: Span): Int32Array {
    const count = this.separator === CHARACTERS ? this.cutCharacters(row) : this.cutSeparated(row);
    if (count > MAX_CELLS) throw errorAt(this.text, row.from, formatsMessage('tooWide', MAX_SIDE));
    return this.codes.slice(0, count);
  }

  private cutCharacters({ from, to }: Span): number {
    const { text, codes, starts, ends } = this;
    const count = to - from;
    if (count > MAX_CELLS) return count;
    for (let cell = 0; cell < count; cell++) {
      const code = text.charCodeAt(from + cell);
      codes[cell] = (code - ZERO) >>> 0 <= 9 ? code - ZERO : SYMBOL + code;
      starts[cell] = from + cell;
      ends[cell] = from + cell + 1;
    }
    // A tab may indent a row or trail it, but within one its width is unknown.
    const isBlank = (cell: number): boolean => codes[cell] === BLANK || codes[cell] === SYMBOL + TAB;
    for (let cell = 0; cell < count && isBlank(cell); cell++) codes[cell] = BLANK;
    for (let cell = count - 1; cell >= 0 && isBlank(cell); cell--) codes[cell] = BLANK;
    return count;
  }

  private cutSeparated({ from, to }: Span): number {
    const { text, codes, starts, ends } = this;
    const separator = this.separator.charCodeAt(0);
    const bySpaces = separator === SPACE;
    let count = 0;
    for (let at = from; at <= to && count <= MAX_CELLS; at++) {
      let code = text.charCodeAt(at);
      while (at < to && code <= SPACE && (bySpaces || code !== separator)) code = text.charCodeAt(++at);
      if (bySpaces && at === to) break;
      let start = at;
      let value = 0;
      for (; at < to && (code - ZERO) >>> 0 <= 9 && value <= MAX_WEIGHT; code = text.charCodeAt(++at)) {
        value = value * 10 + code - ZERO;
      }
      let end = at;
      if (at === start || value > MAX_WEIGHT || (at < to && code !== separator)) {
        const quote = at === start && (code === DOUBLE_QUOTE || code === QUOTE) ? code : -1;
        if (quote >= 0)
          do code = text.charCodeAt(++at);
          while (at < to && code !== quote);
        while (at < to && (bySpaces ? code > SPACE : code !== separator)) code = text.charCodeAt(++at);
        end = at;
        while (end > start && text.charCodeAt(end - 1) <= SPACE) end--;
        if (end - start >= 2 && text.charCodeAt(end - 1) === quote) [start, end] = [start + 1, end - 1];
        value = this.codeOf(start, end);
      }
      codes[count] = value;
      starts[count] = start;
      ends[count++] = end;
    }
    return count;
  }

  private codeOf(start: number, end: number): number {
    if (end === start) return BLANK;
    const first = this.text.charCodeAt(start);
    if (end - start === 1) return (first - ZERO) >>> 0 <= 9 ? first - ZERO : SYMBOL + first;
    const word = this.text.slice(start, end).trim();
    if (word.length <= 1 && !/\d/.test(word)) return symbolCode(word || ' ');
    const known = this.codeOfWord.get(word);
    if (known !== undefined) return known;
    const number = numberIn(word);
    const isWeight = Number.isInteger(number) && number >= 0 && number <= MAX_WEIGHT;
    // So many different words cannot be a map, and the first of them will be refused.
    if (!isWeight && (this.keepsEveryWord || this.words.length < MAX_REMEMBERED_WORDS)) this.words.push(word);
    const code = isWeight ? number : WORD + this.words.length - 1;
    if (this.codeOfWord.size < MAX_REMEMBERED_WORDS) this.codeOfWord.set(word, code);
    return code;
  }
}
