import { MeiroError, type Place } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { MAX_SIDE } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';

/** A stretch of the text. Readers pass offsets around, so that every cell can be traced to its line and column. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Leaves room for blank lines and text around the tallest map. */
export const MAX_LINES = 16 * MAX_SIDE;

export function lineEndOf(text: string): string {
  return text.includes('\n') ? '\n' : '\r';
}

export function linesOf(text: string): Span[] {
  const lines: Span[] = [];
  let from = 0;
  const add = (to: number, next: number): void => {
    if (lines.length < MAX_LINES) lines.push({ from, to });
    else if (to > from) throw new MeiroError(formatsMessage('tooTall', MAX_SIDE));
    from = next;
  };
  const lineEnd = lineEndOf(text);
  for (let end = text.indexOf(lineEnd); end >= 0; end = text.indexOf(lineEnd, from)) {
    let to = end;
    while (to > from && text[to - 1] === '\r') to--;
    add(to, end + 1);
  }
  if (from < text.length) add(text.length - Number(text.endsWith('\r')), text.length);
  return lines;
}

export function textOf(text: string, { from, to }: Span): string {
  return text.slice(from, to);
}

export function trimmed(text: string, { from, to }: Span): Span {
  while (from < to && text.charCodeAt(from) <= 32) from++;
  while (to > from && text.charCodeAt(to - 1) <= 32) to--;
  return { from, to };
}

export function placeOf(text: string, offset: number): Required<Place> {
  const lineEnd = lineEndOf(text);
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf(lineEnd); end >= 0 && end < offset; end = text.indexOf(lineEnd, lineStart)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

export function errorAt(text: string, offset: number, reason: Message): MeiroError {
  return new MeiroError(reason, placeOf(text, offset));
}

/** The commonest value; of equally common ones, the first. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
