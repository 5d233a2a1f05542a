import { clamp, type Point } from '../../../grid/map.ts';
import { type Colour, channelsOf } from '../../../paint/colour.ts';
import { COLOURED, chromaOf, distanceOf } from './colours.ts';
import type { Grid } from './grid.ts';
import { type Pixels, WHITE_PAPER } from './pixels.ts';

/** In pixels of the walls' colour, summed across a seam. */
const FAINTEST_LINE = 0.4;
const ACROSS = [-1, 0, 1];
/** Places along a seam, as shares of the way from its middle to a post. */
const ALONG = [-0.5, 0, 0.5];

/** How much of the walls' colour there is in a blend of it with the floor's and a patch's. */
function wallShare(colour: Colour, wall: Colour, floor: Colour, patch: Colour): number {
  const origin = channelsOf(floor);
  const [own, toWall, toPatch] = [colour, wall, patch].map((one) =>
    channelsOf(one).map((value, at) => value - origin[at]),
  );
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  const overlap = dot(toWall, toPatch) / dot(toPatch, toPatch);
  const aside = toWall.map((value, at) => value - overlap * toPatch[at]);
  return dot(own, aside) / dot(aside, aside);
}

/**
 * Whether the colours along a side of a marked room gainsay its reading. A soft line about a pixel wide can pass for
 * part of a patch beside it, and a patch's soft edge for such a line. The grid's pixels begin at `origin`.
 */
export function hasUnclearSide(
  pixels: Pixels,
  [wall, floor]: readonly Colour[],
  { columns, rows, walls }: Grid,
  [left, top]: Point,
  cell: number,
): boolean {
  const line = new Int32Array(pixels.width);
  const colourAt = (x: number, y: number): Colour => {
    pixels.readRow(clamp(Math.floor(top + y), 0, pixels.height - 1), line, WHITE_PAPER);
    return line[clamp(Math.floor(left + x), 0, pixels.width - 1)];
  };
  const [x, y] = [cell % columns.length, Math.floor(cell / columns.length)];
  const patch = colourAt(columns[x], rows[y]);
  // A ring or a letter has one of the main colours in its middle.
  if (chromaOf(patch) <= COLOURED || Math.min(distanceOf(patch, wall), distanceOf(patch, floor)) < COLOURED)
    return false;
  const isUnclear = (dx: number, dy: number): boolean => {
    const [seamX, seamY] = [columns[x + dx], rows[y + dy]];
    if (seamX === undefined || seamY === undefined) return false;
    const reach = Math.abs(seamX - columns[x] + seamY - rows[y]);
    const inkAt = (along: number): number =>
      ACROSS.map((across) => colourAt(seamX + dx * across + dy * along, seamY + dy * across + dx * along)).reduce(
        (sum, colour) => sum + wallShare(colour, wall, floor, patch),
        0,
      );
    const isWall = walls[cell + dy * columns.length + dx] === 1;
    const gainsays = (ink: number): boolean => (isWall ? ink < FAINTEST_LINE : ink > FAINTEST_LINE);
    return reach >= 3 && ALONG.map((share) => inkAt(share * reach)).every(gainsays);
  };
  return [-1, 1].some((step) => isUnclear(step, 0) || isUnclear(0, step));
}
