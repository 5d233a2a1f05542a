import { MeiroError } from '../base/error.ts';
import type { Random } from '../generate/random.ts';
import { cellAt, type Point, type Size, type Tile } from '../grid/map.ts';
import { type Draft, finish } from './draft.ts';
import type { End, Family } from './family.ts';
import { stressMessage } from './messages.ts';
import { TRAPS, type Trap } from './traps.ts';

/** More would only slow the programs that visit them all. */
const MOST_GOALS = 6;
const MOST_ALIKE_TILES = 40;
/** After this many drafts with no room for the ends, the size grows by one. */
const TRIES_PER_SIZE = 8;
const MOST_TRIES = 400;

/** The shortest side inside the border that has room for the walker and reaches every fixed end. */
function leastSide({ ends, rules, closed }: Family, axis: 0 | 1): number {
  const reaches = ends.slice(0, 1 + MOST_GOALS).map(({ anchor }) => anchor[axis] ?? 0);
  return Math.max(rules.unitSize ?? 1, ...reaches.map((held) => (held < 0 ? -held : held + 1) - Number(closed)));
}

function sizeOf(family: Family, trap: Trap, most: Size, growth: number, random: Random): Size {
  const sides = [most.width, most.height].map((side) => random.between(Math.ceil(side / 2), side));
  if (family.square) sides.fill(Math.min(sides[0], most.height));
  else if (trap.thin) sides[random.below(2)] = 1;
  const [width, height] = ([0, 1] as const).map((axis) => Math.max(sides[axis], leastSide(family, axis)) + growth);
  return family.square ? { width: Math.max(width, height), height: Math.max(width, height) } : { width, height };
}

function draftOf(family: Family, trap: Trap, inner: Size, random: Random): Draft {
  const inset = Number(family.closed);
  const size = { width: inner.width + 2 * inset, height: inner.height + 2 * inset };
  const ground = trap.ground({ ...inner, family, random });
  const cells = new Uint16Array(size.width * size.height).fill(family.weights[0]);
  for (let y = 0; y < inner.height; y++) {
    for (let x = 0; x < inner.width; x++) cells[cellAt(size, [x + inset, y + inset])] = ground(x, y);
  }

  const room = (side: number): number => Math.max(1, side + 1 - (family.rules.unitSize ?? 1));
  const [across, down] = [room(inner.width), room(inner.height)];
  const anywhere = (): Point => [inset + random.below(across), inset + random.below(down)];
  const corners: Point[] = [
    [inset, inset],
    [inset + across - 1, inset + down - 1],
  ];
  if (random.chance(0.5)) corners.reverse();
  const isFixed = family.ends.at(-1)?.anchor.every((held) => held !== null);
  const goals = isFixed ? Infinity : random.between(1, Math.min(MOST_GOALS, family.ends.length - 1));
  const ends = family.ends
    .slice(0, 1 + goals)
    .map((end, index): End => ({ ...end, at: (trap.farApart && corners[index]) || anywhere() }));

  const tiles = new Map<number, Tile>();
  for (const { tile, count } of family.tiles) {
    const most = Math.min(count, MOST_ALIKE_TILES, Math.ceil((across * down) / 3));
    const wanted = random.chance(0.2) ? 0 : tile.kind === 'portal' ? Math.max(2, most) : random.between(1, most);
    for (let placed = 0; placed < wanted; placed++) {
      const at = anywhere();
      tiles.set(cellAt(size, at), { ...tile, at });
    }
  }
  return { ...size, cells, ends, tiles: [...tiles.values()] };
}

/**
 * The draft for one turn. It is about `share` of the way from the smallest to
 * `largest`, and larger than that only if the ends need the room.
 */
export function makeDraft(family: Family, turn: number, share: number, largest: Size, random: Random): Draft {
  const border = 2 * Number(family.closed);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const growth = Math.floor(tries / TRIES_PER_SIZE);
    const side = (most: number): number =>
      Math.max(1, Math.min(most - border, Math.round(3 + (most - border - 3) * share)));
    const trap = TRAPS[(turn + growth) % TRAPS.length];
    const inner = sizeOf(family, trap, { width: side(largest.width), height: side(largest.height) }, growth, random);
    const draft = draftOf(family, trap, inner, random);
    if (finish(family, draft)) return draft;
  }
  throw new MeiroError(stressMessage('noRoom'));
}
