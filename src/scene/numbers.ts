import { cellAt, FLOOR, WALL } from '../grid/map.ts';
import { UNSEEN } from '../grid/marks.ts';
import { blend, type Colour, inkOn, WHITE, withAlpha } from '../paint/colour.ts';
import { groundKindOf } from '../paint/grounds.ts';
import { chipOf, FULL_SIZE } from './chips.ts';
import type { Picture } from './picture.ts';
import { NUMBERED_CELL, type Projection } from './projection.ts';
import type { Surface } from './surface.ts';

/** Cell sizes, in CSS pixels, from which a second number fits in the corner, and that beside a garden's chip. */
const [TWO_NUMBERS, BESIDE_CHIP] = [24, 40];
const SMALLEST_TEXT = 7;

export function showsNumbers({ state, projection }: Picture): boolean {
  return state.display.numbers && projection.cellSize >= NUMBERED_CELL;
}

/** The ways to write a number, longest first. */
function spellings(value: number): string[] {
  const rounded = String(Math.round(value));
  if (value < 1000) return Number.isInteger(value) ? [rounded] : [value.toFixed(1), rounded];
  const [unit, suffix] = value < 1e6 ? [1e3, 'k'] : value < 1e9 ? [1e6, 'M'] : [1e9, 'B'];
  return [rounded, Math.round(value / unit) + suffix];
}

/** Writes a number at a point, shrunk or shortened to fit `room`, a share of the cell's width. */
function drawNumber(
  surface: Surface,
  at: Projection,
  x: number,
  y: number,
  value: number,
  ink: Colour,
  room: number,
): void {
  const usual = Math.max(at.scale * 0.39, Math.min(at.scale * 0.56, 11 * at.pixelRatio));
  for (const text of Number.isFinite(value) ? spellings(value) : []) {
    const ems = Math.max(1.5, 0.6 * text.length + (text.includes('.') ? -0.3 : 0.1));
    const size = Math.floor(Math.min(usual, (at.scale * room) / ems));
    if (size < SMALLEST_TEXT * at.pixelRatio - 1) continue;
    surface.text(text, x, y, size, ink);
    return;
  }
}

/**
 * A seen cell shows the search's number, and its weight in the corner where there is room. Floor of weight 1 goes
 * unlabelled, except in a table of numbers.
 */
export function drawNumbers(surface: Surface, picture: Picture): void {
  const { projection: at, ground, shading, garden, visible, tiles, onRoute, state } = picture;
  const { scale, cellSize, pixelRatio } = at;
  const cornerSize = Math.max(
    scale * (garden && !shading ? 0.27 : 0.22),
    (garden ? (shading ? 10 : 11) : 8) * pixelRatio,
  );
  const [nudge, cornered] = [garden ? 0 : 0.5, cellSize >= TWO_NUMBERS && (garden || shading !== null)];
  const [left, up] = garden ? [0.41 * scale, 0.41 * scale - 0.36 * cornerSize] : [0.38 * scale, 0.28 * scale];
  const flags = new Set(
    garden && !state.map.rules.countStart ? state.map.goals.map((goal) => cellAt(state.map, goal)) : [],
  );
  at.forEachCell((cell) => {
    const weight = ground.grid.cells[cell];
    if (visible?.[cell] === 0 || tiles.has(cell)) return;
    const [x, y, chip] = [at.centreX(cell) + nudge, at.centreY(cell) + nudge, chipOf(picture, cell)];
    const seen = shading !== null && shading.marks.markOf(cell) !== UNSEEN;
    if (seen && chip && !onRoute.has(cell) && !flags.has(cell)) {
      const room = garden ? (0.92 * ((chip >>> 24) & FULL_SIZE)) / FULL_SIZE : 0.86;
      drawNumber(
        surface,
        at,
        x,
        y + (cornered && !garden ? scale * 0.05 : 0),
        shading.numberOf(cell),
        inkOn(chip),
        room,
      );
    }
    if (weight === WALL || (weight === FLOOR && !state.map.rules.countStart)) return;
    const background = (!garden && chip) || ground.colourOfValue[weight];
    const ink = garden && groundKindOf(weight, ground.heaviest) === 'deep' ? WHITE : inkOn(background);
    if (cornered && (!garden || !chip || cellSize >= BESIDE_CHIP)) {
      surface.text(
        String(weight),
        x - left,
        y - up,
        cornerSize,
        blend(ink, background, ink === WHITE ? 0 : 40),
        'start',
      );
    } else if (!seen && !cornered) {
      drawNumber(surface, at, x, y, weight, shading ? blend(ink, background, garden ? 60 : 88) : ink, 0.84);
    }
  });
}

/** Puts the number of each of a route's cells on a bead. */
export function drawBeads(surface: Surface, picture: Picture, cells: Iterable<number>, colour: Colour): void {
  const { projection: at, shading, garden, growing, tiles } = picture;
  const share = garden ? 0.25 : at.cellSize < TWO_NUMBERS ? 0.46 : 0.33;
  if (!shading || (garden && at.cellSize < BESIDE_CHIP)) return;
  for (const cell of cells) {
    if (shading.marks.markOf(cell) === UNSEEN || tiles.has(cell)) continue;
    const [x, y, radius] = [at.centreX(cell), at.centreY(cell), at.scale * share * (growing.get(cell) ?? 1)];
    if (garden) surface.disc(x, y, radius + at.scale * 0.04, WHITE);
    surface.disc(x, y, radius, colour);
    drawNumber(surface, at, x, y, shading.numberOf(cell), WHITE, share * 1.8);
  }
}

/** A tile or a flag hides its cell's chip, so the chip's colour and number go on a tag in the corner. */
export function drawCornerTag(surface: Surface, picture: Picture, cell: number): void {
  const { projection: at, shading, onRoute } = picture;
  const chip = chipOf(picture, cell);
  if (!shading || !chip || onRoute.has(cell)) return;
  const [x, y] = [at.centreX(cell) + at.scale * 0.26, at.centreY(cell) + at.scale * 0.27];
  surface.disc(x, y, at.scale * 0.23 + at.pixelRatio, WHITE);
  surface.disc(x, y, at.scale * 0.23, withAlpha(chip, 255));
  if (showsNumbers(picture) && shading.marks.markOf(cell) !== UNSEEN)
    drawNumber(surface, at, x, y, shading.numberOf(cell), inkOn(chip), 0.42);
}
