import { numberIn } from '../symbols.ts';

/** Returns a test for the characters of a name, in which `a-f` or `2-5` is a range. */
function characterTest(name: string): (symbol: string) => boolean {
  const ranges = [...name.replaceAll('\ufe0f', '').matchAll(/[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|./gsu)].map(([part]) =>
    part.length === 3 ? [part[0], part[2]] : [part, part],
  );
  return (symbol) => [...symbol].length === 1 && ranges.some(([low, high]) => symbol >= low && symbol <= high);
}

/** Which of a grid's symbols a legend's key stands for: characters or, in a table, values with commas between. */
export function symbolsNamed<Item extends { readonly symbol: string }>(
  name: string,
  items: readonly Item[],
  isTable: boolean,
): Item[] {
  const matching = (test: (symbol: string) => boolean): Item[] => items.filter(({ symbol }) => test(symbol));
  const exact = matching((symbol) => symbol === name);
  if (exact.length > 0) return exact;
  if (!isTable) return matching(characterTest(name));
  return name.split(',').flatMap((part) => {
    const value = part.trim();
    const [low, high] = /^\d+-\d+$/.test(value) ? value.split('-').map(Number) : [numberIn(value), numberIn(value)];
    if (!Number.isNaN(low)) return matching((symbol) => numberIn(symbol) >= low && numberIn(symbol) <= high);
    const words = matching((symbol) => symbol === value);
    return words.length > 0 ? words : matching(characterTest(value || ' '));
  });
}

/** The symbols that a legend's key names without standing alone: its values between commas, and its ranges' letters. */
export function symbolsIn(name: string): string[] {
  const ranges = name.match(/[a-z]-[a-z]|[A-Z]-[A-Z]/g) ?? [];
  const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  const values = name.includes(',') ? name.split(',').map((value) => value.trim()) : [];
  return [...values.filter(Boolean), ...ranges.flatMap((range) => ascii.filter(characterTest(range)))];
}
