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
  /** Whether a row is the same as the one above, as most are in an enlarged picture. */
  repeatsRow?(y: number): boolean;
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

/** `orientation` is that of EXIF, from 1 to 8: how the pixels must be turned and mirrored to be upright. */
export function fromRgba(pixels: RgbaPixels, orientation = 1): Pixels {
  const { width, height, data } = pixels;
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!hasSize || data.BYTES_PER_ELEMENT !== 1 || data.length !== 4 * width * height) {
    throw badArgument('the pixels', '{ width, height, data } with four bytes a pixel', pixels);
  }
  assertPictureSize(width, height);
  const [fromRight, fromBottom] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const first = 4 * ((fromRight ? width - 1 : 0) + (fromBottom ? (height - 1) * width : 0));
  const [along, down] = [fromRight ? -4 : 4, (fromBottom ? -4 : 4) * width];
  const [across, rows, xStep, yStep] = orientation > 4 ? [height, width, down, along] : [width, height, along, down];
  const readRow: Pixels['readRow'] = (y, colours, paper) => {
    for (let x = 0, at = first + y * yStep; x < across; x++, at += xStep) {
      colours[x] = flatten(data[at], data[at + 1], data[at + 2], data[at + 3], paper);
    }
  };
  return { width: across, height: rows, readRow };
}
