import { MeiroError } from '../../../base/error.ts';
import { cellAt, FLOOR, type GridMap, WALL } from '../../../grid/map.ts';
import { documentFrom } from '../../saved/schema.ts';
import { CAPTION_KEYWORD, checksumOf, readCaption, unpackWalls } from '../caption.ts';
import { picturesMessage } from '../messages.ts';
import { chromaOf, lightnessOf } from './colours.ts';
import { type Pixels, WHITE_PAPER } from './pixels.ts';

const [LIGHT, DARK, VIVID] = [0, 1, 2];
const VIVID_CHROMA = 96;

function toneOf(colour: number): number {
  if (lightnessOf(colour) >= 128) return LIGHT;
  return chromaOf(colour) > VIVID_CHROMA ? VIVID : DARK;
}

/**
 * A picture that Meiro wrote, or null for any other and for one that was resized.
 * Walls come from the pixels, so a picture that was painted over reads as it now looks.
 */
export function readOwnPng(pixels: Pixels): GridMap | null {
  const caption = pixels.text?.[CAPTION_KEYWORD];
  if (!caption) return null;
  const { header, picture } = readCaption(caption);
  const { left, top, cell, wall, plain, drawn } = picture;
  const { width, height } = header;
  if (!plain) throw new MeiroError(picturesMessage('pngNotPlain'));
  if (drawn)
    return drawn.checksum === checksumOf(pixels)
      ? documentFrom(header, unpackWalls(drawn.walls, width * height)).map
      : null;
  if (pixels.width !== 2 * left + width * cell || pixels.height !== top + left + height * cell) return null;
  const cells = new Uint16Array(width * height);
  const colours = new Int32Array(pixels.width);
  const wallTone = toneOf(wall);
  // The last wall colour and floor colour seen: a plain picture has hardly any others.
  const seen = Int32Array.of(wall, -1);
  // Near the corner, clear of grid lines and of the markers' discs.
  const inset = cell >> 3;
  for (let y = 0; y < height; y++) {
    pixels.readRow(top + y * cell + inset, colours, WHITE_PAPER);
    for (let x = 0; x < width; x++) {
      const colour = colours[left + x * cell + inset];
      if (Math.min(colour ^ seen[0], (colour ^ seen[1]) >>> 0) !== 0)
        seen[Number(toneOf(colour) !== wallTone)] = colour;
      cells[y * width + x] = FLOOR + Number(colour === seen[0]) * (WALL - FLOOR);
    }
  }
  // The pixels of a cell with a tile may show the tile, and say nothing of the ground.
  for (const { at } of header.tiles ?? []) cells[cellAt(header, at)] = FLOOR;
  return documentFrom(header, cells).map;
}
