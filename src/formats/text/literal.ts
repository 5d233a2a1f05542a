import { MeiroError } from '../../base/error.ts';
import { anyOf, WALLS } from '../legend/alphabet.ts';
import { formatsMessage } from '../messages.ts';
import { type List, parseBrackets, stringEnd } from './brackets.ts';
import { errorAt, MAX_LINES, type Span, textOf, trimmed } from './spans.ts';

/** A grid in source code. */
export interface Literal {
  readonly rows: readonly Span[];
  /** Each row is the inside of a string, not of a list. */
  readonly isQuoted: boolean;
  /** Why it is not a whole map. */
  readonly fault?: { readonly row: 'cutOff' | 'shortened' | 'listOfPoints'; readonly at: number };
}

/** What may stand between two rows: commas, and the name of what builds a row, as in `vec![` or `new int[]{`. */
const BETWEEN_ROWS = /^[\s,;&]*(?:(?:new )?[a-z_][\w.:<>!]{0,40}(?:\[\])? ?)?$/i;
const ELLIPSIS = /(?:^|[\s,])(\.\.\.|…)(?:$|[\s,])/;
/** Programs that shorten a row print a few cells from each end. */
const LONGEST_SHORTENED_ROW = 2000;
const CELL = anyOf(`${WALLS}.0123456789─│|+-`);
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[[{\]"\d-])/;

/** The insides of the strings in a stretch that holds no brackets, or null if it holds anything else but joints. */
function stringsIn(text: string, { from, to }: Span): Span[] | null {
  const strings: Span[] = [];
  for (let at = from; at < to; at++) {
    if (/[\s,+]/.test(text[at])) continue;
    const end = /["']/.test(text[at]) ? stringEnd(text, at) : at;
    if (end < at + 2 || strings.length > MAX_LINES) return null;
    strings.push({ from: at + 1, to: end - (text.endsWith('\\n', end - 1) ? 3 : 1) });
    at = end - 1;
  }
  return strings;
}

/** Strings are rows if they are as long as one another, or are drawn with walls. Names in a list are neither. */
function areRows(text: string, strings: readonly Span[]): boolean {
  const lengths = strings.map(({ from, to }) => to - from);
  const isName = (string: Span): boolean =>
    /\p{Ll}{3}/u.test(textOf(text, string)) && !/(.)\1\1/.test(textOf(text, string));
  const isDrawn = strings.some((string) => CELL.test(textOf(text, string)) || textOf(text, string).includes('@'));
  const isEven = lengths.length > 1 && lengths.every((length) => length === lengths[0]);
  return (
    lengths.some((length) => length > 1) && (isEven || isDrawn) && strings.filter(isName).length * 2 <= strings.length
  );
}

/** Lists side by side, as the rows of a grid. */
function gridOfLists(text: string, lists: readonly List[], gaps: readonly Span[]): Literal | null {
  const isPlain = (list: List): boolean =>
    list.children.length === 0 && !/["'\w]\s?:/.test(text.slice(list.from, Math.min(list.to, list.from + 80)));
  const dots = gaps.find((gap) => ELLIPSIS.test(textOf(text, gap)));
  if (!lists.every(isPlain) || !gaps.every((gap) => BETWEEN_ROWS.test(textOf(text, gap).replace(/\.\.\.|…/, ''))))
    return null;
  const strings = lists.every((list) => list.strings === 1) ? lists.flatMap((list) => stringsIn(text, list) ?? []) : [];
  if (strings.length === lists.length && areRows(text, strings)) return { rows: strings, isQuoted: true };
  const rows = lists.map((list) => {
    const { from, to } = trimmed(text, list);
    return { from, to: text[to - 1] === ',' ? to - 1 : to };
  });
  const cut = dots ?? rows.find((row) => row.to - row.from < LONGEST_SHORTENED_ROW && ELLIPSIS.test(textOf(text, row)));
  const fault = cut && { row: 'shortened' as const, at: cut.from + textOf(text, cut).search(/\.\.\.|…/) };
  return { rows, isQuoted: false, fault };
}

/** A list that holds no other: of strings, or of cells with a semicolon or a line break after each row. */
function gridOfItems(text: string, list: List): Literal | null {
  const strings = list.strings > 0 ? stringsIn(text, list) : null;
  if (strings && areRows(text, strings) && (strings.length > 1 || text[list.from - 1] === '[')) {
    return { rows: strings, isQuoted: true };
  }
  const inside = textOf(text, list);
  if (/["']\s?:|=|^\s*\p{L}{2}/u.test(inside) || !/[;\r\n]/.test(inside)) return null;
  const rows: Span[] = [];
  for (const { 0: line, index } of inside.matchAll(/[^;\r\n]+/g)) {
    const { from, to } = trimmed(text, { from: list.from + index, to: list.from + index + line.length });
    if (to > from && rows.push({ from, to: text[to - 1] === ',' ? to - 1 : to }) > MAX_LINES) return null;
  }
  const isColumn = rows.every((row) => !/[\s,]|^[^\d"']{2}/.test(textOf(text, row)));
  return rows.length > 1 && !isColumn && CELL.test(inside) ? { rows, isQuoted: false } : null;
}

function gapsIn({ from, to, children }: List): Span[] {
  return [...children, { from: to + 1 }].map((next, at) => ({
    from: at ? children[at - 1].to + 1 : from,
    to: next.from - 1,
  }));
}

/** Whether a bracket that never closes belongs to a title: words or a terminal's escape follow it, or it is a smiley's. */
function isInTitle(text: string, { from, isClosed }: List): boolean {
  return (
    !isClosed &&
    (/^[^\r\n"'[{(,]*\p{L}/u.test(text.slice(from, from + 200)) ||
      /[:;]-?\($/.test(text.slice(Math.max(0, from - 3), from)))
  );
}

function gridsIn(text: string, list: List): Literal[] {
  const { children, from } = list;
  if (children.length === 0 && isInTitle(text, list)) return [];
  const isWrapper = children.length === 1 && (text[from - 1] === '(' || gridOfItems(text, children[0]) !== null);
  const grid =
    children.length === 0 ? gridOfItems(text, list) : isWrapper ? null : gridOfLists(text, children, gapsIn(list));
  const isCutStrings = !list.isClosed && list.strings > 0 && /^\s*["'][^"']*["'],/.test(textOf(text, list));
  if (!grid && !isCutStrings) return children.flatMap((child) => gridsIn(text, child));
  if (grid && list.isClosed) return [grid];
  return [
    { rows: grid?.rows ?? [list], isQuoted: isCutStrings, fault: { row: 'cutOff', at: trimmed(text, list).to - 1 } },
  ];
}

/** Lists or strings with no brackets round them all, each on a line of its own. */
function looseGrids(text: string, root: List, stray: number): Literal[] {
  const runs: List[][] = [];
  for (const [at, list] of root.children.entries()) {
    const gap = at > 0 ? text.slice(root.children[at - 1].to + 1, list.from - 1) : '';
    if (/^[ \t,]*(?:\r\n?|\n)[ \t]*$/.test(gap)) runs[runs.length - 1].push(list);
    else runs.push([list]);
  }
  const grids = runs.flatMap((run) => {
    const grid = run.length > 1 ? gridOfLists(text, run, []) : null;
    if (!grid) return run.flatMap((list) => gridsIn(text, list));
    const last = run[run.length - 1];
    const at = !last.isClosed ? text.length - 1 : stray > last.to ? run[0].from : -1;
    return [at < 0 ? grid : { ...grid, fault: { row: 'cutOff' as const, at } }];
  });
  if (grids.length > 0 || root.strings < 2) return grids;
  const rows: Span[] = [];
  for (const { 1: string, 0: all, index } of text.matchAll(
    /(?:^|= ?)[ \t]{0,80}("[^"\r\n]{2,}"|'[^'\r\n]{2,}')(?=[ ,;+\\]*$)/gm,
  )) {
    if (rows.length > MAX_LINES) break;
    rows.push(...(stringsIn(text, { from: index + all.length - string.length, to: index + all.length }) ?? []));
  }
  return rows.length === root.strings && areRows(text, rows) ? [{ rows, isQuoted: true }] : [];
}

/** Whether there are plain rows outside all brackets, beside which a list is only a title's or a trailer's. */
function hasPlainRows(source: string, root: List): boolean {
  const isRow = (line: string): boolean =>
    line.length > 2 && CELL.test(line) && !/\p{Ll}{2}|["'=]|^\s*\/[/*]/u.test(line);
  return gapsIn(root).some((gap) => {
    const lines = source.slice(gap.from, Math.min(gap.to, gap.from + 50_000)).split(/\r\n?|\n/);
    return lines.some((line, at) => at > 0 && isRow(line) && isRow(lines[at - 1]));
  });
}

/** Pairs such as `[x, y]` are points or directions when they stand beside a wider grid, or under a key of an object. */
function isPairs(text: string, { rows, isQuoted }: Literal): boolean {
  return !isQuoted && rows.every((row) => row.to - row.from < 60 && /^-?\d+\s*,\s*-?\d+$/.test(textOf(text, row)));
}

/** The grids of source code or JSON, with the text they lie in. Null for any other text. */
export function findLiterals(source: string): { text: string; grids: Literal[] } | null {
  const hasBrackets = [...'[{('].some((opener) => source.includes(opener));
  const hasStringRows =
    !hasBrackets &&
    /["']/.test(source.slice(0, 1000)) &&
    /^[ \t]*(?:"[^"\r\n]{2,}"|'[^'\r\n]{2,}')[ ,;+\\]*$/m.test(source);
  if (!hasBrackets && !hasStringRows) return null;
  const { text, root, stray } = parseBrackets(source);
  const isJson = JSON_START.test(text) && root.children.length === 1 && !/\S/.test(text.slice(root.children[0].to + 1));
  const all = looseGrids(text, root, stray);
  const wide = all.filter((grid) => !isPairs(text, grid));
  const asPoints = (grid: Literal): Literal =>
    grid.rows.length > 2 && /\(\s*$/.test(text.slice(Math.max(0, grid.rows[0].from - 9), grid.rows[0].from))
      ? { ...grid, fault: { row: 'listOfPoints', at: grid.rows[0].from } }
      : grid;
  const grids =
    wide.length > 0
      ? wide
      : isJson && /^\s*\{/.test(text)
        ? all.filter(({ rows }) => rows.length === 2)
        : all.map(asPoints);
  if (grids.length === 0 && isJson) throw new MeiroError(formatsMessage('noGrid'));
  return grids.length === 0 || (!isJson && hasPlainRows(source, root)) ? null : { text, grids };
}

export function assertWhole(text: string, { fault }: Literal): void {
  if (fault) throw errorAt(text, fault.at, formatsMessage(fault.row));
}
