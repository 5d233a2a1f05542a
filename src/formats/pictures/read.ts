import { MeiroError } from '../../base/error.ts';
import type { GridMap } from '../../grid/map.ts';
import { accept } from '../decode.ts';
import type { Findings } from '../findings.ts';
import { isRgba, type PictureInput } from '../identify.ts';
import { picturesMessage } from './messages.ts';
import { decodeJpeg } from './reading/decode-jpeg.ts';
import { decodePng } from './reading/decode-png.ts';
import { readMaze } from './reading/maze.ts';
import { readOwnPng } from './reading/own-png.ts';
import { fromRgba, type Pixels } from './reading/pixels.ts';
import { pictureFormatOf } from './reading/signatures.ts';

export interface PictureSource {
  readonly map: GridMap;
  readonly format: 'png' | 'jpeg' | 'pixels';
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
