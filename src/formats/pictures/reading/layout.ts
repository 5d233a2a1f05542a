import type { Rect } from '../../../grid/map.ts';
import { fitGrid, type Grid } from './grid.ts';
import { hasOuterWall } from './hull.ts';
import { findOutline, mainDrawing, sidesOf } from './outline.ts';
import { gapsAlong, mainFloor, ringSides } from './regions.ts';
import { exactScale, isFinest, squaresOf } from './scale.ts';
import { type Shades, type Stencil, stencilOf } from './shades.ts';

/** Where the maze is, which colour its walls are, and its cells. */
export interface Layout {
  readonly wallsAreLight: boolean;
  readonly box: Rect;
  readonly grid: Grid;
  /** `cells` lie on a grid that was found. `pixels` are a map's own cells or as good as; a `drawing` has an outside to close. */
  readonly kind: 'cells' | 'pixels' | 'drawing';
}

/** The first is low, so that a thin line that falls between two pixels still shows. */
const LEVELS = [0.33, 0.6];

function sheetOf({ width, height }: Shades): Rect {
  return { x: 0, y: 0, width, height };
}

function countWalls(walls: Uint8Array): number {
  return walls.reduce((sum, wall) => sum + wall, 0);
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
  const box = findOutline({ ...cells, ink: Float32Array.of(0, 1), level: 1 }, sheetOf(cells));
  if (!box || Math.min(box.x, box.y, cells.width - box.x - box.width, cells.height - box.y - box.height) < 1)
    return grid;
  const { walls } = squaresOf({ ...cells, ink: Float32Array.of(0, 1), level: 1 }, box, 1);
  const [columns, rows] = [grid.columns.slice(box.x, box.x + box.width), grid.rows.slice(box.y, box.y + box.height)];
  return countWalls(walls) === countWalls(grid.walls) ? { ...grid, columns, rows, walls } : grid;
}

function layoutWith(shades: Shades, wallsAreLight: boolean): Layout {
  const sheet = sheetOf(shades);
  const stencils = LEVELS.slice(0, shades.isCrisp ? 1 : undefined).map((level) =>
    stencilOf(shades, wallsAreLight, level),
  );
  const outlines = stencils.map((stencil) => findOutline(stencil, sheet));
  for (const [index, stencil] of stencils.entries()) {
    const box = outlines[index] ?? (outlines.some(Boolean) ? null : sheet);
    const grid = box && gridIn(stencil, box);
    if (grid)
      return {
        wallsAreLight,
        box,
        grid: shades.isCrisp && grid.notes.length === 0 ? grid : withoutRuledMargin(shades, grid),
        kind: 'cells',
      };
  }
  const [stencil] = stencils;
  const box = outlines[0] ?? mainDrawing(stencil, sheet);
  const grid = squaresOf(stencil, box, 1);
  if (outlines[0]) return { wallsAreLight, box, grid, kind: shades.isCrisp ? 'pixels' : 'drawing' };
  if (hasOuterWall(grid.walls, box.width)) return { wallsAreLight, box, grid, kind: 'drawing' };
  return { wallsAreLight, box: sheet, grid: squaresOf(stencil, sheet, 1), kind: shades.isCrisp ? 'pixels' : 'drawing' };
}

function ringOf({ columns, rows, walls }: Grid, inset: number): { gaps: number; wallShare: number } {
  const ring = ringSides(columns.length, rows.length, inset).flatMap((side) => side.slice(1));
  const gaps = gapsAlong(ring, (cell) => !walls[cell], true).length;
  return { gaps, wallShare: ring.filter((cell) => walls[cell]).length / ring.length };
}

function hasOpenSide({ columns, rows, walls }: Grid): boolean {
  return ringSides(columns.length, rows.length, 0).some(
    (side) => 2 * side.filter((cell) => walls[cell]).length < side.length,
  );
}

export function hasEntrances({ grid, kind }: Layout): boolean {
  const { gaps, wallShare } = ringOf(grid, 0);
  return kind === 'cells' && !grid.hasThinFloor && gaps >= 1 && gaps <= 2 && wallShare > 0.75 && !hasOpenSide(grid);
}

/** A closed outer wall that several inner walls join, which a margin round light walls cannot be. */
function isClosedMaze({ grid, kind }: Layout): boolean {
  const inner = ringOf(grid, 1);
  return kind === 'cells' && ringOf(grid, 0).wallShare === 1 && inner.gaps > 4 && inner.wallShare < 0.5;
}

/** One outer wall with at most two gaps, which inner walls join, round a floor that is all of a piece. */
function isWholeMaze({ grid, kind }: Layout): boolean {
  const [outer, inner] = [ringOf(grid, 0), ringOf(grid, 1)];
  if (kind !== 'cells' || outer.gaps > 2 || outer.wallShare <= 0.75) return false;
  if (!(inner.wallShare > 0 && inner.wallShare < 0.5)) return false;
  const { size, total } = mainFloor(grid.walls, grid.columns.length);
  return size > 0.95 * total && total > 0.3 * grid.walls.length;
}

/** The darker colour is the walls, unless only the lighter one makes a maze. */
export function findLayout(shades: Shades, wallsAreLight: boolean | undefined): Layout {
  const usual = layoutWith(shades, wallsAreLight ?? false);
  if (wallsAreLight !== undefined) return usual;
  const stencil = stencilOf(shades, true, LEVELS[0]);
  const edge = sidesOf(stencil, sheetOf(shades));
  const isEdgeDark = sidesOf({ ...stencil, isCrisp: true }, sheetOf(shades))[0] < 0.02;
  const isEdgeLightWall = !isEdgeDark && edge[3] > 0.6 && edge[3] < 1;
  // On a dark sheet, a maze within a frame may be a part of the floor between light walls.
  const isDoubtful = isEdgeLightWall || (isEdgeDark && usual.box.width < shades.width);
  if (hasEntrances(usual) && !isDoubtful) return usual;
  if (!isDoubtful && !usual.grid.hasThinFloor && isClosedMaze(usual)) return usual;
  const outline = findOutline(stencil, sheetOf(shades));
  const isOnDarkSheet = usual.kind !== 'cells' && isEdgeDark;
  // Only grid lines can break up an outer wall, and a pixel a cell leaves no room for them.
  const leastWalled = usual.grid.columns.length === usual.box.width ? 0.95 : 0.7;
  if (!isOnDarkSheet && !(outline && sidesOf(stencil, outline)[1] > leastWalled)) return usual;
  const other = layoutWith(shades, true);
  if (isDoubtful && isWholeMaze(other) && (!isEdgeLightWall || hasEntrances(other))) return other;
  if (hasEntrances(usual)) return usual;

  if (isWholeMaze(other)) return !usual.grid.hasThinFloor && isWholeMaze(usual) ? usual : other;
  const isLineDrawing = other.box.width < shades.width && 3 * countWalls(other.grid.walls) < other.grid.walls.length;
  return isOnDarkSheet && other.kind === 'drawing' && isLineDrawing ? other : usual;
}
