import { box, oval, type Part } from './art.ts';
import type { GroundKind } from './grounds.ts';
import type { GardenPalette } from './palette.ts';

export const HEDGE_VARIANTS = 8;
export const GROUND_VARIANTS = 4;
/** How a hedge is joined to others, as bits. */
export const [ACROSS, DOWN] = [1, 2];
const HEDGE_HEIGHT = 20;
const SHADOW_LENGTH = 11;
const SHADOW = '#10202826';

/** A fixed scatter: a number from `low` to `high` for each pair. */
function scattered(variant: number, index: number, low: number, high: number): number {
  const noise = Math.sin(variant * 91.7 + index * 37.3 + 1) * 9973;
  return Math.round(low + (noise - Math.floor(noise)) * (high - low));
}

/** The leafy outline of a hedge's top, moved down by `drop`. Where it is joined, it runs out of the cell. */
function outline(joins: number, drop: number): string {
  const [across, down] = [joins & ACROSS, joins & DOWN];
  const columns = across ? [-17, 17, 50, 83, 117] : [20, 50, 80];
  const rows = down ? [-17, 17, 50, 83, 117] : [20, 50, 80 - HEDGE_HEIGHT];
  const core = box(across ? -40 : 4, (down ? -40 : 4) + drop, across ? 180 : 92, down ? 180 : 92 - HEDGE_HEIGHT, 22);
  return core + columns.flatMap((x) => rows.map((y) => oval(x, y + drop, 20))).join('');
}

export function hedgeParts(palette: GardenPalette, joins: number, variant: number, detailed = true): Part[] {
  const { wall, hedgeSide, leaf, blossom } = palette;
  const top = outline(joins, 0);
  const parts: Part[] = [
    [outline(joins, HEDGE_HEIGHT + SHADOW_LENGTH), joins & DOWN ? '#0000' : SHADOW],
    [outline(joins, HEDGE_HEIGHT), joins & DOWN ? '#0000' : hedgeSide],
    [top, joins & DOWN ? wall : leaf],
  ];
  if (!(joins & DOWN)) parts.push([outline(joins, 5), wall]);
  if (!detailed) return parts;
  for (let index = 0; index < (joins & DOWN ? 6 : 4); index++) {
    const x = scattered(variant, index, 17, 44) + (index % 2) * 39;
    const y = scattered(variant, index + 9, 18, 36) + (index >> 1) * 28;
    const shape = scattered(variant, index + 18, 0, 3);
    if ((variant + index) % 4 === 3) continue;
    if (shape === 0) parts.push([`M${x - 10} ${y}q4 7 10 2q6 5 10-2`, `${hedgeSide}70`, 3.2]);
    else if (shape === 1) parts.push([`M${x} ${y + 5}q-11 0-11-9q11 0 11 9q0-12 12-12q0 12-12 12`, `${leaf}d0`]);
    else
      parts.push([`M${x - 6} ${y + 4}q${shape === 2 ? '0-11 13-10q0 11-13 10' : '12 3 11-9q-12-1-11 9'}`, `${leaf}90`]);
    if (variant % 5 === 1 && index === variant % 4)
      parts.push([oval(x, y, 9), `${blossom}24`], [oval(x, y, 4.4), blossom]);
  }
  return parts;
}

/** What a hedge casts on the cell below it. */
export function shadowPart(joins: number): Part {
  return [outline(joins & ACROSS, HEDGE_HEIGHT + SHADOW_LENGTH - 100), SHADOW];
}

/** What grows or lies on a ground. It is see-through, to suit any shade, and leaves the top left corner to the weight. */
export function groundParts(kind: GroundKind, variant: number): Part[] {
  const [x, y] = [
    [62, 72],
    [34, 78],
    [72, 48],
    [50, 62],
  ][variant];
  const wave = (left: number, top: number): string => `M${left - 16} ${top}q8 8 16 0q8 8 16 0`;
  const tuft = (left: number, top: number): string => `M${left - 4} ${top}l-4-9m8 9v-13m4 13l4-9`;
  switch (kind) {
    case 'paving':
      return [[`M0 50h100M${variant % 2 ? 62 : 44} 0v50M${variant % 2 ? 30 : 72} 50v50`, '#40385022', 2.5]];
    case 'gravel':
      return variant === 3
        ? []
        : [[oval(x, y, 3.6, 2.5) + oval(x + 11, y + 7, 2.4, 1.8) + oval(104 - x, y - 34, 2.4, 1.8), '#4a35101c']];
    case 'grass':
      return [[tuft(x, y + 4) + (variant > 1 ? tuft(100 - x - 18, 88) : ''), '#24600f48', 3.4]];
    case 'reeds':
      return [
        [`M${x - 6} ${y + 12}q0-14-9-22m15 22v-30m6 30q0-12 9-18`, '#0c4a2a66', 3.4],
        [`M${x} ${y - 12}v-11`, '#5e3d1ea0', 6.5],
      ];
    case 'shallows':
      if (variant === 1)
        return [
          [`M${x} ${y - 4}l11-6a13 10 0 1 0 2 8z`, '#3f9a6aa0'],
          [oval(x - 4, y - 7, 3.4), '#ffe9f0d0'],
        ];
      return [[wave(x, y), '#ffffff68', 3.2]];
    default:
      return [[wave(x, y) + (variant === 1 ? wave(68, 32) : ''), '#ffffff42', 3.2]];
  }
}
