import type { Place } from '../../base/error.ts';
import type { LineRange, LineRole } from '../../formats/findings.ts';
import { lineEndOf } from '../../formats/text/spans.ts';

export interface ExcerptLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** Null if the reading did not get as far as its lines. */
  readonly role: LineRole | null;
  /** Whether it goes on to the right. */
  readonly isCut: boolean;
}

/** The lines of a text that tell how it was read. Its size does not grow with the text's. */
export interface Excerpt {
  readonly lines: readonly ExcerptLine[];
  readonly lineCount: number;
  /** The column at which every line is taken up, from 1. */
  readonly firstColumn: number;
}

const MOST_LINES = 160;
const MOST_COLUMNS = 240;
const FIRST_ROWS = 64;
/** How many lines are kept at each end of a longer stretch, and on each side of a fault. */
const CONTEXT = 3;

/** The lines at a fault, then the first rows, then the ends of every stretch, from the rows outwards. */
function wantedLines(lineCount: number, ranges: readonly LineRange[], place?: Place): Set<number> {
  const wanted = new Set<number>();
  const add = (first: number, last: number): void => {
    for (let line = Math.max(1, first); line <= Math.min(last, lineCount) && wanted.size < MOST_LINES; line++)
      wanted.add(line);
  };
  const top = ranges.find(({ role }) => role === 'row')?.first ?? 1;
  if (lineCount <= MOST_LINES) add(1, lineCount);
  if (place) add(place.line - CONTEXT, place.line + CONTEXT);
  add(top, top + FIRST_ROWS - 1);
  for (const { first, last } of ranges.toSorted((a, b) => Math.abs(a.first - top) - Math.abs(b.first - top))) {
    add(first, Math.min(last, first + CONTEXT - 1));
    add(Math.max(first, last - CONTEXT + 1), last);
  }
  return wanted;
}

export function excerptOf(text: string, ranges: readonly LineRange[], place?: Place): Excerpt {
  const lineEnd = lineEndOf(text);
  const eachLine = (visit: (number: number, from: number, to: number) => void): number => {
    let number = 0;
    for (let from = 0; from < text.length; ) {
      const found = text.indexOf(lineEnd, from);
      const to = found < 0 ? text.length : found;
      visit(++number, from, to > from && text[to - 1] === '\r' ? to - 1 : to);
      from = to + 1;
    }
    return number;
  };
  const lineCount = eachLine(() => {});
  const wanted = wantedLines(lineCount, ranges, place);
  const column = place?.column ?? 1;
  const skipped = column > MOST_COLUMNS ? column - MOST_COLUMNS / 8 : 0;
  const lines: ExcerptLine[] = [];
  eachLine((number, from, to) => {
    if (!wanted.has(number)) return;
    const end = Math.min(to, from + skipped + MOST_COLUMNS);
    const role = ranges.find(({ last }) => last >= number)?.role ?? null;
    lines.push({ number, text: text.slice(from + skipped, end), role, isCut: end < to });
  });
  return { lines, lineCount, firstColumn: skipped + 1 };
}
