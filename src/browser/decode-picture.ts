import { MeiroError } from '../base/error.ts';
import { picturesMessage } from '../formats/pictures/messages.ts';
import { assertPictureSize } from '../formats/pictures/reading/pixels.ts';
import { type PictureFormat, pictureFormatOf, SIGNATURE_BYTES } from '../formats/pictures/reading/signatures.ts';

/** An SVG is drawn with about this longer side, so that its thinnest lines are whole pixels. */
const SVG_SIDE = 2000;
/** Where a PNG's header says whether it is interlaced. */
const INTERLACE_BYTE = 28;

async function headOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer());
}

/** The canvas starts transparent and PNG keeps that, so the reader still chooses what lies behind. */
function toPng(picture: CanvasImageSource, width: number, height: number): Promise<Blob> {
  assertPictureSize(width, height);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(picture, 0, 0, width, height);
  return canvas.convertToBlob({ type: 'image/png' });
}

/** The library's own decoders check a picture's size first, and read the same in the page as on the command line. */
function needsBrowser(format: PictureFormat | undefined, head: Uint8Array, type: string): boolean {
  if (format === 'PNG') return head[INTERLACE_BYTE] === 1;
  return format ? format !== 'JPEG' : type.startsWith('image/');
}

/** A picture that only the browser can decode, as a PNG. Any other file is returned as it is. Works in a worker. */
export async function decodePicture(file: Blob): Promise<Blob> {
  const head = await headOf(file);
  const format = pictureFormatOf(head);
  if (!needsBrowser(format, head, file.type)) return file;
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap && format && format !== 'PNG') throw new MeiroError(picturesMessage('otherPicture', format));
  return bitmap ? toPng(bitmap, bitmap.width, bitmap.height) : file;
}

/**
 * An SVG as a PNG. Only an image element draws SVG, so this runs on the main thread; there the
 * SVG runs no script and fetches nothing. Any other file, or a broken SVG, is left for the reader.
 */
export async function rasteriseSvg(file: Blob): Promise<Blob> {
  const image = new Image();
  try {
    if (pictureFormatOf(await headOf(file)) !== 'SVG') return file;
    image.src = URL.createObjectURL(file.slice(0, file.size, 'image/svg+xml'));
    await image.decode();
    const [width, height] = [image.naturalWidth || SVG_SIDE, image.naturalHeight || SVG_SIDE];
    const fit = SVG_SIDE / Math.max(width, height);
    const scale = fit < 1 ? fit : Math.floor(fit);
    return await toPng(image, Math.ceil(width * scale), Math.ceil(height * scale));
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
