import { badArgument } from '../../../base/arguments.ts';
import { MeiroError } from '../../../base/error.ts';
import { MAX_SIDE, type Size } from '../../../grid/map.ts';
import { picturesMessage } from '../messages.ts';

export const MAX_MEGAPIXELS = 36;
export const MAX_PIXELS_A_SIDE = 4 * MAX_SIDE;
export const WHITE_PAPER = 255;

/** The grey that shows through transparent pixels. */
export type Paper = typeof WHITE_PAPER | 0;

/** Decoded pixels, as in an `ImageData`: red, green, blue and alpha bytes, row by row. */
export interface RgbaPixels extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

export interface Pixels extends Size {
  /** A PNG's text chunks. */
  readonly text?: Readonly<Record<string, string>>;
  /** Writes one row as 0xRRGGBB. */
  readRow(y: number, colours: Int32Array, paper: Paper): void;
}

export function assertPictureSize(width: number, height: number): void {
  if (width * height > MAX_MEGAPIXELS * 1e6 || Math.max(width, height) > MAX_PIXELS_A_SIDE) {
    throw new MeiroError(picturesMessage('pngTooLarge', width, height, MAX_MEGAPIXELS, MAX_PIXELS_A_SIDE));
  }
}

export function flatten(red: number, green: number, blue: number, alpha: number, paper: number): number {
  if (alpha === 255) return (red << 16) | (green << 8) | blue;
  const [share, base] = [alpha / 255, paper * (1 - alpha / 255) + 0.5];
  return ((base + red * share) << 16) | ((base + green * share) << 8) | (base + blue * share);
}

export function fromRgba(pixels: RgbaPixels): Pixels {
  const { width, height, data } = pixels;
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!hasSize || data.BYTES_PER_ELEMENT !== 1 || data.length !== 4 * width * height) {
    throw badArgument('the pixels', '{ width, height, data } with four bytes a pixel', pixels);
  }
  assertPictureSize(width, height);
  const readRow: Pixels['readRow'] = (y, colours, paper) => {
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 4) {
      colours[x] = flatten(data[at], data[at + 1], data[at + 2], data[at + 3], paper);
    }
  };
  return { width, height, readRow };
}
