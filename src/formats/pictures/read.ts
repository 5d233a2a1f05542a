import { MeiroError } from '../../base/error.ts';
import type { GridMap } from '../../grid/map.ts';
import { accept, type Input } from '../decode.ts';
import type { Findings } from '../findings.ts';
import { picturesMessage } from './messages.ts';
import { decodeJpeg } from './reading/decode-jpeg.ts';
import { decodePng } from './reading/decode-png.ts';
import { readMaze } from './reading/maze.ts';
import { readOwnPng } from './reading/own-png.ts';
import { fromRgba, type Pixels, type RgbaPixels } from './reading/pixels.ts';
import { pictureFormatOf } from './reading/signatures.ts';

/** The bytes of a PNG or JPEG file, or decoded pixels such as an `ImageData`. */
export type PictureInput = Uint8Array | ArrayBuffer | RgbaPixels;

export interface PictureSource {
  readonly map: GridMap;
  readonly format: 'png' | 'jpeg' | 'pixels';
}

function isRgba(input: unknown): input is RgbaPixels {
  return ArrayBuffer.isView((input as RgbaPixels | undefined)?.data);
}

/** True as well for the formats that `readPicture` refuses by name. */
export function isPicture(input: Input | PictureInput): input is PictureInput {
  if (isRgba(input)) return true;
  const content = accept(input);
  return typeof content !== 'string' && pictureFormatOf(content) !== undefined;
}

function decode(input: PictureInput): [Pixels, PictureSource['format']] {
  if (isRgba(input)) return [fromRgba(input), 'pixels'];
  const file = accept(input) as Uint8Array;
  const format = pictureFormatOf(file);
  if (format === 'PNG') return [decodePng(file), 'png'];
  if (format === 'JPEG') return [decodeJpeg(file), 'jpeg'];
  throw new MeiroError(picturesMessage('otherPicture', String(format)));
}

export function readPicture(input: PictureInput, walls: string | undefined, findings: Findings): PictureSource {
  if (walls !== undefined && walls !== 'black' && walls !== 'white') {
    throw new MeiroError(picturesMessage('pngWalls', walls));
  }
  const [pixels, format] = decode(input);
  const map = readOwnPng(pixels) ?? readMaze(pixels, walls === undefined ? undefined : walls === 'white', findings);
  return { map, format };
}
