import { encode } from 'fast-png';
import { FLOOR, type GridMap } from '../../grid/map.ts';
import { channelsOf, colourOf } from '../../paint/colour.ts';
import { LIGHT_PALETTE } from '../../paint/palette.ts';
import { heaviestOf } from '../rows.ts';
import { CAPTION_KEYWORD, writeCaption } from './caption.ts';
import { assertPictureOptions, frame, type PictureOptions, painterOf } from './painter.ts';
import { Raster } from './raster.ts';

const USUAL_SIDE = 1200;

/** The map and its search as a PNG, with at least a pixel a cell. One of only walls and floor reads back as the same map. */
export function writePng(map: GridMap, options: PictureOptions = {}): Uint8Array<ArrayBuffer> {
  assertPictureOptions(options);
  const framing = frame(map, Boolean(options.title), USUAL_SIDE, Infinity);
  const raster = new Raster(framing);
  painterOf(map, framing, options)(raster);
  const { left, top, cell, width, height } = framing;
  const plain = !options.search && heaviestOf(map.cells) <= FLOOR && !map.cells.includes(0);
  const wall = colourOf((options.palette ?? LIGHT_PALETTE).wall) & 0xffffff;
  const text = { [CAPTION_KEYWORD]: writeCaption(map, { left, top, cell, wall, plain }) };
  const image = { width, height, data: raster.pixels, channels: 1, palette: raster.colours.map(channelsOf), text };
  return encode(image, { zlib: { level: cell > 1 ? 4 : 1 } }) as Uint8Array<ArrayBuffer>;
}
