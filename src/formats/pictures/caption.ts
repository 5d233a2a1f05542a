import * as v from 'valibot';
import { MeiroError } from '../../base/error.ts';
import { documentOf } from '../../grid/document.ts';
import { FLOOR, type GridMap, WALL } from '../../grid/map.ts';
import { headerOf, readHeader, type SavedHeader } from '../saved/schema.ts';
import { picturesMessage } from './messages.ts';
import { type Pixels, WHITE_PAPER } from './reading/pixels.ts';

/** The keyword of the text chunk in which Meiro's own pictures say where their cells are. */
export const CAPTION_KEYWORD = 'Meiro';

const pixels = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const drawn = v.optional(v.object({ walls: v.pipe(v.string(), v.base64()), checksum: v.number() }));
const geometry = v.object({ left: pixels, top: pixels, cell: pixels, wall: pixels, plain: v.boolean(), drawn });

/**
 * Where the map lies in the picture, its wall colour as 0xRRGGBB, and whether it shows only walls and floor.
 * A picture that the page drew has instead the map's walls, which hold while its pixels have the checksum.
 */
type Geometry = v.InferOutput<typeof geometry>;

export function writeCaption(map: GridMap, picture: Geometry): string {
  const caption = JSON.stringify({ ...headerOf(documentOf(map, '')), picture });
  // A text chunk holds only Latin-1, and a tile's label may be any character.
  return caption.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function readCaption(caption: string): { header: SavedHeader; picture: Geometry } {
  try {
    const saved = JSON.parse(caption);
    return { header: readHeader(saved), picture: v.parse(geometry, saved.picture) };
  } catch (error) {
    throw error instanceof MeiroError ? error : new MeiroError(picturesMessage('badPng'));
  }
}

/** Six cells to a letter of base 64. */
export function packWalls(cells: Uint16Array): string {
  const bits = new Uint8Array(Math.ceil(cells.length / 8));
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === WALL) bits[cell >> 3] |= 1 << (cell & 7);
  return btoa(Array.from(bits, (byte) => String.fromCharCode(byte)).join(''));
}

export function unpackWalls(walls: string, count: number): Uint16Array {
  const bits = atob(walls);
  if (bits.length !== Math.ceil(count / 8)) throw new MeiroError(picturesMessage('badPng'));
  return new Uint16Array(count).map((_, cell) => ((bits.charCodeAt(cell >> 3) >> (cell & 7)) & 1 ? WALL : FLOOR));
}

export function checksumOf(picture: Pixels): number {
  const colours = new Int32Array(picture.width);
  let sum = 0;
  for (let y = 0; y < picture.height; y++) {
    picture.readRow(y, colours, WHITE_PAPER);
    for (const colour of colours) sum = (Math.imul(sum, 31) + colour) | 0;
  }
  return sum;
}
