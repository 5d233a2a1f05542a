import { cellAt, DIRECTIONS, type GridMap } from '../../grid/map.ts';
import { keyLabels, portalCells } from '../../grid/tiles.ts';

// A code is a kind, plus an arrow's direction or the bit of a key.
export const KIND_BITS = 0b11100000;
export const ARROW = 1 << 5;
export const KEY = 2 << 5;
export const DOOR = 3 << 5;
export const PORTAL = 4 << 5;
/** The bit of a door that no key opens. */
const NO_KEY = 31;

/** A map's tiles as a search reads them. */
export interface TileCodes {
  /** By cell, or 0. */
  readonly codes: Uint8Array;
  /** By bit. A key that opens no door is left out, so it multiplies no states. */
  readonly keys: readonly string[];
  /** By the cell of a portal that leads somewhere: the cells of its label. */
  readonly portals: ReadonlyMap<number, readonly number[]>;
}

export function tileCodesOf(map: GridMap): TileCodes {
  const { tiles = [] } = map;
  const doors = new Set(tiles.map((tile) => tile.kind === 'door' && tile.label));
  const keys = keyLabels(map).filter((label) => doors.has(label));
  const codes = new Uint8Array(map.cells.length);
  for (const tile of tiles) {
    const cell = cellAt(map, tile.at);
    if (tile.kind === 'arrow') codes[cell] = ARROW | DIRECTIONS.indexOf(tile.to);
    else if (tile.kind === 'door') codes[cell] = DOOR | (keys.includes(tile.label) ? keys.indexOf(tile.label) : NO_KEY);
    else if (tile.kind === 'key' && doors.has(tile.label)) codes[cell] = KEY | keys.indexOf(tile.label);
  }
  const portals = new Map<number, readonly number[]>();
  for (const cells of portalCells(map).values()) {
    for (const cell of cells.length > 1 ? cells : []) {
      codes[cell] = PORTAL;
      portals.set(cell, cells);
    }
  }
  return { codes, keys, portals };
}
