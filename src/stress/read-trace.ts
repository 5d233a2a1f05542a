import { MeiroError } from '../base/error.ts';
import { decodeText, fold, type Input } from '../formats/decode.ts';
import { EXPAND, OPERATION_KINDS, type OperationCode } from '../search/core/operations.ts';
import { stressMessage } from './messages.ts';

export const MAX_TRACE_STEPS = 4_000_000;
const LONGEST_QUOTE = 60;
const HEADING = /^(?:kind )?(?:(x y|col(?:umn)? row)|y x|row col(?:umn)?)(?: cost)?$/;

/** What a program says it did, as a list for each field. */
export interface Trace {
  readonly codes: OperationCode[];
  readonly xs: number[];
  readonly ys: number[];
  /** NaN where none is given. */
  readonly costs: number[];
  readonly lines: number[];
  /** Whether a heading said which number is the row. */
  readonly isNamed: boolean;
}

/** Reads operations as `writeTrace` writes them, or a bare list of the cells examined. */
export function readTrace(input: Input): Trace {
  const trace = { codes: [], xs: [], ys: [], costs: [], lines: [] } as Omit<Trace, 'isNamed'>;
  let order: 'xy' | 'yx' | null = null;
  /** A list printed with a number on each line has its points in two parts. */
  let first: number | null = null;
  let line = 0;
  const add = (code: OperationCode, a: number, b: number, cost: number): void => {
    if (trace.codes.push(code) > MAX_TRACE_STEPS) throw new MeiroError(stressMessage('longTrace', MAX_TRACE_STEPS));
    trace.xs.push(order === 'yx' ? b : a);
    trace.ys.push(order === 'yx' ? a : b);
    trace.costs.push(cost);
    trace.lines.push(line);
  };
  const text = fold(decodeText(input));
  const isList = /^\s*\[/.test(text);
  for (const [whole, content] of text.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)) {
    line++;
    const words = content.toLowerCase().match(/[^\s,;"'()[\]{}]+/g);
    if (!words) continue;
    const refusal = (): MeiroError =>
      new MeiroError(stressMessage('badTraceLine', JSON.stringify(whole.trim().slice(0, LONGEST_QUOTE))), { line });
    const code = (OPERATION_KINDS as readonly string[]).indexOf(words[0]);
    const heading = trace.codes.length === 0 && HEADING.exec(words.join(' '));
    const isWhole = (word?: string): boolean => Number.isInteger(Number(word)) && Math.abs(Number(word)) < 2 ** 31;
    if (heading) order = heading[1] ? 'xy' : 'yx';
    else if (code >= 0) {
      const [, x, y, cost, more] = words;
      if (!isWhole(x) || !isWhole(y) || more || (cost && !Number.isFinite(Number(cost)))) throw refusal();
      add(code as OperationCode, Number(x), Number(y), Number(cost));
    } else {
      // Four bare numbers could as well be one cell and two figures.
      const isPairs = words.length === 2 || isList || content.split(/[([{]/).length > words.length / 2;
      if (!isPairs || !words.every(isWhole) || (words.length % 2 === 1 && !(isList && words.length === 1)))
        throw refusal();
      for (const word of words) {
        if (first !== null) add(EXPAND, first, Number(word), Number.NaN);
        first = first === null ? Number(word) : null;
      }
    }
  }
  if (first !== null || !trace.codes.includes(EXPAND)) throw new MeiroError(stressMessage('emptyTrace'));
  return { ...trace, isNamed: order !== null };
}

/** The same trace for a program that prints the row first, or counts from 1. */
export function reread(trace: Trace, rowFirst: boolean, base: number): Trace {
  const [xs, ys] = (rowFirst ? [trace.ys, trace.xs] : [trace.xs, trace.ys]).map((list) =>
    base === 0 ? list : list.map((value) => value - base),
  );
  return { ...trace, xs, ys };
}
