import type { Message } from '../../base/message.ts';
import type { LineRange, LineRole } from '../findings.ts';
import { lineEndOf, MAX_LINES, type Span, trimmed } from './spans.ts';

/** What the steps that cut a grid out of a text share. */
export interface Cutting {
  readonly text: string;
  /** A `fragment` is a piece of a map, whose blanks are all floor. An `answer` is a program's output. */
  readonly purpose: 'map' | 'fragment' | 'answer';
  /** The symbols that the caller has given meanings, as they were named. */
  readonly names: readonly string[];
  readonly notes: Message[];
  /** The stretches of text that have been accounted for. */
  readonly parts: (Span & { readonly role: LineRole })[];
}

export interface CutRow extends Span {
  readonly codes: Int32Array;
}

export function account({ parts }: Cutting, spans: readonly Span[], role: LineRole): void {
  for (const { from, to } of spans) parts.push({ from, to, role });
}

/** The role of every line. One that no part touches is blank, or else a title or trailer by its place. */
export function rolesOf({ text, parts }: Cutting): LineRange[] {
  const sorted = parts.toSorted((a, b) => a.from - b.from);
  const rows = sorted.filter(({ role }) => role === 'row');
  const [top, bottom] = [rows[0]?.from ?? text.length, rows.at(-1)?.to ?? text.length];
  const lineEnd = lineEndOf(text);
  const ranges: { first: number; last: number; role: LineRole }[] = [];
  for (let from = 0, line = 1, next = 0; from < text.length; line++) {
    const found = text.indexOf(lineEnd, from);
    const to = found < 0 ? text.length : found;
    while (next < sorted.length && sorted[next].to < from) next++;
    let role: LineRole | undefined;
    for (let at = next; role !== 'row' && sorted[at]?.from <= to; at++) role = sorted[at].role;
    role ??=
      trimmed(text, { from, to }).from === to ? 'blank' : from < top ? 'title' : from > bottom ? 'trailer' : 'between';
    const last = ranges.at(-1);
    // Past the most lines that rows can take, blank ones would only lengthen the list.
    if (last && (last.role === role || (role === 'blank' && line > MAX_LINES))) last.last = line;
    else ranges.push({ first: line, last: line, role });
    from = to + 1;
  }
  return ranges;
}
