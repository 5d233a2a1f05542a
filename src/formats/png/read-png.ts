import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { createMap, FLOOR, type GridMap, WALL } from '../../grid/map.ts';
import { guessEndpoints } from '../endpoints.ts';
import { documentFrom } from '../saved/schema.ts';
import { CAPTION_KEYWORD, readCaption } from './caption.ts';
import { findLattice, type Stencil } from './lattice.ts';
import { picturesMessage } from './messages.ts';
import { decodePixels, type Pixels } from './pixels.ts';

const [LIGHT, DARK, VIVID] = [0, 1, 2];
/** Channels further apart than this make a colour rather than a grey. */
const VIVID_SPREAD = 96;

function toneOf(colour: number): number {
  const [red, green, blue] = [colour >> 16, (colour >> 8) & 255, colour & 255];
  if (0.3 * red + 0.59 * green + 0.11 * blue >= 128) return LIGHT;
  return Math.max(red, green, blue) - Math.min(red, green, blue) > VIVID_SPREAD ? VIVID : DARK;
}

/** Dark pixels are walls. Coloured ones are marks on the floor, unless the walls themselves are coloured. */
function stencilOf({ width, height, readRow }: Pixels, wallsAreWhite: boolean): Stencil {
  const walls = new Uint8Array(width * height);
  const colours = new Int32Array(width);
  const counts = new Int32Array(3);
  let [lastColour, tone] = [0, DARK];
  for (let y = 0; y < height; y++) {
    readRow(y, colours);
    for (let x = 0; x < width; x++) {
      if (colours[x] !== lastColour) tone = toneOf(colours[x]);
      lastColour = colours[x];
      walls[y * width + x] = tone;
      counts[tone]++;
    }
  }
  const isWall = Uint8Array.from(wallsAreWhite ? [1, 0, 0] : [0, 1, Number(counts[VIVID] > counts[DARK])]);
  for (let pixel = 0; pixel < walls.length; pixel++) walls[pixel] = isWall[walls[pixel]];
  return { width, height, walls };
}

/** Walls come from the pixels, so a picture that was painted over reads as it now looks. Null if it was resized. */
function readOwnPicture(pixels: Pixels, caption: string): GridMap | null {
  const { header, picture } = readCaption(caption);
  const { left, top, cell, wall, plain } = picture;
  const { width, height } = header;
  if (!plain) throw new MeiroError(picturesMessage('pngNotPlain'));
  if (pixels.width !== 2 * left + width * cell || pixels.height !== top + left + height * cell) return null;
  const cells = new Uint16Array(width * height);
  const colours = new Int32Array(pixels.width);
  const wallTone = toneOf(wall);
  // Near the corner, clear of grid lines and of the markers' discs.
  const inset = cell >> 3;
  for (let y = 0; y < height; y++) {
    pixels.readRow(top + y * cell + inset, colours);
    for (let x = 0; x < width; x++) {
      cells[y * width + x] = toneOf(colours[left + x * cell + inset]) === wallTone ? WALL : FLOOR;
    }
  }
  return documentFrom(header, cells).map;
}

export function readPng(file: Uint8Array, walls: string | undefined, notes: Message[]): GridMap {
  if (walls !== undefined && walls !== 'black' && walls !== 'white') {
    throw new MeiroError(picturesMessage('pngWalls', walls));
  }
  const pixels = decodePixels(file);
  const caption = pixels.text[CAPTION_KEYWORD];
  const own = caption && readOwnPicture(pixels, caption);
  if (own) return own;

  const stencil = stencilOf(pixels, walls === 'white');
  const { columns, rows } = findLattice(stencil, notes);
  const map = createMap(columns.length, rows.length);
  for (let y = 0, cell = 0; y < rows.length; y++) {
    const first = rows[y] * stencil.width;
    for (let x = 0; x < columns.length; x++)
      map.cells[cell++] = FLOOR + stencil.walls[first + columns[x]] * (WALL - FLOOR);
  }
  notes.push(...guessEndpoints(map));
  return map;
}
