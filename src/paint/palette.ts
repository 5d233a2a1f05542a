import { type Colour, colourOf, inkOn, WHITE } from './colour.ts';

/** The colours of a map and its search, shared by the page and by exported pictures. */
export interface Palette {
  readonly floor: string;
  /** Weight 0. */
  readonly free: string;
  /** The map's heaviest ground. Lighter weights blend towards `floor`. */
  readonly heavy: string;
  readonly wall: string;
  readonly gridLine: string;
  readonly ink: string;
  readonly found: string;
  readonly improved: string;
  readonly examining: string;
  readonly done: string;
  readonly path: string;
  readonly start: string;
  readonly goal: string;
}

export const LIGHT_PALETTE: Palette = {
  floor: '#fbfaf6',
  free: '#d9f3f4',
  heavy: '#b8935a',
  wall: '#2b3040',
  gridLine: '#e7e4dc',
  ink: '#171b26',
  found: '#ffd84d',
  improved: '#3fbf7f',
  examining: '#c9241b',
  done: '#a9c6f5',
  path: '#c9241b',
  start: '#2456d6',
  goal: '#7a2bc4',
};

export const DARK_PALETTE: Palette = {
  ...LIGHT_PALETTE,
  floor: '#1d212b',
  free: '#123b40',
  heavy: '#7a5c2c',
  wall: '#98a1b5',
  gridLine: '#2b303d',
  ink: '#f1f3f8',
  done: '#2f55a0',
  examining: '#d42f25',
  path: '#d42f25',
  start: '#3568e8',
  goal: '#9145dc',
};

/** How far a weight's colour lies from `floor` towards `heavy`: logarithmic, with weights up to 9 on a fixed scale. */
export function heaviness(weight: number, heaviest: number): number {
  return weight <= 1 ? 0 : Math.min(1, Math.log(weight) / Math.log(Math.max(9, heaviest)));
}

/** In a garden `free` is paving, `floor` gravel, `heavy` deep water and `wall` the top of a hedge. */
export interface GardenPalette extends Palette {
  readonly grass: string;
  readonly reeds: string;
  readonly shallows: string;
  readonly hedgeSide: string;
  readonly leaf: string;
  /** Flowers by day, fireflies at dusk. */
  readonly blossom: string;
}

export const DAY_GARDEN: GardenPalette = {
  ...LIGHT_PALETTE,
  free: '#fffefb',
  floor: '#f8efd8',
  grass: '#cde5a0',
  reeds: '#a3d297',
  shallows: '#7dc3d0',
  heavy: '#4693c9',
  wall: '#2b7050',
  hedgeSide: '#1b4a37',
  leaf: '#4c9a6a',
  blossom: '#f9b8cd',
  gridLine: '#e6dabb',
  found: '#ffd43b',
  improved: '#35b873',
  examining: '#d42f25',
  done: '#d3e2ff',
  path: '#d42f25',
};

export const DUSK_GARDEN: GardenPalette = {
  ...DARK_PALETTE,
  free: '#9b94a6',
  floor: '#7b7388',
  grass: '#587560',
  reeds: '#41665c',
  shallows: '#2d5675',
  heavy: '#203a6e',
  wall: '#14301d',
  hedgeSide: '#081710',
  leaf: '#2f6340',
  blossom: '#ffe58a',
  gridLine: '#6a6378',
  found: '#ffd43b',
  improved: '#35b873',
  done: '#c0c8f5',
  path: '#e8402f',
  goal: '#b06cf5',
};

export function paletteOf(look: 'garden' | 'plain', dark: boolean): Palette {
  if (look === 'garden') return dark ? DUSK_GARDEN : DAY_GARDEN;
  return dark ? DARK_PALETTE : LIGHT_PALETTE;
}

export function isGarden(palette: Palette): palette is GardenPalette {
  return 'grass' in palette;
}

const [LIGHT_FOG, DARK_FOG] = [0xffb3bed8, 0xff353b58];

export type Colours = Record<keyof Palette | 'fog', Colour>;

export function coloursOf(palette: Palette): Colours {
  const colours = Object.fromEntries(Object.entries(palette).map(([name, hex]) => [name, colourOf(hex)]));
  return { ...colours, fog: inkOn(colours.ink) === WHITE ? LIGHT_FOG : DARK_FOG } as Colours;
}
