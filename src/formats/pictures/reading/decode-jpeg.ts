import decode from 'jpeg-js/lib/decoder.js';
import { MeiroError } from '../../../base/error.ts';
import { picturesMessage } from '../messages.ts';
import { fromRgba, MAX_MEGAPIXELS, type Pixels } from './pixels.ts';

/** The decoder counts some 22 bytes a pixel for three full channels, and 28 for four. */
const MAX_MEGABYTES = 30 * MAX_MEGAPIXELS;

export function decodeJpeg(file: Uint8Array): Pixels {
  try {
    // The decoder checks the size in the frame's header, before it allocates.
    const limits = { maxResolutionInMP: MAX_MEGAPIXELS, maxMemoryUsageInMB: MAX_MEGABYTES };
    const pixels = decode(file, { useTArray: true, tolerantDecoding: false, ...limits });
    if (pixels.data.length > 0) return fromRgba(pixels);
  } catch (error) {
    if (error instanceof MeiroError) throw error;
    if (String(error).includes('maxResolutionInMP')) {
      throw new MeiroError(picturesMessage('jpegTooLarge', MAX_MEGAPIXELS));
    }
  }
  throw new MeiroError(picturesMessage('badJpeg'));
}
