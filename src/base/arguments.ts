import { MeiroError } from './error.ts';
import { baseMessage } from './messages.ts';

const LONGEST_QUOTE = 40;
const MOST_QUOTED_ITEMS = 4;

/** A short description of a bad argument. */
export function quoted(value: unknown, nested = false): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value);
  const isList = Array.isArray(value);
  if (nested || ArrayBuffer.isView(value)) return isList ? '[…]' : (value.constructor?.name ?? '{…}');
  const all: unknown[] = isList ? value : Object.keys(value);
  const items = all.slice(0, MOST_QUOTED_ITEMS).map((item) => (isList ? quoted(item, true) : item));
  if (all.length > items.length) items.push('…');
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

export function badArgument(name: string, expected: string, found: unknown): MeiroError {
  return new MeiroError(baseMessage('badArgument', name, expected, quoted(found)));
}

export function assertList(name: string, value: unknown, isItem: (item: never) => boolean, items: string): void {
  if (!Array.isArray(value) || !(value as never[]).every(isItem))
    throw badArgument(name, `an array of ${items}`, value);
}

export function assertObject(options: unknown): asserts options is object {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new MeiroError(baseMessage('badOptions', quoted(options)));
  }
}

/** Refuses anything but an object whose options are all known, so that a misspelt one is never ignored. */
export function assertOptions(options: unknown, known: readonly string[]): void {
  assertObject(options);
  for (const name of Object.keys(options)) {
    if (!known.includes(name) && options[name as keyof typeof options] !== undefined) {
      throw new MeiroError(baseMessage('unknownOption', quoted(name), known.join(', ')));
    }
  }
}
