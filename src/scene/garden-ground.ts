import { FLOOR, WALL } from '../grid/map.ts';
import { blend, type Colour } from '../paint/colour.ts';
import { ACROSS, DOWN } from '../paint/garden-art.ts';
import { GROUNDS, groundKindOf } from '../paint/grounds.ts';
import { BLANK, type GardenSheet, groundPicture, hedgePicture } from './garden-sheet.ts';
import type { Picture } from './picture.ts';
import type { Texels } from './texels.ts';

const [OUTSIDE, FOG] = [-1, WALL + 1];
/** Of 256: how much darker every other cell is. */
const CHEQUER = 5;

/** As the shader takes it: the 24 bits of a fraction. 0 is clear. */
function packed(colour: Colour): number {
  return ((colour & 0xffffff) | 1) / 2 ** 24;
}

/**
 * Works out each quarter of each cell in view: its ground's colour, the colour that shows where its corner is rounded
 * off, and its picture on the sheet. Heavier ground lies over lighter, so both bulges and bays are round.
 */
export function paintGarden(
  quarters: Texels,
  sheet: GardenSheet,
  picture: Picture,
  sprouting: ReadonlyMap<number, unknown>,
): void {
  const { projection, ground, visible, colours } = picture;
  const { blocks, map } = projection;
  const { cells } = ground.grid;
  const valueAt = (x: number, y: number): number => {
    if (x < 0 || y < 0 || x >= map.width || y >= map.height) return OUTSIDE;
    const cell = y * map.width + x;
    if (visible?.[cell] === 0) return FOG;
    return cells[cell] === WALL && sprouting.size > 0 && sprouting.has(cell) ? FLOOR : cells[cell];
  };
  const colourOf = (value: number, shade: number): number =>
    packed(blend(value === FOG ? colours.fog : ground.colourOfValue[value], 0, shade));
  const kinds: number[] = [];
  quarters.reserve(2 * blocks.width, 2 * blocks.height);
  const { floats, width } = quarters;
  projection.forEachCell((_, column, row) => {
    const x = blocks.x + column;
    const y = blocks.y + row;
    const value = valueAt(x, y);
    const variant = Math.imul(Math.imul(x + 7, 0x9e3779b1) ^ Math.imul(y + 3, 0x85ebca6b), 0xc2b2ae35) >>> 27;
    const shade = ((x + y) & 1) * CHEQUER;
    if (value < WALL) kinds[value] ??= GROUNDS.indexOf(groundKindOf(value, ground.heaviest));
    for (let quarter = 0; quarter < 4; quarter++) {
      const dx = quarter & 1 ? 1 : -1;
      const dy = quarter & 2 ? 1 : -1;
      const horizontal = valueAt(x + dx, y);
      const vertical = valueAt(x, y + dy);
      const diagonal = valueAt(x + dx, y + dy);
      let own = value;
      let corner = value;
      let shown = BLANK;
      if (value === WALL) {
        // The ground runs on under a hedge's edge. Read as unsigned, the outside is heavier than any.
        own = Math.min(horizontal >>> 0, vertical >>> 0, diagonal >>> 0);
        corner = own = own >= WALL ? FLOOR : own;
        shown = hedgePicture((horizontal >= WALL ? ACROSS : 0) | (vertical >= WALL ? DOWN : 0), variant);
      } else {
        const most = Math.max(horizontal >>> 0, vertical >>> 0);
        const least = Math.min(horizontal, vertical, diagonal);
        if (most < value && most < WALL) corner = most;
        if (least > value && least !== WALL) corner = least;
        const shadow = dy < 0 && vertical === WALL ? (diagonal >= WALL ? 2 : 1) : 0;
        if (value < WALL) shown = groundPicture(kinds[value], shadow, variant);
      }
      const texel = 4 * ((2 * row + (quarter >> 1)) * width + 2 * column + (quarter & 1));
      floats[texel] = colourOf(own, shade);
      floats[texel + 1] = horizontal < 0 && vertical < 0 ? 0 : colourOf(corner, shade);
      floats[texel + 2] = sheet.corners[2 * shown];
      floats[texel + 3] = sheet.corners[2 * shown + 1];
    }
  });
  quarters.source.update();
}
