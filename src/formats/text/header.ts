import type { Size } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { isBlankLine } from './block.ts';
import { BLANK, CHARACTERS, Cutter, SPACES } from './cells.ts';
import { separatorOf } from './separator.ts';
import { commonest, errorAt, type Span, textOf } from './spans.ts';

/** The lines of numbers that contest inputs put above a map. */
export interface ContestHeader extends Span {
  readonly numbers: readonly number[];
  /** How many of the numbers are on its first line. */
  readonly firstLineLength: number;
}

const MAX_HEADER_LINES = 5;
const FEW_NUMBERS = /^\s*\d{1,9}(?:[\s,;x×]+\d{1,9}){0,6}[\s,;]*$/;

function numbersIn(text: string, span: Span): number[] {
  return (textOf(text, span).match(/\d+/g) ?? []).map(Number);
}

/** The numbers that follow the map's size in the header, or null if the header does not give that size. */
export function afterSize({ numbers, firstLineLength }: ContestHeader, { width, height }: Size): number[] | null {
  // A number alone on the first line may count the test cases.
  for (const at of firstLineLength === 1 ? [0, 1] : [0]) {
    const [first, second, ...rest] = numbers.slice(at);
    if ((first === height && second === width) || (first === width && second === height)) return rest;
    if (first === height && (second === undefined || (width === height && rest.length === 3)))
      return numbers.slice(at + 1);
  }
  return null;
}

/** Splits a block into its header, if it has one, and its rows. */
export function splitHeader(
  text: string,
  block: readonly Span[],
  namedWalls: string,
): { header: ContestHeader | null; rows: readonly Span[] } {
  const filled = block.filter((line) => !isBlankLine(textOf(text, line)));
  const isFewNumbers = (line: Span): boolean => line.to - line.from < 20_000 && FEW_NUMBERS.test(textOf(text, line));
  let candidates = 0;
  while (candidates < Math.min(MAX_HEADER_LINES, filled.length - 1) && isFewNumbers(filled[candidates])) candidates++;
  if (candidates === 0) return { header: null, rows: block };

  const body = filled.slice(candidates);
  const separator = separatorOf(text, body, namedWalls);
  const cutter = new Cutter(text, separator);
  const lengthOf = (line: Span): number => {
    const codes = cutter.cut(line);
    return codes.findLastIndex((code) => code !== BLANK) + 1 - codes.findIndex((code) => code !== BLANK);
  };
  // In a small table every line looks like a header, so all of them vote on the width.
  const voters = isFewNumbers(body[0]) ? filled : body;
  const width = commonest(voters.slice(0, 12).map(lengthOf).reverse());
  const isRow = (line: Span): boolean =>
    lengthOf(line) === width && !(separator === CHARACTERS && /\d\D+\d/.test(textOf(text, line)));
  const headerOf = (lines: number): ContestHeader => {
    const span = { from: filled[0].from, to: filled[lines - 1].to };
    return { ...span, numbers: numbersIn(text, span), firstLineLength: numbersIn(text, filled[0]).length };
  };
  const givesSize = (lines: number): boolean =>
    afterSize(headerOf(lines), { width, height: filled.length - lines }) !== null;

  let lines = filled.slice(0, candidates).findLastIndex((line) => !isRow(line)) + 1;
  // Above a table two wide, a size looks like a row. Spreadsheets write no sizes, but contests do.
  if (lines === 0 && separator === SPACES && width === 2 && filled.length > 2 && givesSize(1)) lines = 1;
  const isRaggedTable = lines > 1 && isRow(filled[0]) && !givesSize(lines);
  if (lines === 0 || isRaggedTable) return { header: null, rows: block };
  const header = headerOf(lines);
  return { header, rows: block.filter(({ from }) => from > header.to) };
}

/** A header that gives another size means that rows were lost, or that the first row is short. */
export function assertHeaderFits(text: string, header: ContestHeader, size: Size): void {
  if (afterSize(header, size)) return;
  const reason = formatsMessage('headerMismatch', header.numbers.join(' '), size.height, size.width);
  throw errorAt(text, header.from, reason);
}
