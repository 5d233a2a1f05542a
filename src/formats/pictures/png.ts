import { encode } from 'fast-png';
import { FLOOR, type GridMap } from '../../grid/map.ts';
import { channelsOf, colourOf } from '../../paint/colour.ts';
import { LIGHT_PALETTE } from '../../paint/palette.ts';
import { heaviestOf } from '../rows.ts';
import { CAPTION_KEYWORD, checksumOf, packWalls, writeCaption } from './caption.ts';
import { frame, paintMap } from './painter.ts';
import { Raster } from './raster.ts';
import { fromRgba, type RgbaPixels } from './reading/pixels.ts';

function isPlainMaze({ cells }: GridMap): boolean {
  return heaviestOf(cells) <= FLOOR && !cells.includes(0);
}

/** The map as a PNG, with at least a pixel a cell. One of only walls and floor reads back as the same map. */
export function writePng(map: GridMap): Uint8Array<ArrayBuffer> {
  const framing = frame(map, Infinity);
  const raster = new Raster(framing);
  paintMap(map, framing, raster);
  const { margin, cell, width, height } = framing;
  const wall = colourOf(LIGHT_PALETTE.wall) & 0xffffff;
  const caption = writeCaption(map, { left: margin, top: margin, cell, wall, plain: isPlainMaze(map) });
  const image = { width, height, data: raster.pixels, channels: 1, palette: raster.colours.map(channelsOf) };
  return encode(
    { ...image, text: { [CAPTION_KEYWORD]: caption } },
    { zlib: { level: cell > 1 ? 4 : 1 } },
  ) as Uint8Array<ArrayBuffer>;
}

/** What the page drew of a map, as a PNG. Its cells cannot be told from its pixels, so a plain maze's go in the caption. */
export function writeDrawnPng(map: GridMap, pixels: RgbaPixels): Uint8Array {
  const { width, height, data } = pixels;
  const plain = isPlainMaze(map);
  const drawn = plain ? { walls: packWalls(map.cells), checksum: checksumOf(fromRgba(pixels)) } : undefined;
  const caption = writeCaption(map, { left: 0, top: 0, cell: 0, wall: 0, plain, drawn });
  return encode({ width, height, data, channels: 4, text: { [CAPTION_KEYWORD]: caption } });
}
