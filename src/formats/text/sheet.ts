import type { Size } from '../../grid/map.ts';
import { Cutter } from './cells.ts';
import type { ContestHeader } from './header.ts';
import type { Span } from './spans.ts';

/** Where the cells of a map lie in its text. */
export interface Layout {
  /** The text with lookalikes folded and comments blanked. Its offsets are those of the original. */
  readonly text: string;
  readonly separator: string;
  /** Each row's text, and how many of the cells cut from it come before the map. */
  readonly rows: readonly (Span & { readonly skip: number })[];
  /** Which of the remaining cells stands for each column, where that is not simply every one. */
  readonly columns?: readonly number[];
}

/** A rectangle of cells that have been found and cut apart, but have no meaning yet. */
export interface Sheet extends Size {
  /** The cells' codes. A short row ends in floor. */
  readonly rows: readonly Int32Array[];
  readonly words: readonly string[];
  readonly layout: Layout;
  readonly header: ContestHeader | null;
  /** Whether it was drawn with lines, two tiles a room. */
  readonly isDrawing: boolean;
}

/** Returns a function that finds a cell's text; fastest row by row. A cell past its row's end lies past `row.to`. */
export function locator({ text, separator, rows, columns }: Layout): (x: number, y: number) => Span {
  const cutter = new Cutter(text, separator);
  let cutRow = -1;
  let count = 0;
  return (x, y) => {
    if (y !== cutRow) count = cutter.cut(rows[y]).length;
    cutRow = y;
    const index = rows[y].skip + (columns?.[x] ?? x);
    if (index < count) return { from: cutter.starts[index], to: cutter.ends[index] };
    const from = rows[y].to + index - count + separator.length;
    return { from, to: from + 1 - separator.length };
  };
}
