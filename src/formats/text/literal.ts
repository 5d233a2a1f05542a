import { MeiroError } from '../../base/error.ts';
import { MAX_SIDE } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { anyOf, WALLS } from './alphabet.ts';
import { MAX_LINES, type Span, textOf, trimmed } from './spans.ts';

const OPENERS = '[{(';
const MAX_DEPTH = 64;

/** Blanks the comments of C, Python and their kin, keeping every offset. A quoted `#` is left alone. */
function withoutComments(text: string): string {
  const comment = /\/\/.*|\/\*[^*]{0,2000}\*\/|(?<=[\]}),[{(] {1,40}|^ {0,40})# +[\p{L}\d]{1,40}(?: [^"'\r\n]*)?$/gmu;
  return text.includes('/') || text.includes('# ') ? text.replace(comment, (found) => ' '.repeat(found.length)) : text;
}

function totalLength(spans: readonly Span[]): number {
  return spans.reduce((sum, { from, to }) => sum + to - from, 0);
}

/** The contents of the innermost brackets, of the kind and depth that hold the most. Subscripts are not counted. */
function bracketedRows(text: string): Span[] {
  const families = new Map<string, Span[]>();
  let depth = 0;
  let opened = -1;
  let brackets = 0;
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}()]/g)) {
    if (++brackets > MAX_LINES) throw new MeiroError(formatsMessage('tooTall', MAX_SIDE));
    if (OPENERS.includes(bracket)) {
      depth = Math.min(MAX_DEPTH, depth + 1);
      opened = index;
      continue;
    }
    const isSubscript = /\w(\[\w*\])*\[$/.test(text.slice(Math.max(0, opened - 40), opened + 1));
    if (opened >= 0 && !isSubscript) {
      const key = `${bracket}${depth}`;
      const family = families.get(key) ?? [];
      families.set(key, family);
      family.push({ from: opened + 1, to: index });
    }
    depth--;
    opened = -1;
  }
  return [...families.values()].reduce((best, family) => (totalLength(family) > totalLength(best) ? family : best), []);
}

function matchesIn(text: string, within: Span, pattern: RegExp, inset: number): Span[] {
  const spans: Span[] = [];
  for (const { 0: found, index } of textOf(text, within).matchAll(pattern)) {
    if (spans.length > MAX_LINES) break;
    spans.push({ from: within.from + index + inset, to: within.from + index + found.length - inset });
  }
  return spans;
}

/** Rows written as strings: within one pair of brackets, or each on a line of its own. */
function quotedRows(text: string, list: Span | undefined): Span[] {
  const strings = /"[^"\r\n]{2,}"|'[^'\r\n]{2,}'/g;
  const listed = list ? matchesIn(text, list, strings, 1) : [];
  if (list && listed.length > 0 && !/["'].["']/.test(text.slice(list.from, listed[0].from + 2))) return listed;
  if (!/^[ \t]*["'][^"'\r\n]{2,}["'][ ,;+)]*$/m.test(text)) return [];
  const alone = /(?<=^[ \t]{0,80}|= ?\(?)("[^"\r\n]{2,}"|'[^'\r\n]{2,}')(?=[ ,;+)]*$)/gm;
  return matchesIn(text, { from: 0, to: text.length }, alone, 1);
}

/** Whether most of what could be cells lies in these rows, which a title's brackets or quotes would fail. */
function holdTheMap(text: string, rows: readonly Span[]): boolean {
  const cell = anyOf(`${WALLS}.0123456789─│|+-`, 'g');
  const gaps = [...rows, { from: text.length }].map(({ from }, at) => ({ from: rows[at - 1]?.to ?? 0, to: from }));
  const count = (spans: readonly Span[], enough: number): number => {
    let cells = 0;
    for (const span of spans) for (const _ of textOf(text, span).matchAll(cell)) if (++cells >= enough) return cells;
    return cells;
  };
  const outside = count(gaps, totalLength(rows) + 1);
  return rows.length > 0 && count(rows, outside + 1) > outside;
}

/** The rows of an array literal copied from source code, with the text they lie in. Null for any other text. */
export function findLiteral(source: string): { text: string; rows: Span[] } | null {
  if (![...OPENERS, '"', "'"].some((opener) => source.includes(opener))) return null;
  const text = withoutComments(source);
  let rows = bracketedRows(text);
  if (rows.length <= 1) {
    const [list] = rows;
    rows = quotedRows(text, list);
    if (rows.length === 0 && list) {
      const lines = matchesIn(text, list, /[^;\r\n]+/g, 0);
      rows = lines.map((line) => trimmed(text, line)).filter(({ from, to }) => to > from);
      // A title in brackets is not a list.
      if (/^\s*\p{L}{2}/u.test(textOf(text, list))) return null;
    }
  }
  return holdTheMap(text, rows) ? { text, rows } : null;
}
