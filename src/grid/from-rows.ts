import { badArgument, quoted } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { createMap, type GridMap, MAX_WEIGHT, type Point, WALL } from './map.ts';
import { weightMessage } from './weight-messages.ts';

export function isCellValue(value: unknown): value is number {
  return typeof value === 'number' && value === (value & WALL);
}

/** Why a value cannot go in a cell. A `Uint16Array` would take it, and silently round it or wrap it round. */
export function badWeight(value: unknown, at: Point): MeiroError {
  const isFraction = typeof value === 'number' && value > 0 && value < MAX_WEIGHT;
  return new MeiroError(
    isFraction ? weightMessage('fraction', value, at) : weightMessage('badWeight', quoted(value), at, MAX_WEIGHT),
  );
}

/**
 * A map from rows of anything, top row first. `weightOf` gives each tile's weight or `WALL`, and may be left out if the
 * tiles are those already. A row that is a string has a tile for each character.
 */
export function fromRows(rows: readonly ArrayLike<number>[]): GridMap;
export function fromRows<Tile>(
  rows: readonly ArrayLike<Tile>[],
  weightOf: (tile: Tile, x: number, y: number) => number,
): GridMap;
export function fromRows(
  rows: readonly ArrayLike<unknown>[],
  weightOf = (tile: unknown, _x: number, _y: number): unknown => tile,
): GridMap {
  if (!Array.isArray(rows)) throw badArgument('the rows', 'an array', rows);
  if (typeof weightOf !== 'function') throw badArgument('the weight of a tile', 'given by a function', weightOf);
  const rowAt = (y: number): ArrayLike<unknown> => {
    const row: unknown = rows[y];
    if (typeof row === 'string') return [...row];
    if (Array.isArray(row) || ArrayBuffer.isView(row)) return row as ArrayLike<unknown>;
    throw badArgument(`row ${y}`, 'an array or a string', row);
  };
  const map = createMap(rows.length > 0 ? rowAt(0).length : 0, rows.length);
  const { width, height, cells } = map;
  for (let y = 0; y < height; y++) {
    const row = rowAt(y);
    if (row.length !== width) throw new MeiroError(weightMessage('unevenRow', y, row.length, width));
    for (let x = 0; x < width; x++) {
      const weight = weightOf(row[x], x, y);
      if (!isCellValue(weight)) throw badWeight(weight, [x, y]);
      cells[y * width + x] = weight;
    }
  }
  return map;
}
