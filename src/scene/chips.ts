import { DONE, IMPROVED, UNSEEN } from '../grid/marks.ts';
import { blend, type Colour, withAlpha } from '../paint/colour.ts';
import type { Picture } from './picture.ts';

/** Shapes of a cell's chip, in the top three bits of its alpha; the rest is its size, of `FULL_SIZE`. */
export const CHIP = { none: 0, plain: 1, outlined: 2, chamfered: 3, ringed: 4 } as const;
export const FULL_SIZE = 31;
/** The radius of a chip's corners, as a share of half its width. */
export const ROUNDING = { plain: 0.26, garden: 0.56 } as const;

/** The share of its cell that a chip takes. In the garden it leaves the ground in view, as far as its number allows. */
function chipShare({ garden, projection: { cellSize } }: Picture, done: boolean): number {
  if (!garden) return 1;
  if (cellSize >= 40) return done ? 0.58 : 0.7;
  if (cellSize >= 24 || cellSize < 15) return done ? 0.65 : 0.84;
  if (cellSize >= 19) return done ? 0.71 : 0.9;
  return done ? 0.8 : 0.94;
}

/** The chip that marks a cell's part in the search: a colour, with its shape and size in place of alpha. 0 if none. */
export function chipOf(picture: Picture, cell: number): Colour {
  const { shading, ground, colours, growing, garden, onRoute, visible } = picture;
  const mark = shading?.markOf(cell) ?? UNSEEN;
  if (!shading || mark === UNSEEN || visible?.[cell] === 0 || (garden && onRoute.has(cell))) return 0;
  const current = cell === shading.marks.current;
  const done = mark === DONE && !current;
  const size = Math.round(FULL_SIZE * chipShare(picture, done) * (done ? 1 : (growing.get(cell) ?? 1)));
  if (current) return withAlpha(colours.examining, (CHIP.ringed << 5) | size);
  const colour = shading.colourOf(cell, mark);
  if (!done) return withAlpha(colour, ((mark === IMPROVED ? CHIP.chamfered : CHIP.outlined) << 5) | size);
  return withAlpha(
    blend(ground.colourOfValue[ground.grid.cells[cell]], colour, shading.cover),
    (CHIP.plain << 5) | size,
  );
}
