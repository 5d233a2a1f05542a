import { FLOOR, WALL } from '../grid/map.ts';
import { blend, type Colour } from '../paint/colour.ts';
import { ACROSS, DOWN } from '../paint/garden-art.ts';
import { GROUNDS, groundKindOf } from '../paint/grounds.ts';
import { BLANK, type GardenSheet, groundPicture, hedgePicture } from './garden-sheet.ts';
import type { Picture } from './picture.ts';
import type { Texels } from './texels.ts';

const [FOG, OUTSIDE] = [WALL + 1, WALL + 2];
/** Of 256: how much darker every other cell is. */
const CHEQUER = 5;

/** As the shader takes it: the 24 bits of a fraction. 0 is clear. */
function packed(colour: Colour): number {
  return ((colour & 0xffffff) | 1) / 2 ** 24;
}

function joinsHedge(value: number): boolean {
  return value === WALL || value === FOG;
}

/** The values of the cells in view, with a border one cell wide. */
function valuesInView({ projection, ground, visible }: Picture, sprouting: ReadonlyMap<number, unknown>): Int32Array {
  const { blocks, map } = projection;
  const { cells } = ground.grid;
  const values = new Int32Array((blocks.width + 2) * (blocks.height + 2)).fill(OUTSIDE);
  for (let y = Math.max(0, blocks.y - 1); y <= Math.min(map.height - 1, blocks.y + blocks.height); y++) {
    for (let x = Math.max(0, blocks.x - 1); x <= Math.min(map.width - 1, blocks.x + blocks.width); x++) {
      const cell = y * map.width + x;
      const sprouts = cells[cell] === WALL && sprouting.size > 0 && sprouting.has(cell);
      values[(y - blocks.y + 1) * (blocks.width + 2) + x - blocks.x + 1] =
        visible?.[cell] === 0 ? FOG : sprouts ? FLOOR : cells[cell];
    }
  }
  return values;
}

/**
 * Works out each quarter of each cell in view: its ground's colour, the colour that shows where its corner is rounded
 * off, and its picture on the sheet. Heavier ground lies over lighter, so both bulges and bays are round.
 */
export function paintGarden(
  quarters: Texels,
  { corners }: GardenSheet,
  picture: Picture,
  sprouting: ReadonlyMap<number, unknown>,
): void {
  const { projection, ground, colours } = picture;
  const { blocks } = projection;
  const [values, pitch] = [valuesInView(picture, sprouting), blocks.width + 2];
  const colourOf = (value: number, shade: number): number =>
    packed(blend(value === FOG ? colours.fog : ground.colourOfValue[value], 0, shade));
  const kinds: number[] = [];
  quarters.reserve(2 * blocks.width, 2 * blocks.height);
  const { floats, width } = quarters;
  projection.forEachCell((_, column, row) => {
    const x = blocks.x + column;
    const y = blocks.y + row;
    const at = (row + 1) * pitch + column + 1;
    const value = values[at];
    const variant = Math.imul(Math.imul(x + 7, 0x9e3779b1) ^ Math.imul(y + 3, 0x85ebca6b), 0xc2b2ae35) >>> 27;
    const shade = ((x + y) & 1) * CHEQUER;
    const colour = colourOf(value, shade);
    if (value < WALL) kinds[value] ??= GROUNDS.indexOf(groundKindOf(value, ground.heaviest));
    for (let quarter = 0; quarter < 4; quarter++) {
      const across = quarter & 1 ? 1 : -1;
      const down = quarter & 2 ? pitch : -pitch;
      const horizontal = values[at + across];
      const vertical = values[at + down];
      const diagonal = values[at + across + down];
      const least = Math.min(horizontal, vertical, diagonal);
      const most = Math.max(horizontal, vertical);
      let own = colour;
      let corner = colour;
      let shown = BLANK;
      if (value === WALL) {
        // The ground runs on under a hedge's edge.
        corner = own = colourOf(least >= WALL ? FLOOR : least, shade);
        shown = hedgePicture((joinsHedge(horizontal) ? ACROSS : 0) | (joinsHedge(vertical) ? DOWN : 0), variant);
      } else {
        if (most < value && most < WALL) corner = colourOf(most, shade);
        if (least > value && (least < WALL || (least === FOG && most === FOG))) corner = colourOf(least, shade);
        const shadow = down < 0 && vertical === WALL ? (joinsHedge(diagonal) ? 2 : 1) : 0;
        if (value < WALL) shown = groundPicture(kinds[value], shadow, variant);
      }
      const texel = 4 * ((2 * row + (quarter >> 1)) * width + 2 * column + (quarter & 1));
      floats[texel] = own;
      floats[texel + 1] = horizontal === OUTSIDE && vertical === OUTSIDE ? 0 : corner;
      floats[texel + 2] = corners[2 * shown];
      floats[texel + 3] = corners[2 * shown + 1];
    }
  });
  quarters.source.update();
}
