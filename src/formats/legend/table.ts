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
  // Neighbours are often alike, and counting them apart spares each a wait for the other's sum.
  const [even, odd] = [0, 1].map(() => new Int32Array(WORD + words.length));
  const entries: Entry[] = [];

  for (const row of rows) {
    const pairs = row.length & ~1;
    for (let x = 0; x < pairs; x += 2) {
      even[row[x]]++;
      odd[row[x + 1]]++;
    }
    if (pairs < row.length) even[row[pairs]]++;
    even[BLANK] += width - row.length;
  }
  for (let code = 0; code < even.length; code++) {
    const count = even[code] + odd[code];
    if (count > 0) entries.push({ code, symbol: textOfCode(code, words), count, meanings: [], basis: 'unknown' });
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
