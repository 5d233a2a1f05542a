import { type Colour, colourOf } from './colour.ts';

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

export type Colours = Record<keyof Palette, Colour>;

export function coloursOf(palette: Palette): Colours {
  return Object.fromEntries(Object.entries(palette).map(([name, hex]) => [name, colourOf(hex)])) as Colours;
}
