import { clamp, type Rect, type Size } from '../../../grid/map.ts';
import { type Colour, channelsOf } from '../../../paint/colour.ts';
import { COLOURED, chromaOf, distanceOf, findColours, hueOf, lightnessOf } from './colours.ts';
import { type Paper, type Pixels, WHITE_PAPER } from './pixels.ts';

/** Codes up to this one run from the lighter main colour to the darker. */
const DARKEST = 200;
/** Codes from this one are marks in other colours, by hue. */
export const FIRST_MARK = 240;
export const HUES = 12;
/** How far a mark's colour lies from every blend of the main two. */
const MARK_DISTANCE = 60;

/** A picture as one code a pixel. */
export interface Shades extends Size {
  readonly codes: Uint8Array;
  /** By row, 1 if it is known to be the same as the one above. */
  readonly repeats: Uint8Array;
  readonly light: Colour;
  readonly dark: Colour;
  /** Whether each pixel is a main colour or a mark, with no blends between. */
  readonly isCrisp: boolean;
  readonly hasMarks: boolean;
}

/** A picture with one of its two colours taken as the walls. */
export interface Stencil extends Shades {
  /** By code: from 0 for floor and marks to 1 for a wall. */
  readonly ink: Float32Array;
  /** The least ink that counts as a wall's pixel. */
  readonly level: number;
}

/** The rows of a box or its columns, so that each piece of logic serves both. */
export interface Lines {
  readonly count: number;
  readonly length: number;
  /** The first line's first pixel. */
  readonly first: number;
  readonly lineStep: number;
  readonly pixelStep: number;
}

export function rowsOf({ width }: Size, box: Rect): Lines {
  return { count: box.height, length: box.width, first: box.y * width + box.x, lineStep: width, pixelStep: 1 };
}

export function columnsOf({ width }: Size, box: Rect): Lines {
  return { count: box.width, length: box.height, first: box.y * width + box.x, lineStep: 1, pixelStep: width };
}

function codeOf(colour: Colour, light: Colour, dark: Colour): number {
  const [from, to] = [channelsOf(light), channelsOf(dark)];
  const span = distanceOf(light, dark);
  const along = channelsOf(colour).reduce((sum, value, at) => sum + (value - from[at]) * (to[at] - from[at]), 0) / span;
  const aside = Math.sqrt(Math.max(0, distanceOf(colour, light) ** 2 - along ** 2));
  const beyond = Math.max(-along, along - span);
  // Compression tints the edges of coloured walls.
  const tint = Math.max(chromaOf(light), chromaOf(dark)) / 6;
  if (chromaOf(colour) > COLOURED && (aside > MARK_DISTANCE + tint || beyond > 1.5 * MARK_DISTANCE)) {
    return FIRST_MARK + (Math.round((hueOf(colour) * HUES) / 360) % HUES);
  }
  // Rounding the last tenth at each end away removes faint noise.
  return Math.round(clamp((along / span - 0.1) / 0.8, 0, 1) * DARKEST);
}

/** By a colour's top bits: its code plus 1. It is kept, all 0, since making it takes longer than reading a small picture. */
let codesByBin: Uint8Array | undefined;

function shadesOver(pixels: Pixels, paper: Paper, [light, dark]: Colour[]): Shades {
  const { width, height } = pixels;
  const codes = new Uint8Array(width * height);
  const repeats = new Uint8Array(height);
  codesByBin ??= new Uint8Array(2 ** 18);
  const known = codesByBin;
  const learnt: number[] = [];
  const colours = new Int32Array(width);
  let [isCrisp, hasMarks] = [true, false];
  const learn = (colour: Colour, bin: number): number => {
    const code = codeOf(colour, light, dark);
    learnt.push(bin);
    known[bin] = code + 1;
    hasMarks ||= code >= FIRST_MARK;
    isCrisp &&= code === 0 || code >= DARKEST;
    return code;
  };
  const encodeRow = (first: number): void => {
    for (let x = 0; x < width; x++) {
      const colour = colours[x];
      const bin = ((colour >> 6) & 0x3f000) | ((colour >> 4) & 0xfc0) | ((colour >> 2) & 0x3f);
      const code = known[bin] - 1;
      codes[first + x] = code < 0 ? learn(colour, bin) : code;
    }
  };
  try {
    for (let y = 0; y < height; y++) {
      repeats[y] = Number(pixels.repeatsRow?.(y) ?? false);
      if (repeats[y]) codes.copyWithin(y * width, (y - 1) * width, y * width);
      else {
        pixels.readRow(y, colours, paper);
        encodeRow(y * width);
      }
    }
  } finally {
    for (const bin of learnt) known[bin] = 0;
  }
  return { width, height, codes, repeats, light, dark, isCrisp, hasMarks };
}

export function shadesOf(pixels: Pixels): Shades {
  const overWhite = findColours(pixels, WHITE_PAPER);
  if (overWhite.length === 2) return shadesOver(pixels, WHITE_PAPER, overWhite);
  // White lines on a transparent sheet show only over black.
  const overBlack = findColours(pixels, 0);
  if (overBlack.length === 2) return shadesOver(pixels, 0, overBlack);
  const [only] = overWhite;
  return shadesOver(pixels, WHITE_PAPER, lightnessOf(only) < 128 ? [0xffffff, only] : [only, 0]);
}

function inkOf(wallsAreLight: boolean): Float32Array {
  return new Float32Array(256).map((_, code) =>
    code > DARKEST ? 0 : (wallsAreLight ? DARKEST - code : code) / DARKEST,
  );
}

const DARK_INK = /* @__PURE__ */ inkOf(false);
const LIGHT_INK = /* @__PURE__ */ inkOf(true);

export function stencilOf(shades: Shades, wallsAreLight: boolean, level: number): Stencil {
  return { ...shades, ink: wallsAreLight ? LIGHT_INK : DARK_INK, level };
}
