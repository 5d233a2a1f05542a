import { type DecodedPng, decode } from 'fast-png';
import { Unzlib } from 'fflate';
import { MeiroError } from '../../../base/error.ts';
import { picturesMessage } from '../messages.ts';
import { assertPictureSize, flatten, MAX_PIXELS_A_SIDE, type Pixels, WHITE_PAPER } from './pixels.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'tEXt', 'IEND'];
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
const INFLATE_STEP_BYTES = 2 ** 14;

function damaged(): MeiroError {
  return new MeiroError(picturesMessage('badPng'));
}

/** How many bytes the pixels must unpack to, give or take the extra rows of interlacing. */
function packedBytesOf(header: DataView): number {
  const [width, height, depth] = [header.getUint32(0), header.getUint32(4), header.getUint8(8)];
  assertPictureSize(width, height);
  // The decoder scrambles these.
  if (header.getUint8(12) !== 0 && depth < 8) throw new MeiroError(picturesMessage('interlacedPng'));
  if (width * height === 0) throw damaged();
  return height * (1 + Math.ceil((width * depth * CHANNELS_BY_COLOUR_TYPE[header.getUint8(9)]) / 8));
}

/** The file without the chunks that Meiro does not need. The decoder sets no limits, so they are checked here. */
function vetted(file: Uint8Array): Uint8Array {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const kept = new Uint8Array(file.length);
  kept.set(file.subarray(0, SIGNATURE_BYTES));
  let keptLength = SIGNATURE_BYTES;
  let expected = 0;
  let unpacked = 0;
  const counter = new Unzlib((piece) => {
    unpacked += piece.length;
    if (!(unpacked <= expected + 2 * MAX_PIXELS_A_SIDE)) throw damaged();
  });
  for (let at = SIGNATURE_BYTES, type = ''; type !== 'IEND'; ) {
    const chunk = file.subarray(at, at + view.getUint32(at) + CHUNK_FRAME_BYTES);
    const data = chunk.subarray(8, -4);
    type = String.fromCharCode(...chunk.subarray(4, 8));
    if ((type === 'IHDR') !== (at === SIGNATURE_BYTES)) throw damaged();
    if (type === 'IHDR') expected = packedBytesOf(new DataView(data.buffer, data.byteOffset, data.length));
    for (let from = 0; type === 'IDAT' && from < data.length; from += INFLATE_STEP_BYTES) {
      counter.push(data.subarray(from, from + INFLATE_STEP_BYTES));
    }
    if (NEEDED_CHUNKS.includes(type)) {
      kept.set(chunk, keptLength);
      keptLength += chunk.length;
    }
    at += chunk.length;
  }
  counter.push(new Uint8Array(0), true);
  if (unpacked < expected) throw damaged();
  return kept.subarray(0, keptLength);
}

function rowReader({ width, data, depth, channels, palette, transparency }: DecodedPng): Pixels['readRow'] {
  if (channels === 1 && depth <= 8) {
    const highest = 2 ** depth - 1;
    const tableOver = (paper: number): Int32Array =>
      Int32Array.from({ length: highest + 1 }, (_, value) => {
        const grey = value === transparency?.[0] ? paper : (value * 255) / highest;
        const [red, green, blue, alpha = 255] = palette?.[value] ?? [grey, grey, grey];
        return flatten(red, green, blue, alpha, paper);
      });
    const [overWhite, overBlack] = [tableOver(WHITE_PAPER), tableOver(0)];
    const stride = Math.ceil((width * depth) / 8);
    return (y, colours, paper) => {
      const table = paper === WHITE_PAPER ? overWhite : overBlack;
      const first = y * stride;
      if (depth === 8) for (let x = 0; x < width; x++) colours[x] = table[data[first + x]];
      else {
        for (let x = 0, bit = 0; x < width; x++, bit += depth) {
          colours[x] = table[(data[first + (bit >> 3)] >> (8 - depth - (bit & 7))) & highest];
        }
      }
    };
  }
  const shift = depth - 8;
  const [green, blue] = channels >= 3 ? [1, 2] : [0, 0];
  const isKeyed = (at: number): boolean =>
    transparency?.every((value, channel) => data[at + channel] === value) ?? false;
  return (y, colours, paper) => {
    for (let x = 0, at = y * width * channels; x < width; x++, at += channels) {
      const alpha = channels % 2 === 0 ? data[at + channels - 1] >> shift : transparency && isKeyed(at) ? 0 : 255;
      colours[x] = flatten(data[at] >> shift, data[at + green] >> shift, data[at + blue] >> shift, alpha, paper);
    }
  };
}

function repeatTest({ data, height }: DecodedPng): Pixels['repeatsRow'] {
  const bytes = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const stride = data.byteLength / height;
  return (y) => {
    if (y === 0 || stride < 4) return false;
    const last = (y + 1) * stride - 4;
    for (let at = y * stride; at < last; at += 4)
      if (bytes.getInt32(at, true) !== bytes.getInt32(at - stride, true)) return false;
    return bytes.getInt32(last, true) === bytes.getInt32(last - stride, true);
  };
}

export function decodePng(file: Uint8Array): Pixels {
  try {
    const png = decode(vetted(file), { checkCrc: true });
    return {
      width: png.width,
      height: png.height,
      text: png.text,
      readRow: rowReader(png),
      repeatsRow: repeatTest(png),
    };
  } catch (error) {
    throw error instanceof MeiroError ? error : damaged();
  }
}
