import { FLOOR, type Tiles, WALL } from '../grid/map.ts';
import { decodeText, fold } from './decode.ts';
import { writeRows } from './rows.ts';
import { BLANK } from './text/cells.ts';
import { GOAL, legendOf, START } from './text/legend.ts';
import { readSheet } from './text/read-sheet.ts';
import { toMap } from './text/to-map.ts';

/** Cells with tabs between, which line up in a text editor and fill a spreadsheet's columns. */
export function writeTiles(tiles: Tiles): string {
  const floor = tiles.cells.every((value) => value === FLOOR || value === WALL) ? '.' : '1';
  return `${writeRows(tiles, { separator: '\t', wall: '#', floor }).join('\n')}\n`;
}

/** Reads a piece of any maze or table. Markers and empty cells are floor, and 0 and 1 are weights. */
export function readTiles(text: string): Tiles {
  const sheet = readSheet(fold(decodeText(text)), { namedWalls: '', isFragment: true }, []);
  const legend = legendOf(sheet, undefined, [], true);
  const meanings = legend.meanings.map((meaning) => (meaning === START || meaning === GOAL ? FLOOR : meaning));
  meanings[BLANK] = FLOOR;
  const { width, height, cells } = toMap(sheet, { ...legend, meanings });
  return { width, height, cells };
}
