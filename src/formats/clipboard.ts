import { type CellGrid, FLOOR, WALL } from '../grid/map.ts';
import { decodeText, fold } from './decode.ts';
import { noFindings } from './findings.ts';
import { settle } from './legend/settle.ts';
import { give, meaning } from './legend/table.ts';
import { toMap } from './legend/to-map.ts';
import { writeRows } from './rows.ts';
import { cutText } from './text/cut.ts';

/** Cells with tabs between, which line up in a text editor and fill a spreadsheet's columns. */
export function writeCells(grid: CellGrid): string {
  const floor = grid.cells.every((value) => value === FLOOR || value === WALL) ? '.' : '1';
  return writeRows(grid, { separator: '\t', wall: '#', floor });
}

/** Reads a piece of any maze or table. Markers and empty cells are floor, and 0 and 1 are weights. */
export function readCells(text: string): CellGrid {
  const findings = noFindings();
  const { grid } = cutText(fold(decodeText(text)), { purpose: 'fragment', names: [] }, findings);
  const entries = settle(grid, { isFragment: true }, findings);
  give([...meaning(entries, 'start'), ...meaning(entries, 'goal')], 'floor', 'usual');
  const { width, height, cells } = toMap(grid, entries);
  return { width, height, cells };
}
