import { WALL } from '../grid/map.ts';
import { blend, type Colour, colourOf, hexOf } from './colour.ts';
import { heaviness, isGarden, type Palette } from './palette.ts';

export const GROUNDS = ['paving', 'gravel', 'grass', 'reeds', 'shallows', 'deep'] as const;

export type GroundKind = (typeof GROUNDS)[number];

/** Where gravel, grass, reeds, shallows and deep water lie on the scale of heaviness. */
const STOPS = [1, 2, 3, 5, 9].map((weight) => heaviness(weight, 9));
/** The heaviness up to which ground is grass, reeds and shallows. */
const LIMITS = [0.4, 0.68, 0.9];

/** Ground heavier than gravel is at least grass, however heavy the rest of the map is. */
function shareOf(weight: number, heaviest: number): number {
  if (weight <= 1) return 0;
  const [lightest, share] = [heaviness(2, heaviest), heaviness(weight, heaviest)];
  return STOPS[1] + ((share - lightest) / (1 - lightest)) * (1 - STOPS[1]);
}

export function groundKindOf(weight: number, heaviest = 9): GroundKind {
  const share = shareOf(weight, heaviest);
  return GROUNDS[weight <= 1 ? weight : 2 + LIMITS.filter((limit) => share > limit).length];
}

export function isWater(weight: number, heaviest: number): boolean {
  return weight !== WALL && shareOf(weight, heaviest) > LIMITS[1];
}

/** Returns the colour of each weight, or of a wall, on a map whose heaviest weight is given. */
export function groundScale(palette: Palette, heaviest: number): (value: number) => Colour {
  const { floor, heavy, free, wall } = palette;
  const stops = [floor, ...(isGarden(palette) ? [palette.grass, palette.reeds, palette.shallows] : []), heavy].map(
    colourOf,
  );
  return (value) => {
    if (value === WALL || value === 0) return colourOf(value === WALL ? wall : free);
    if (stops.length === 2) return blend(stops[0], stops[1], Math.round(256 * heaviness(value, heaviest)));
    const share = shareOf(value, heaviest);
    const stop = Math.min(
      3,
      STOPS.findLastIndex((at) => at <= share),
    );
    return blend(
      stops[stop],
      stops[stop + 1],
      Math.round((256 * (share - STOPS[stop])) / (STOPS[stop + 1] - STOPS[stop])),
    );
  };
}

/** As `#rrggbb`. */
export function groundColourOf(value: number, palette: Palette, heaviest = 9): string {
  return hexOf(groundScale(palette, heaviest)(value));
}
