import type { TextLayout } from '../symbols.ts';
import type { Span } from './spans.ts';
import { Tokenizer } from './tokenizer.ts';

/** Returns a function that finds a cell's text; fastest row by row. A cell past its row's end lies past `row.to`. */
export function locator({ text, separator, rows, columns }: TextLayout): (x: number, y: number) => Span {
  const tokenizer = new Tokenizer(text, separator);
  let cutRow = -1;
  let count = 0;
  return (x, y) => {
    if (y !== cutRow) count = tokenizer.cut(rows[y]).length;
    cutRow = y;
    const index = rows[y].skip + (columns?.[x] ?? x);
    if (index < count) return tokenizer.spanOf(index);
    const from = rows[y].to + index - count + separator.length;
    return { from, to: from + 1 - separator.length };
  };
}
