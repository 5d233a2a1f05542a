import type { Meaning, SymbolUse } from '../findings.ts';
import { BLANK, SYMBOL, type SymbolGrid, textOfCode, WORD } from '../symbols.ts';

/** How many cells have a code. */
export interface Tally {
  readonly code: number;
  readonly count: number;
}

/** A symbol of a grid, while its meaning is being settled. */
export interface Entry extends Tally {
  readonly symbol: string;
  meanings: Meaning[];
  basis: SymbolUse['basis'];
}

/** Two counts for each code, all 0 between calls. Making it anew would be most of the time that a small map takes. */
let tallies = new Int32Array(0);

/** Neighbours are often alike, and counting them apart spares each a wait for the other's sum. */
function tallyRow(row: Int32Array, counts: Int32Array, found: Set<number>): void {
  for (let x = 0; x < row.length; x++) if (counts[(row[x] << 1) | (x & 1)]++ === 0) found.add(row[x]);
}

export function commonestFirst(a: Tally, b: Tally): number {
  return b.count - a.count || a.code - b.code;
}

/** Every symbol of the grid, commonest first, with no meaning yet. */
export function entriesOf({ width, rows, words }: SymbolGrid): Entry[] {
  if (tallies.length < 2 * (WORD + words.length)) tallies = new Int32Array(2 * (WORD + words.length));
  const found = new Set<number>();
  for (const row of rows) {
    tallyRow(row, tallies, found);
    if (row.length < width) found.add(BLANK);
    tallies[2 * BLANK] += width - row.length;
  }
  const entries = [...found].map((code): Entry => {
    const count = tallies[2 * code] + tallies[2 * code + 1];
    tallies[2 * code] = tallies[2 * code + 1] = 0;
    return { code, symbol: textOfCode(code, words), count, meanings: [], basis: 'unknown' };
  });
  return entries.sort(commonestFirst);
}

export function give(entries: readonly Entry[], meaning: Meaning, basis: Entry['basis']): void {
  for (const entry of entries) Object.assign(entry, { meanings: [meaning], basis });
}

export function unknownOf(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ basis }) => basis === 'unknown');
}

export function meaning(entries: readonly Entry[], wanted: Meaning): Entry[] {
  return entries.filter(({ meanings }) => meanings.includes(wanted));
}

export function numbersOf(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ code }) => code < SYMBOL);
}

export function totalOf(entries: readonly Tally[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

/** Those still unknown that are among the characters. */
export function among(entries: readonly Entry[], characters: string): Entry[] {
  return unknownOf(entries).filter(({ symbol }) => symbol.length === 1 && characters.includes(symbol));
}
