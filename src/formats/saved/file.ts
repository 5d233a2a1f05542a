import { MeiroError } from '../../base/error.ts';
import type { MapDocument } from '../../grid/document.ts';
import { FLOOR, MAX_WEIGHT, type Tile, WALL } from '../../grid/map.ts';
import { symbolOf } from '../../grid/tiles.ts';
import { formatsMessage } from '../messages.ts';
import { heaviestOf, listRows } from '../rows.ts';
import { checksum } from './checksum.ts';
import { badField, checkedHeaderOf, documentFrom, readHeader } from './schema.ts';

/** Of all that a recipe makes. */
function contentChecksum(rows: readonly string[], tiles: readonly Tile[] = []): string {
  return checksum([...rows, ...tiles.map((tile) => `${tile.at} ${tile.kind} ${symbolOf(tile)}`)].join('\n'));
}

/** A `.meiro.json` file, which loses nothing. */
export function writeDocument(document: MapDocument): string {
  const { tiles, ...settings } = checkedHeaderOf(document);
  const separator = heaviestOf(document.map.cells) > 9 ? ' ' : '';
  const rows = listRows(document.map, { separator, wall: '#', floor: '.' });
  const header = { ...settings, ...(document.untouched && { checksum: contentChecksum(rows, tiles) }) };
  const fields = Object.entries(header).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  if (tiles) fields.push(`  "tiles": [\n    ${tiles.map((tile) => JSON.stringify(tile)).join(',\n    ')}\n  ],\n`);
  return `{\n${fields.join('')}  "rows": [\n    "${rows.join('",\n    "')}"\n  ]\n}\n`;
}

const [SPACE, HASH, DOT, ZERO] = [32, 35, 46, 48];

/** A row as long as the map is wide has a character a cell. Any other has spaces between cells. */
function readRow(row: string, cells: Uint16Array, first: number, width: number): boolean {
  const spaced = row.length !== width;
  let count = 0;
  for (let at = 0; at < row.length; ) {
    const code = row.charCodeAt(at++);
    let value = code === HASH ? WALL : code === DOT ? FLOOR : code - ZERO;
    if (code !== HASH && code !== DOT) {
      if (value < 0 || value > 9) return false;
      for (; spaced && at < row.length; at++) {
        const digit = row.charCodeAt(at) - ZERO;
        if (digit < 0 || digit > 9) break;
        value = value * 10 + digit;
        if (value > MAX_WEIGHT) return false;
      }
    }
    if (spaced && at < row.length && row.charCodeAt(at++) !== SPACE) return false;
    if (count === width) return false;
    cells[first + count++] = value;
  }
  return count === width;
}

export function readDocument(text: string): MapDocument {
  let saved: { rows?: unknown; checksum?: unknown };
  try {
    // A pasted file may have a code fence or a title around it.
    saved = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    throw new MeiroError(formatsMessage('badJson'));
  }
  const header = readHeader(saved);
  const { width, height } = header;
  const { rows } = saved;
  if (!Array.isArray(rows) || rows.length !== height) {
    throw badField('rows', `Array(${height})`, Array.isArray(rows) ? `Array(${rows.length})` : typeof rows);
  }
  const cells = new Uint16Array(width * height);
  for (const [y, row] of rows.entries()) {
    if (typeof row !== 'string' || !readRow(row, cells, y * width, width)) {
      throw badField(`rows.${y}`, `${width} × (# | . | 0–${MAX_WEIGHT})`, typeof row === 'string' ? row : typeof row);
    }
  }
  // Rows or tiles may have been edited by hand, and a link made from the recipe alone would drop those edits.
  header.untouched &&= saved.checksum === contentChecksum(rows, header.tiles);
  return documentFrom(header, cells);
}
