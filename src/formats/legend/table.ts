import type { Meaning, SymbolUse } from '../findings.ts';
import { BLANK, SYMBOL, type SymbolGrid, textOfCode, WORD } from '../symbols.ts';

/** A symbol of a grid, while its meaning is being settled. */
export interface Entry {
  readonly code: number;
  readonly symbol: string;
  readonly count: number;
  meanings: Meaning[];
  basis: SymbolUse['basis'];
}

/** Every symbol of the grid, commonest first, with no meaning yet. */
export function entriesOf({ width, rows, words }: SymbolGrid): Entry[] {
  const counts = new Int32Array(WORD + words.length);
  const entries: Entry[] = [];
  const codes: number[] = [];
  let missing = 0;
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) if (counts[row[x]]++ === 0) codes.push(row[x]);
    missing += width - row.length;
  }
  if (missing > 0 && counts[BLANK] === 0) codes.push(BLANK);
  counts[BLANK] += missing;
  for (const code of codes) {
    entries.push({ code, symbol: textOfCode(code, words), count: counts[code], meanings: [], basis: 'unknown' });
  }
  return entries.sort((a, b) => b.count - a.count);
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

export function totalOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

/** Those still unknown that are among the characters. */
export function among(entries: readonly Entry[], characters: string): Entry[] {
  return unknownOf(entries).filter(({ symbol }) => symbol.length === 1 && characters.includes(symbol));
}
