import { MeiroError, orRefusal } from '../base/error.ts';
import { type CellGrid, FLOOR, WALL } from '../grid/map.ts';
import { noFindings } from './findings.ts';
import { settle } from './legend/settle.ts';
import type { RowStyle } from './rows.ts';
import { symbolCode } from './symbols.ts';
import { cutText } from './text/cut.ts';

/** Enough of a text to show how it is cut, and whether its first row looks like a heading. */
const FIRST_CELLS = 256;
const FEWEST_ROWS = 4;

/** The rows of symbols that a reader would cut from `writeRows`, without going through text. */
function symbolRows({ width, height, cells }: CellGrid, style: RowStyle): Int32Array[] {
  const { heaviest = WALL, marks = [] } = style;
  const [wall, floor] = [style.wall, style.floor].map(symbolCode);
  const codes = new Int32Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const value = cells[cell];
    codes[cell] = value === WALL ? wall : value === FLOOR ? floor : Math.min(value, heaviest);
  }
  for (const [cell, mark] of marks) codes[cell] = symbolCode(mark);
  return Array.from({ length: height }, (_, y) => codes.subarray(y * width, (y + 1) * width));
}

/** Whether a reader takes the numbers in a map's rows as weights. It may take a few values, such as 0 and 1, for codes. */
export function readsAsWeights(map: CellGrid, style: RowStyle, rows: readonly string[]): boolean {
  const top = rows.slice(0, Math.max(FEWEST_ROWS, FIRST_CELLS / map.width));
  const findings = noFindings();
  const cut = orRefusal(() => cutText(`${top.join('\n')}\n`, { purpose: 'map', names: [] }, findings));
  if (cut instanceof MeiroError) return false;
  const grid =
    top.length === rows.length ? cut.grid : { ...cut.grid, height: map.height, rows: symbolRows(map, style) };
  return settle(grid, {}, findings).every(({ basis }) => basis === 'usual');
}
