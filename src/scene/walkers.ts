import { CHEER_MS, type Walker } from '../app/state/race.ts';
import { cellAt, clamp } from '../grid/map.ts';
import { characterArt } from '../paint/characters.ts';
import { type Colour, colourOf, withAlpha } from '../paint/colour.ts';
import { isWater } from '../paint/grounds.ts';
import { PANE_COLOURS } from '../paint/ramps.ts';
import { flagArt, SHADOW, tileArt, WAKE } from '../paint/tile-art.ts';
import { lineLength } from '../search/tables/line-of-sight.ts';
import type { Picture } from './picture.ts';
import type { RouteLine } from './routes.ts';
import type { Surface } from './surface.ts';
import { factsOf } from './walk-facts.ts';

/** In CSS pixels: the size that a walker keeps among smaller cells, and that one of a crowd does. */
const [SMALLEST_WALKER, SMALLEST_IN_CROWD] = [24, 8];
/** More walkers than this are a crowd, and their routes are not drawn. */
export const MOST_WITH_ROUTES = 4;
/** A larger crowd covers no more of the pane than this many do, and so costs little more to draw. */
const MOST_AT_FULL_SIZE = 300;
const COLOURS = PANE_COLOURS.map(colourOf);
const CONFETTI = [colourOf('#ffd43b'), ...COLOURS];
const MOST_KEYS_SHOWN = 3;

export function colourOfCharacter(character: number): Colour {
  return COLOURS[character % COLOURS.length];
}

function isAtGoal({ state: { map } }: Picture, { walk, place }: Walker): boolean {
  return place === walk.steps && map.goals.some((goal) => cellAt(map, goal) === walk.cellAt(place));
}

function drawConfetti(surface: Surface, x: number, y: number, size: number, share: number): void {
  for (let piece = 0; piece < 14; piece++) {
    const [angle, reach] = [piece * 2.4, size * (0.85 + (piece % 4) * 0.25) * Math.sqrt(share)];
    const [left, top] = [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.8 + size * (share - 0.8) * share];
    const [spin, colour] = [
      angle + share * 9,
      withAlpha(CONFETTI[piece % CONFETTI.length], 255 * Math.min(1, 3 - 3 * share)),
    ];
    surface.line(left, top, left + Math.cos(spin) * size * 0.1, top + Math.sin(spin) * size * 0.1, size * 0.09, colour);
  }
}

/** The keys it has picked up. */
function drawKeys(
  surface: Surface,
  picture: Picture,
  { walk, place }: Walker,
  x: number,
  y: number,
  size: number,
): void {
  let shown = 0;
  for (const [cell, first] of factsOf(walk, picture).firstAt) {
    const tile = picture.tiles.get(cell);
    if (tile?.kind !== 'key' || place < first - 0.2 || shown === MOST_KEYS_SHOWN) continue;
    surface.sprite(tileArt(tile), x - size * (0.6 + 0.3 * shown++), y + size * 0.15, size * 0.55);
  }
}

/** How many strides it has taken. A dear step takes several; among small cells, strides at that rate would be a blur. */
function stridesOf({ projection: at, state }: Picture, { walk, place }: Walker, size: number): number {
  const [whole, share] = [Math.floor(place), place % 1];
  if (share === 0 || state.reducedMotion) return 0;
  if (walk.anyAngle)
    return (
      whole +
      share * Math.ceil((lineLength(state.map.width, walk.cellAt(whole), walk.cellAt(whole + 1)) * at.scale) / size)
    );
  if (!at.closeUp) return (place * at.scale) / size;
  return whole + share * (walk.costAt(whole + 1) - walk.costAt(whole) > 4 ? 3 : 1);
}

/** `lane` is its place among the pane's walkers, counted from the middle, so that they do not hide each other. */
export function drawWalker(surface: Surface, picture: Picture, walker: Walker, line: RouteLine, lane: number): void {
  const { projection: at, state, ground, garden, pane } = picture;
  const [{ character, walk, place, cheerMs }, { map }] = [walker, state];
  const [unit, crowd] = [map.rules.unitSize ?? 1, pane.walkers.length > MOST_WITH_ROUTES];
  let size = Math.max(
    at.scale *
      (crowd ? 0.7 * Math.min(1, Math.sqrt(MOST_AT_FULL_SIZE / pane.walkers.length)) : at.cellSize < 44 ? 1.08 : 0.92) *
      unit,
    (crowd ? SMALLEST_IN_CROWD : SMALLEST_WALKER) * at.pixelRatio,
  );
  let [x, y] = line.pointAt(place, true);
  const side = unit * at.scale;
  if (unit > 1 && !crowd)
    surface.frame(
      { x: x - side / 2, y: y - side / 2, width: side, height: side },
      2 * at.pixelRatio,
      colourOfCharacter(character),
    );
  const arrived = !crowd && isAtGoal(picture, walker);
  if (arrived && !garden && unit === 1) {
    // The goal's cell holds the answer, so the walker keeps to its corner.
    size = Math.max(size * 0.45, SMALLEST_WALKER * at.pixelRatio);
    [x, y] = [x + Math.max(at.scale * 0.32, size * 0.6), y + at.scale * 0.32];
  } else if (arrived) {
    [x, y] = [x - size * 0.1, y + size * 0.04];
  }
  // Each of a crowd keeps to a spot of its own in the cell.
  x += crowd ? (((character * 0.618) % 1) - 0.5) * at.scale * 0.6 : lane * size * 0.4;
  y += crowd ? (((character * 0.414) % 1) - 0.5) * at.scale * 0.6 : 0;
  // A walker larger than its cell would be cut off at the pane's edge. One that is out of view stays there.
  const { clip } = at;
  const kept = (along: number, from: number, to: number): number =>
    along < from - size || along > to + size ? along : clamp(along, from, to);
  if (size > side) {
    x = kept(x, clip.x + size * 0.5, clip.x + clip.width - size * (arrived && garden ? 0.9 : 0.5));
    y = kept(y, clip.y + size * 0.7, clip.y + clip.height - size * 0.45);
  }

  const share = place % 1;
  const jumping = share > 0 && line.jumpsFrom(Math.floor(place));
  const wading = garden && !jumping && isWater(ground.grid.cells[walk.cellAt(Math.round(place))], ground.heaviest);
  const strides = stridesOf(picture, walker, size);
  const swing = Math.sin(strides * Math.PI);
  const cheer = (cheerMs ?? 0) / CHEER_MS;
  const hop =
    cheerMs === null ? Math.abs(swing) * (wading ? 0.02 : 0.09) : Math.abs(Math.sin(cheer * 2 * Math.PI)) * 0.42;
  const pose = cheerMs !== null ? 'cheer' : wading ? 'wade' : strides === 0 ? 'stand' : swing > 0 ? 'left' : 'right';
  if (wading && !crowd) {
    for (const ring of [strides % 1, (strides + 0.5) % 1])
      surface.sprite(WAKE, x, y + size * 0.28, size * 1.5, { zoom: 0.7 + 0.5 * ring, opacity: 1 - ring * ring });
  } else if (!crowd && !jumping) {
    surface.sprite(SHADOW, x, y + size * 0.37, size, { zoom: 1 - hop });
  }
  y -= size * (hop + (wading ? 0.04 : 0.1));
  if (!crowd && !arrived && picture.tiles.size > 0) drawKeys(surface, picture, walker, x, y, size);
  if (arrived && garden)
    surface.sprite(flagArt(ground.palette, true), x + size * 0.46, y - size * 0.26, size * 0.9, {
      tilt: 0.16 + 0.2 * Math.sin(cheer * 6 * Math.PI),
    });
  surface.sprite(characterArt(character, pose), x, y, size, {
    tilt: swing * 0.09,
    zoom: jumping ? 1 + 0.6 * share * (1 - share) : 1,
  });
  if (cheerMs !== null && !crowd) drawConfetti(surface, x, y + size * hop, size, cheer);
}
