import { COLOURED, chromaOf, lightnessOf } from './colours.ts';
import type { Grid } from './grid.ts';
import { inverseOf, LEVELS, layoutWith, type PictureLayout, sheetOf } from './layout.ts';
import { findOutlines, sidesOf } from './outline.ts';
import { mainFloor } from './regions.ts';
import { countWalls, hasOuterRing, ringOf } from './rings.ts';
import { type Shades, stencilOf } from './shades.ts';

export interface Choice {
  readonly layout: PictureLayout;
  /** False if the other colour could as well be the walls. */
  readonly isSure: boolean;
}

/** A larger grid is judged by a square of this side, and is no maze by accident. */
const JUDGED_SIDE = 400;

export function isBlackAndWhite({ dark, light }: Shades): boolean {
  return lightnessOf(dark) < 64 && lightnessOf(light) > 192 && Math.max(chromaOf(dark), chromaOf(light)) < COLOURED;
}

export function hasEntrances({ grid, kind }: PictureLayout): boolean {
  return kind === 'cells' && !grid.hasThinFloor && hasOuterRing(grid) && ringOf(grid, 0).gaps > 0;
}

/** A closed outer wall that several inner walls join, which a margin round light walls cannot be. */
function isClosedMaze({ grid, kind }: PictureLayout): boolean {
  const inner = ringOf(grid, 1);
  return kind === 'cells' && ringOf(grid, 0).wallShare === 1 && inner.gaps > 4 && inner.wallShare < 0.5;
}

function isConnected({ walls, columns }: Grid): boolean {
  const { size, total } = mainFloor(walls, columns.length);
  return size > 0.95 * total && total > 0.3 * walls.length;
}

/** One outer wall, with two gaps or with inner walls that join it, round a floor that is all of a piece. */
function isWholeMaze({ grid, kind }: PictureLayout): boolean {
  if (kind !== 'cells' || !hasOuterRing(grid)) return false;
  const { wallShare } = ringOf(grid, 1);
  return wallShare < 0.5 && (wallShare > 0 || ringOf(grid, 0).gaps === 2) && isConnected(grid);
}

/** Whether the dark of a picture that shows no maze in either colour may be ground, with light obstacles on it. */
function mayBeGround(shades: Shades, { grid }: PictureLayout): boolean {
  const [width, height] = [grid.columns, grid.rows].map(({ length }) => Math.min(length, JUDGED_SIDE));
  const first = ((grid.rows.length - height) >> 1) * grid.columns.length + ((grid.columns.length - width) >> 1);
  const walls = new Uint8Array(width * height).map(
    (_, at) => grid.walls[first + Math.floor(at / width) * grid.columns.length + (at % width)],
  );
  const darkShare = countWalls(walls) / walls.length;
  const { wallShare } = ringOf(grid, 0);
  if (darkShare < 0.25 || darkShare === 1 || (wallShare > 0.75 && darkShare < 0.55)) return false;
  if (darkShare > 0.75 && !shades.isCrisp) return true;
  const [light, dark] = [walls, walls.map((wall) => 1 - wall)]
    .map((cells) => mainFloor(cells, width))
    .map(({ size, total }) => size / total);
  // A square cut from a larger maze breaks its floor into pieces, but not into crumbs.
  if (wallShare > 0.55) return light < (walls.length < grid.walls.length ? 0.1 : grid.hasThinFloor ? 0.9 : 0.5);
  return (darkShare > 0.55 && dark > 0.5) || (light < 0.5 && dark > 0.9) || chromaOf(shades.light) > 2 * COLOURED;
}

/** Grid lines in the floor's colour can hide light walls' outline, though the dark reading has found their cells. */
function lightLayout(shades: Shades, dark?: PictureLayout): PictureLayout {
  const light = layoutWith(shades, true);
  if (light.kind === 'cells' && hasOuterRing(light.grid) && light.grid.walls.length > JUDGED_SIDE ** 2) return light;
  if (isWholeMaze(light)) return light;
  const inverse = inverseOf(shades, dark ?? layoutWith(shades, false));
  return isWholeMaze(inverse) ? inverse : light;
}

/** The darker colour is the walls, unless the caller says otherwise or only the lighter one makes a maze. */
export function chooseWalls(shades: Shades, wallsAreLight: boolean | undefined): Choice {
  const sure = (layout: PictureLayout): Choice => ({ layout, isSure: true });
  if (wallsAreLight) return sure(lightLayout(shades));
  const dark = layoutWith(shades, false);
  if (wallsAreLight === false) return sure(dark);
  const sheet = sheetOf(shades);
  const stencil = stencilOf(shades, true, LEVELS[0]);
  const edge = sidesOf(stencil, sheet);
  const isEdgeDark = sidesOf({ ...stencil, isCrisp: true }, sheet)[0] < 0.02;
  const isEdgeLightWall = !isEdgeDark && edge[3] > 0.6 && edge[3] < 1;
  // On a dark sheet, a maze within a frame may be a part of the floor between light walls.
  const isDoubtful = isEdgeLightWall || (isEdgeDark && dark.box.width < shades.width);
  const isEntered = hasEntrances(dark);
  const isLarge = dark.grid.walls.length > JUDGED_SIDE ** 2;
  const isEvident =
    isEntered && (isLarge || ((isBlackAndWhite(shades) || ringOf(dark.grid, 0).gaps === 2) && isConnected(dark.grid)));
  if (
    !isDoubtful &&
    (isEvident || (!dark.grid.hasThinFloor && isClosedMaze(dark) && (isLarge || isConnected(dark.grid))))
  )
    return sure(dark);

  const byDefault = (): Choice => ({
    layout: dark,
    isSure: isEntered || isWholeMaze(dark) || !mayBeGround(shades, dark),
  });
  const [outline] = findOutlines(stencil, sheet);
  const isOnDarkSheet = dark.kind !== 'cells' && isEdgeDark;
  // Only grid lines can break up an outer wall, and a pixel a cell leaves no room for them.
  const leastWalled = dark.grid.columns.length === dark.box.width ? 0.95 : 0.7;
  const isSmall = dark.kind === 'cells' && !isLarge && dark.grid.notes.length > 0;
  if (!isSmall && !isOnDarkSheet && !(outline && sidesOf(stencil, outline)[1] > leastWalled)) return byDefault();

  const light = lightLayout(shades, dark);
  if (!isWholeMaze(light)) {
    const isLineDrawing = light.box.width < shades.width && 3 * countWalls(light.grid.walls) < light.grid.walls.length;
    if (isOnDarkSheet && light.kind === 'drawing' && isLineDrawing) return sure(light);
    const isEnclosed = ({ kind, grid }: PictureLayout): boolean =>
      kind === 'cells' && hasOuterRing(grid) && isConnected(grid);
    const isRival = isEnclosed(light) && !(isEnclosed(dark) && (isBlackAndWhite(shades) || isWholeMaze(dark)));
    return isRival ? { layout: dark, isSure: false } : byDefault();
  }
  if (isDoubtful && (!isEdgeLightWall || hasEntrances(light))) return sure(light);
  if (!isEntered && (dark.grid.hasThinFloor || !isWholeMaze(dark))) return sure(light);
  const isUsual = isBlackAndWhite(shades) && !isEntered && !hasEntrances(light);
  return { layout: dark, isSure: isEvident || isUsual || Boolean(light.grid.hasThinFloor) };
}
