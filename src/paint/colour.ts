/** 0xAARRGGBB. In memory that is blue first, so shaders read it as `.bgra`. */
export type Colour = number;

export const WHITE: Colour = 0xffffffff;
const NEAR_BLACK: Colour = 0xff171b26;

export function colourOf(hex: string): Colour {
  return 0xff000000 + Number.parseInt(hex.slice(1), 16);
}

/** Without its alpha. */
export function hexOf(colour: Colour): string {
  return `#${(colour & 0xffffff).toString(16).padStart(6, '0')}`;
}

/** Red, green and blue. */
export function channelsOf(colour: Colour): number[] {
  return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
}

export function withAlpha(colour: Colour, alpha: number): Colour {
  return ((colour & 0xffffff) | (alpha << 24)) >>> 0;
}

/** An opaque blend; `amount` runs from 0 (all `from`) to 256 (all `to`). */
export function blend(from: Colour, to: Colour, amount: number): Colour {
  const rest = 256 - amount;
  const redAndBlue = ((Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, amount)) >>> 8) & 0xff00ff;
  const green = (((from & 0xff00) * rest + (to & 0xff00) * amount) >>> 8) & 0xff00;
  return (0xff000000 | redAndBlue | green) >>> 0;
}

/** Evenly spaced blends through the stops. */
export function rampOf(stops: readonly Colour[], length: number): Int32Array {
  return Int32Array.from({ length }, (_, index) => {
    const along = (index / (length - 1)) * (stops.length - 1);
    const stop = Math.min(Math.floor(along), stops.length - 2);
    return blend(stops[stop], stops[stop + 1], Math.round((along - stop) * 256));
  });
}

/** Black or white, whichever reads better on `background`. */
export function inkOn(background: Colour): Colour {
  const lightness = 0.1 * (background & 0xff) + 0.65 * ((background >> 8) & 0xff) + 0.25 * ((background >> 16) & 0xff);
  return lightness > 122 ? NEAR_BLACK : WHITE;
}
