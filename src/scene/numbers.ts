import { FLOOR, WALL } from '../grid/map.ts';
import { UNSEEN } from '../grid/marks.ts';
import { blend, type Colour, inkOn } from '../paint/colour.ts';
import type { MapLayer, MapPicture } from './map-layer.ts';
import type { Projection } from './projection.ts';
import type { ShapeLayer } from './shape-layer.ts';

/** Cell sizes, in CSS pixels, from which one number fits, and from which a second fits in the corner. */
const ONE_NUMBER = 15;
const TWO_NUMBERS = 24;
const SMALLEST_TEXT = 7;

export function showsNumbers(projection: Projection): boolean {
  return projection.cellSize >= ONE_NUMBER;
}

/** The ways to write a number, longest first. */
function spellings(value: number): string[] {
  const rounded = String(Math.round(value));
  if (value < 1000) return Number.isInteger(value) ? [rounded] : [value.toFixed(1), rounded];
  const [unit, suffix] = value < 1e6 ? [1e3, 'k'] : value < 1e9 ? [1e6, 'M'] : [1e9, 'B'];
  return [rounded, Math.round(value / unit) + suffix];
}

/** Writes a number in the middle of a cell, shrunk or shortened to fit `room`, a share of the cell's width. */
export function drawNumber(
  shapes: ShapeLayer,
  at: Projection,
  cell: number,
  value: number,
  ink: Colour,
  room: number,
): void {
  const size = Math.max(at.scale * 0.39, Math.min(at.scale * 0.56, 11 * at.pixelRatio));
  for (const text of spellings(value)) {
    const font = shapes.atlas.font(Math.min(size, (at.scale * room) / (0.6 * text.replace('.', '').length + 0.1)));
    if (!font || font.size < SMALLEST_TEXT * at.pixelRatio - 1) continue;
    const drop = at.cellSize >= TWO_NUMBERS && room > 0.8 ? at.scale * 0.05 : 0;
    shapes.text(text, font, at.centreX(cell) + 0.5, at.centreY(cell) + 0.5 + drop, ink);
    return;
  }
}

/**
 * A seen cell shows its cost, with its weight in the corner; in a map-only pane the weight takes the middle.
 * Plain floor goes unlabelled unless `everyWeight` is set.
 */
export function drawNumbers(shapes: ShapeLayer, layer: MapLayer, picture: MapPicture, everyWeight: boolean): void {
  const { projection, ground, shading } = picture;
  const { blocks, map, scale } = projection;
  const cornerFont =
    projection.cellSize >= TWO_NUMBERS ? shapes.atlas.font(Math.max(scale * 0.23, 8 * projection.pixelRatio)) : null;
  for (let row = 0; row < blocks.height; row++) {
    for (let column = 0; column < blocks.width; column++) {
      const cell = (blocks.y + row) * map.width + blocks.x + column;
      const weight = ground.tiles.cells[cell];
      if (weight === WALL) continue;
      const background = layer.backgroundOf(column, row);
      const ink = inkOn(background);
      const seen = shading !== null && shading.search.markOf(cell) !== UNSEEN;
      if (seen) drawNumber(shapes, projection, cell, shading.numberOf(cell), ink, 0.86);
      if (weight === FLOOR && !everyWeight) continue;
      const softInk = blend(ink, background, 40);
      if (shading && cornerFont) {
        const text = String(weight);
        const x = projection.centreX(cell) - scale * 0.37 + shapes.widthOf(text, cornerFont) / 2;
        shapes.text(text, cornerFont, x, projection.centreY(cell) - scale * 0.27, softInk);
      } else if (!seen) {
        drawNumber(shapes, projection, cell, weight, shading ? blend(ink, background, 88) : ink, 0.8);
      }
    }
  }
}
