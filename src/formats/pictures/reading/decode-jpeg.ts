import decode from 'jpeg-js/lib/decoder.js';
import { MeiroError } from '../../../base/error.ts';
import { picturesMessage } from '../messages.ts';
import { fromRgba, MAX_MEGAPIXELS, type Pixels } from './pixels.ts';

/** The decoder counts some 22 bytes a pixel for three full channels, and 28 for four. */
const MAX_MEGABYTES = 30 * MAX_MEGAPIXELS;

const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** From the first directory of the TIFF data, which follows one byte of padding. Damaged data leaves it upright. */
function orientationOf(exif: Uint8Array | undefined): number {
  if (!exif || exif.length < 9) return 1;
  const tiff = new DataView(exif.buffer, exif.byteOffset + 1, exif.length - 1);
  const isLittleEndian = tiff.getUint8(0) === 0x49;
  const shortAt = (at: number): number => (at + 2 <= tiff.byteLength ? tiff.getUint16(at, isLittleEndian) : 0);
  const directory = tiff.getUint32(4, isLittleEndian);
  const entries = Array.from({ length: shortAt(directory) }, (_, index) => directory + 2 + index * ENTRY_BYTES);
  const entry = entries.find((at) => shortAt(at) === ORIENTATION_TAG);
  const orientation = entry === undefined ? 1 : shortAt(entry + 8);
  return orientation <= 8 ? orientation : 1;
}

export function decodeJpeg(file: Uint8Array): Pixels {
  try {
    // The decoder checks the size in the frame's header, before it allocates.
    const limits = { maxResolutionInMP: MAX_MEGAPIXELS, maxMemoryUsageInMB: MAX_MEGABYTES };
    const pixels = decode(file, { useTArray: true, tolerantDecoding: false, ...limits });
    if (pixels.data.length > 0)
      return fromRgba(pixels, orientationOf((pixels as { exifBuffer?: Uint8Array }).exifBuffer));
  } catch (error) {
    if (error instanceof MeiroError) throw error;
    if (String(error).includes('maxResolutionInMP')) {
      throw new MeiroError(picturesMessage('jpegTooLarge', MAX_MEGAPIXELS));
    }
  }
  throw new MeiroError(picturesMessage('badJpeg'));
}
