import { type CellGrid, FLOOR, WALL } from '../grid/map.ts';
import type { Meaning } from './findings.ts';
import { readingOf } from './legend/numbers.ts';
import { commonestFirst, type Entry, type Tally } from './legend/table.ts';
import type { RowStyle } from './rows.ts';
import { type SymbolGrid, symbolCode } from './symbols.ts';
import { mayNumberColumns } from './text/headings.ts';

/** The rows of symbols that a reader would cut from `writeRows`, without going through text. */
function symbolRows({ width, cells }: CellGrid, style: RowStyle, height: number): Int32Array[] {
  const { heaviest = WALL, marks = [] } = style;
  const [wall, floor] = [style.wall, style.floor].map(symbolCode);
  const codes = new Int32Array(width * height);
  for (let cell = 0; cell < codes.length; cell++) {
    const value = cells[cell];
    codes[cell] = value === WALL ? wall : value === FLOOR ? floor : Math.min(value, heaviest);
  }
  for (const [cell, mark] of marks) codes[cell] = symbolCode(mark);
  return Array.from({ length: height }, (_, y) => codes.subarray(y * width, (y + 1) * width));
}

/** Most readings follow from the counts alone, so the rows are made only if they are asked for. */
class WrittenGrid implements SymbolGrid {
  readonly width: number;
  readonly height: number;
  readonly words = [];
  private readonly makeRows: () => Int32Array[];
  private made: Int32Array[] | undefined;

  constructor(map: CellGrid, style: RowStyle) {
    this.width = map.width;
    this.height = map.height;
    this.makeRows = () => symbolRows(map, style, map.height);
  }

  get rows(): Int32Array[] {
    this.made ??= this.makeRows();
    return this.made;
  }
}

/** By value, and all 0 between calls. */
let counts: Int32Array | undefined;

function countInto(byValue: Int32Array, cells: Uint16Array): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (byValue[cells[cell]]++ === 0) found.push(cells[cell]);
  return found;
}

function entryOf(symbol: string, count: number, meaning: Meaning): Entry {
  return { code: symbolCode(symbol), count, symbol, meanings: [meaning], basis: 'usual' };
}

/** What `writeRows` wrote, if it wrote no floor: the numbers, commonest first, and the other symbols. */
function symbolsOf({ cells }: CellGrid, style: RowStyle): { numbers: Tally[]; others: Entry[] } {
  const { heaviest = WALL, marks = [] } = style;
  counts ??= new Int32Array(WALL + 1);
  const values = countInto(counts, cells);
  const others: Entry[] = [];
  for (const [cell, mark] of marks) {
    counts[cells[cell]]--;
    // One marker tells the reader as much as all of them.
    if (others.length === 0) others.push(entryOf(mark, 1, mark === 'S' ? 'start' : 'goal'));
  }
  const numbers: Tally[] = [];
  let capped = 0;
  for (const code of values) {
    const count = counts[code];
    counts[code] = 0;
    if (count === 0) continue;
    if (code === WALL) others.push(entryOf(style.wall, count, 'wall'));
    else if (code >= heaviest) capped += count;
    else numbers.push({ code, count });
  }
  if (capped > 0) numbers.push({ code: heaviest, count: capped });
  return { numbers: numbers.sort(commonestFirst), others };
}

function mayHaveHeading(map: CellGrid, style: RowStyle): boolean {
  const { height, cells } = map;
  if (!style.separator || height < 2 || cells[0] > 1 || cells[1] !== cells[0] + 1) return false;
  const [top, next] = symbolRows(map, style, 2);
  return mayNumberColumns(top, next);
}

/**
 * Whether a reader takes the numbers in a map's rows as weights. It may take a few values,
 * such as 0 and 1, for codes, or the first row for a heading.
 */
export function readsAsWeights(map: CellGrid, style: RowStyle, text: string): boolean {
  // Where weight 1 is a floor, no number is 1, and so none is in doubt.
  if (text.includes('.')) return true;
  const { numbers, others } = symbolsOf(map, style);
  if (numbers.length === 0) return true;
  return !mayHaveHeading(map, style) && readingOf(new WrittenGrid(map, style), numbers, others) === 'weights';
}
