import { MeiroError } from '../../base/error.ts';
import { MAX_SIDE } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { MAX_LINES, type Span } from './spans.ts';

/** What lies between a pair of brackets. */
export interface List {
  readonly from: number;
  to: number;
  readonly children: List[];
  /** How many strings it holds itself. A run of quoted cells counts as two. */
  strings: number;
  isClosed: boolean;
}

interface Brackets {
  /** The source with its comments blanked, and every offset kept. */
  readonly text: string;
  /** The whole text, as a list. */
  readonly root: List;
  /** Where the first closing bracket with no partner is, or -1. */
  readonly stray: number;
}

const MAX_DEPTH = 64;
const MAX_LISTS = 16 * MAX_LINES;
const [LINE_FEED, RETURN, BACKSLASH] = [10, 13, 92];
/** Quoted cells side by side, which a large map has too many of to take one at a time. */
const CELL_RUN = /(?:"[^"\\\r\n]", ?){2,999}|(?:'[^'\\\r\n]', ?){2,999}/y;
/** Ways to write infinity, all of which become `inf`. */
const INFINITIES =
  /\bfloat\(["']\+?inf(?:inity)?["']\)|\b(?:math|np|numpy)\.inf\b|\b\w{1,9}(?:\.|::)(?:POSITIVE_)?INFINITY\b/gi;

/** The offset after the string that opens at `from`, or after its quote alone if the line does not close it. */
export function stringEnd(text: string, from: number): number {
  const quote = text.charCodeAt(from);
  for (let at = from + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === quote) return at + 1;
    if (code === LINE_FEED || code === RETURN) break;
    if (code === BACKSLASH && text.charCodeAt(at + 1) === BACKSLASH) at++;
  }
  return from + 1;
}

/** The end of the comment that begins at `at`, or `at` if none does. A bare `#` among a row's cells is a wall. */
function commentEnd(text: string, at: number, list: List, isTop: boolean): number {
  if (text.startsWith('/*', at)) return (text.indexOf('*/', at + 2) + 1 || text.length - 1) + 1;
  const isHash = text[at] === '#';
  const isAmongCells = isHash && !isTop && list.children.length + list.strings === 0;
  if (
    isHash ? isAmongCells && !/^# ?(?:\p{L}{2}|[[("'])|^# \d+[,:]/u.test(text.slice(at, at + 8)) : text[at + 1] !== '/'
  ) {
    return at;
  }
  const lineEnd = /[\r\n]|$/g;
  lineEnd.lastIndex = at;
  return (lineEnd.exec(text) as RegExpExecArray).index;
}

function blanked(text: string, comments: readonly Span[]): string {
  const pieces = comments.map(
    ({ from, to }, at) =>
      text.slice(comments[at - 1]?.to ?? 0, from) +
      text.slice(from, to).replace(/[^\r\n]+/g, (line) => ' '.repeat(line.length)),
  );
  return comments.length > 0 ? pieces.join('') + text.slice(comments[comments.length - 1].to) : text;
}

/** Pairs the brackets of source code in C, Python and their kin, passing over strings and comments. */
export function parseBrackets(source: string): Brackets {
  const text = /inf/i.test(source) ? source.replace(INFINITIES, (found) => 'inf'.padEnd(found.length)) : source;
  const listAt = (from: number): List => ({ from, to: text.length, children: [], strings: 0, isClosed: false });
  const open = [listAt(0)];
  const comments: Span[] = [];
  const special = /[[\]{}()"'#/]/g;
  let [stray, lists] = [-1, 0];
  while (special.test(text)) {
    const at = special.lastIndex - 1;
    const list = open[open.length - 1];
    const character = text[at];
    if (character === '"' || character === "'") {
      CELL_RUN.lastIndex = at;
      const isRun = CELL_RUN.test(text);
      const end = isRun ? CELL_RUN.lastIndex : stringEnd(text, at);
      if (end > at + 1) list.strings += isRun ? 2 : 1;
      special.lastIndex = end;
    } else if (character === '#' || character === '/') {
      const to = commentEnd(text, at, list, open.length === 1);
      if (to > at) comments.push({ from: at, to });
      special.lastIndex = Math.max(to, at + 1);
    } else if ('[{('.includes(character)) {
      if (open.length > MAX_DEPTH) throw new MeiroError(formatsMessage('noGrid'));
      if (++lists > MAX_LISTS) throw new MeiroError(formatsMessage('tooTall', MAX_SIDE));
      open.push(listAt(at + 1));
      list.children.push(open[open.length - 1]);
    } else if (open.length > 1) {
      Object.assign(list, { to: at, isClosed: true });
      open.pop();
      // The empty brackets of a type, as in `new int[]{1, 2}`, hold nothing.
      if (at === list.from) open[open.length - 1].children.pop();
    } else if (stray < 0) stray = at;
    if (comments.length > MAX_LISTS) throw new MeiroError(formatsMessage('tooTall', MAX_SIDE));
  }
  return { text: blanked(text, comments), root: open[0], stray };
}
