import { MAX_SIDE, MAX_WEIGHT } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { BLANK, CHARACTERS, numberIn, SYMBOL, symbolCode, WORD } from '../symbols.ts';
import { errorAt, type Span } from './spans.ts';

/** Leaves room for an indent or a spreadsheet's empty columns beside the widest map. */
export const MAX_CELLS = 5 * MAX_SIDE;
const MAX_REMEMBERED_WORDS = 0x20000;
const [TAB, SPACE, DOUBLE_QUOTE, QUOTE, ZERO] = [9, 32, 34, 39, 48];
const [FIRST_SURROGATE, VARIATION_SELECTOR] = [0xd800, 0xfe0f];
const ASCII_CODES = Int32Array.from({ length: 128 }, (_, code) => symbolCode(String.fromCharCode(code)));

/** Cuts rows into cells. It is not a CSV parser because it keeps each cell's offsets and makes no string for it. */
export class Tokenizer {
  /** The text of each `WORD` code. */
  readonly words: string[] = [];
  private starts = new Int32Array(0);
  private ends = new Int32Array(0);
  private codes = new Int32Array(0);
  /** Where the last row cut begins, if each of its cells is one code unit; otherwise -1. */
  private plainFrom = -1;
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
    const room = Math.min(row.to - row.from, MAX_CELLS) + 1;
    if (room > this.codes.length) [this.starts, this.ends, this.codes] = [0, 0, 0].map(() => new Int32Array(room));
    const count = this.separator === CHARACTERS ? this.cutCharacters(row) : this.cutSeparated(row);
    if (count > MAX_CELLS) throw errorAt(this.text, row.from, formatsMessage('tooWide', MAX_SIDE));
    return this.codes.slice(0, count);
  }

  /** Where a cell of the last row cut lies, without its quotes and padding. */
  spanOf(cell: number): Span {
    const from = this.plainFrom < 0 ? this.starts[cell] : this.plainFrom + cell;
    return { from, to: this.plainFrom < 0 ? this.ends[cell] : from + 1 };
  }

  private cutCharacters({ from, to }: Span): number {
    const { text, codes } = this;
    let count = to - from;
    if (count > MAX_CELLS) return count;
    let allBits = 0;
    for (let cell = 0; cell < count; cell++) {
      const code = text.charCodeAt(from + cell);
      allBits |= code;
      codes[cell] = code < 128 ? ASCII_CODES[code] : SYMBOL + code;
    }
    this.plainFrom = from;
    if (allBits >= FIRST_SURROGATE) count = this.cutEmoji({ from, to });
    // A tab may indent a row or trail it, but within one its width is unknown.
    const isBlank = (cell: number): boolean => codes[cell] === BLANK || codes[cell] === SYMBOL + TAB;
    for (let cell = 0; cell < count && isBlank(cell); cell++) codes[cell] = BLANK;
    for (let cell = count - 1; cell >= 0 && isBlank(cell); cell--) codes[cell] = BLANK;
    return count;
  }

  /** For rows in which a character may take two code units, or be followed by a variation selector. */
  private cutEmoji({ from, to }: Span): number {
    const { text, codes, starts, ends } = this;
    let count = 0;
    this.plainFrom = -1;
    for (let at = from; at < to; count++) {
      starts[count] = at;
      at += (text.codePointAt(at) as number) > 0xffff ? 2 : 1;
      codes[count] = this.codeOf(starts[count], at);
      if (text.charCodeAt(at) === VARIATION_SELECTOR) at++;
      ends[count] = at;
    }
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
      const isQuotedCharacter =
        (code === DOUBLE_QUOTE || code === QUOTE) &&
        at + 3 < to &&
        text.charCodeAt(at + 2) === code &&
        text.charCodeAt(at + 3) === separator;
      if (isQuotedCharacter) {
        codes[count] = this.codeOf(at + 1, at + 2);
        starts[count] = at + 1;
        ends[count++] = at + 2;
        at += 3;
        continue;
      }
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
    if (end - start === 1) return first < 128 ? ASCII_CODES[first] : SYMBOL + first;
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
