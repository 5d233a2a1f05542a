import type { Rect } from '../../../grid/map.ts';
import { fitGrid, type Grid } from './grid.ts';
import { hasOuterWall } from './hull.ts';
import { findOutlines, mainDrawing, withAdjoining } from './outline.ts';
import { findPatches } from './patches.ts';
import { countWalls, hasOuterRing, ringOf } from './rings.ts';
import { exactScale, isFinest, squaresOf } from './scale.ts';
import { type Shades, type Stencil, stencilOf } from './shades.ts';

/** Where the maze is, which colour its walls are, and its cells. */
export interface PictureLayout {
  readonly wallsAreLight: boolean;
  readonly box: Rect;
  readonly grid: Grid;
  /** `cells` lie on a grid that was found. `pixels` are a map's own cells or as good as; a `drawing` has an outside to close. */
  readonly kind: 'cells' | 'pixels' | 'drawing';
}

/** The first is low, so that a thin line that falls between two pixels still shows. */
export const LEVELS = [0.33, 0.6];

export function sheetOf({ width, height }: Shades): Rect {
  return { x: 0, y: 0, width, height };
}

function gridIn(stencil: Stencil, box: Rect): Grid | null {
  const scale = exactScale(stencil, box);
  const isExact = stencil.isCrisp || scale > 1;
  if (isExact && isFinest(stencil, box, scale)) return squaresOf({ ...stencil, level: 0.5 }, box, scale);
  return fitGrid(stencil, box) ?? (scale > 1 ? squaresOf({ ...stencil, level: 0.5 }, box, scale) : null);
}

/** Grid lines that run on over the margin hide the outer wall, until they are gone. */
function withoutRuledMargin(shades: Shades, grid: Grid): Grid {
  const cells = { ...shades, width: grid.columns.length, height: grid.rows.length, codes: grid.walls, isCrisp: true };
  const [box] = findOutlines({ ...cells, ink: Float32Array.of(0, 1), level: 1 }, sheetOf(cells));
  if (!box || Math.min(box.x, box.y, cells.width - box.x - box.width, cells.height - box.y - box.height) < 1)
    return grid;
  const { walls } = squaresOf({ ...cells, ink: Float32Array.of(0, 1), level: 1 }, box, 1);
  const [columns, rows] = [grid.columns.slice(box.x, box.x + box.width), grid.rows.slice(box.y, box.y + box.height)];
  return countWalls(walls) === countWalls(grid.walls) ? { ...grid, columns, rows, walls } : grid;
}

/** The same cells with walls and floor exchanged, less the margin that this makes. */
export function inverseOf(shades: Shades, layout: PictureLayout): PictureLayout {
  const { grid, wallsAreLight } = layout;
  const inverse = { ...grid, walls: grid.walls.map((wall) => 1 - wall), hasThinFloor: false };
  return { ...layout, wallsAreLight: !wallsAreLight, grid: withoutRuledMargin(shades, inverse) };
}

/** Whether there are marks in the outer box that lie outside the inner. */
function hasMarksBetween(stencil: Stencil, outer: Rect, inner: Rect): boolean {
  const countIn = (box: Rect): number => findPatches(stencil, box, 9).length;
  return countIn(outer) > countIn(inner);
}

/** What looks like a frame is the outer wall if it lies on the grid, and has gaps, marks or no outer wall inside it. */
function insideOrWithFrame(stencil: Stencil, [box, frame]: readonly Rect[]): { box: Rect; grid: Grid | null } {
  const grid = gridIn(stencil, box);
  const whole = grid && frame && gridIn(stencil, frame);
  if (!whole || whole.columns.length > grid.columns.length + 8) return { box, grid };
  const isWall = !hasOuterRing(grid) || ringOf(whole, 0).gaps > 0 || hasMarksBetween(stencil, frame, box);
  return isWall && hasOuterRing(whole) ? { box: frame, grid: whole } : { box, grid };
}

export function layoutWith(shades: Shades, wallsAreLight: boolean): PictureLayout {
  const sheet = sheetOf(shades);
  const stencils = LEVELS.slice(0, shades.isCrisp ? 1 : undefined).map((level) =>
    stencilOf(shades, wallsAreLight, level),
  );
  const nests = stencils.map((stencil) => findOutlines(stencil, sheet));
  const outlines = nests.map((nest) => nest.at(0));
  for (const [index, stencil] of stencils.entries()) {
    if (!outlines[index] && outlines.some(Boolean)) continue;
    const { box, grid } = insideOrWithFrame(stencil, outlines[index] ? nests[index] : [sheet]);
    if (!grid) continue;
    const isExact = shades.isCrisp && grid.notes.length === 0;
    const layout = {
      wallsAreLight,
      box,
      grid: isExact ? grid : withoutRuledMargin(shades, grid),
      kind: 'cells',
    } as const;
    // Grid lines in the floor's colour can part a row of the maze from the rest, as if it were a title.
    const mayBeParted = !isExact && box.width * box.height < sheet.width * sheet.height && !hasOuterRing(layout.grid);
    for (const wider of mayBeParted ? [sheet, withAdjoining(stencil, box)] : []) {
      const found = wider.width * wider.height > box.width * box.height && gridIn(stencil, wider);
      const whole = found && withoutRuledMargin(shades, found);
      if (whole && hasOuterRing(whole)) return { ...layout, box: wider, grid: whole };
    }
    return layout;
  }
  const [stencil] = stencils;
  const drawing = mainDrawing(stencil, sheet);
  const inkIn = (part: Rect): number => countWalls(squaresOf(stencil, part, 1).walls);
  // With no grid to confirm it, an outline that leaves out much of the drawing is only one of its rooms.
  const isRoom = (part: Rect): boolean =>
    drawing.width * drawing.height > 1.5 * part.width * part.height && inkIn(drawing) > 1.2 * inkIn(part);
  const outline = nests[0].slice(-1).some(isRoom) ? undefined : outlines[0];
  const box = outline ?? drawing;
  const grid = squaresOf(stencil, box, 1);
  if (outline) return { wallsAreLight, box, grid, kind: shades.isCrisp ? 'pixels' : 'drawing' };
  if (hasOuterWall(grid.walls, box.width)) return { wallsAreLight, box, grid, kind: 'drawing' };
  return { wallsAreLight, box: sheet, grid: squaresOf(stencil, sheet, 1), kind: shades.isCrisp ? 'pixels' : 'drawing' };
}
