import type { Size } from '../grid/map.ts';
import type { Meaning } from './findings.ts';
import type { Span } from './text/spans.ts';

/**
 * A cell's code, before it has a meaning: a whole number up to the largest weight stands for itself, `SYMBOL` plus a
 * character's code for that character, and `WORD` plus an index for any longer text.
 */
export const SYMBOL = 0x10000;
export const WORD = 0x20000;
export const BLANK = SYMBOL + 32;

/** Each character is a cell. */
export const CHARACTERS = '';
/** Cells lie between runs of spaces. Any other separator is one character, and cells between two may be empty. */
export const SPACES = ' ';

/** Where the cells of a map lie in its text. */
export interface TextLayout {
  /** The text with lookalikes folded and comments blanked. Its offsets are those of the original. */
  readonly text: string;
  readonly separator: string;
  /** Each row's text, and how many of the cells cut from it come before the map. */
  readonly rows: readonly (Span & { readonly skip: number })[];
  /** Which of the remaining cells stands for each column, where that is not simply every one. */
  readonly columns?: readonly number[];
}

/** A rectangle of cells that have been found and cut apart, but have no meaning yet. */
export interface SymbolGrid extends Size {
  /** The cells' codes. A short row ends in blanks. */
  readonly rows: readonly Int32Array[];
  readonly words: readonly string[];
  /** Missing if the cells were not text. */
  readonly layout?: TextLayout;
  /** For a format with symbols of its own: their meanings, in place of the usual ones. */
  readonly meaningOf?: (symbol: string) => Meaning | undefined;
}

export function symbolCode(character: string): number {
  return character >= '0' && character <= '9' ? Number(character) : SYMBOL + character.charCodeAt(0);
}

export function textOfCode(code: number, words: readonly string[]): string {
  return code < SYMBOL ? String(code) : code < WORD ? String.fromCharCode(code - SYMBOL) : words[code - WORD];
}

/** The number that text such as `+7`, `7.0`, `7,00` or `7e0` stands for. NaN if none, or if it is ambiguous. */
export function numberIn(word: string): number {
  const isNumber = /^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word);
  return isNumber && !mayBeGrouped(word) ? Number(word.replace(',', '.')) : Number.NaN;
}

export function mayBeGrouped(word: string): boolean {
  return /^[1-9]\d{0,2}(,\d{3}|\.000)$/.test(word);
}

/** A symbol for users to read, with hidden characters spelt out. */
export function shown(symbol: string): string {
  return symbol.slice(0, 24).replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}
