import type { Size } from '../../grid/map.ts';
import { type Span, textOf } from './spans.ts';

export const MAX_HEADER_LINES = 5;
/** A first line that says that every number below it is a weight. */
export const WEIGHTS_TITLE = /^\s*weights[\s,;]*$/im;
const FEW_NUMBERS = /^\s*(?:0|[1-9]\d{0,8})(?:(?: {1,2}|\t| ?[,;x×] ?)(?:0|-?[1-9]\d{0,8})){0,6}[\s,;]*$/;
/** A spreadsheet pads a header with separators to the width of the map. */
const LONGEST_HEADER = 20_000;

/** Whether a line is a few numbers, as contest inputs put above and below a map. A small table's rows are too. */
export function isFewNumbers(text: string, line: Span): boolean {
  return line.to - line.from < LONGEST_HEADER && FEW_NUMBERS.test(textOf(text, line));
}

export function numbersIn(text: string, lines: readonly Span[]): number[] {
  return lines.flatMap((line) => textOf(text, line).match(/\d+/g) ?? []).map(Number);
}

/** A way to read a header: the size that it gives, with no width if it only counts rows, and the numbers after it. */
interface HeaderReading {
  readonly height: number;
  readonly width?: number;
  readonly rest: number[];
}

export function readingsOf(text: string, header: readonly Span[]): HeaderReading[] {
  const numbers = numbersIn(text, header);
  // A number alone on the first line may count the test cases.
  const starts = numbersIn(text, header.slice(0, 1)).length === 1 && numbers.length > 1 ? [0, 1] : [0];
  return starts.flatMap((at): HeaderReading[] => {
    const [first, second, ...rest] = numbers.slice(at);
    if (second === undefined) return [{ height: first, rest }];
    const square = rest.length === 3 ? [{ height: first, width: first, rest: [second, ...rest] }] : [];
    return [{ height: first, width: second, rest }, { height: second, width: first, rest }, ...square];
  });
}

/** The numbers that follow the map's size in the header, or undefined if the header does not give that size. */
export function afterSize(text: string, header: readonly Span[], size: Size): number[] | undefined {
  return readingsOf(text, header).find(
    ({ height, width = size.width }) => height === size.height && width === size.width,
  )?.rest;
}
