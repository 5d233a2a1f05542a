import { DONE, UNSEEN } from '../grid/marks.ts';
import { blend, type Colour, colourOf } from '../paint/colour.ts';
import { tileColourOf } from '../paint/tile-art.ts';
import type { Level } from './ground.ts';
import { isPlotted, type Picture } from './picture.ts';

/** Among small cells, more tiles than this are coloured in rather than drawn. */
export const MOST_DISTANT_TILES = 300;

/** The colours of the blocks in view, in rows `width` apart. */
export interface BlockColours {
  readonly colours: Int32Array;
  readonly width: number;
}

/** Gives `count` blocks of one row in view the colour of their ground, tinted by the search. */
export function paintSpan(
  { colours, width }: BlockColours,
  picture: Picture,
  level: Level | null,
  row: number,
  column: number,
  count: number,
): void {
  const { projection, ground, shading, visible } = picture;
  const { colourOfValue } = ground;
  const { cells } = ground.grid;
  const firstBlock = (projection.blocks.y + row) * (level ?? projection.map).width + projection.blocks.x + column;
  for (let block = firstBlock, texel = row * width + column; block < firstBlock + count; block++, texel++) {
    const under = level ? level.colours[block] : colourOfValue[cells[block]];
    const open = under >>> 24;
    const cell = level ? level.samples[block] : block;
    const hidden = visible !== undefined && !visible[cell];
    colours[texel] = hidden ? picture.colours.fog : under;
    if (shading === null || open === 0 || hidden) continue;
    const mark = shading.markOf(cell);
    if (mark === UNSEEN) continue;
    const cover = mark === DONE ? (shading.cover * (open + 255)) >> 9 : 256;
    colours[texel] = blend(under, shading.colourOf(cell, mark), cover);
  }
}

/** Colours in what is too much to draw among small cells: a multitude of tiles, and a very long route. */
export function plotBlocks({ colours, width }: BlockColours, picture: Picture): void {
  const { projection, tiles, visible, pane } = picture;
  const plot = (cell: number, colour: Colour): void => {
    const [block, across] = [projection.blockOf(cell), projection.blocks.width];
    if (block >= 0) colours[block + ((block / across) | 0) * (width - across)] = colour;
  };
  const known: Record<string, Colour> = {};
  if (tiles.size > MOST_DISTANT_TILES) {
    tiles.forEach((tile, cell) => {
      const hex = tileColourOf(tile);
      known[hex] ??= colourOf(hex);
      if (visible?.[cell] !== 0) plot(cell, known[hex]);
    });
  }
  if (!pane.player || !isPlotted(projection, pane.player.search.drawn)) return;
  const { route, drawn } = pane.player.search;
  // Cells a stride apart along the route lie in touching blocks, so the line has no gaps.
  for (let index = 0; index < drawn; index += projection.stride) plot(route[index], picture.colours.path);
}
