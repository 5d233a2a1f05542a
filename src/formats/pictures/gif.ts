import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc/dist/gifenc.esm.js';
import type { Task } from '../../base/task.ts';
import type { RgbaPixels } from './reading/pixels.ts';

/** The commonest colours of a frame are kept exact, so that what a walker uncovers matches the ground round it. */
const EXACT_COLOURS = 128;
const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;

const onePixel = new Int32Array(1);
const itsChannels = new Uint8Array(onePixel.buffer);

function channelsOfPixel(pixel: number): number[] {
  onePixel[0] = pixel;
  return [itsChannels[0], itsChannels[1], itsChannels[2]];
}

/** The stretches of one colour in which a frame differs from the one before, as their starts and ends. */
function changedRuns(pixels: Int32Array, shown: Int32Array): number[] {
  const runs: number[] = [];
  for (let at = 0; at < pixels.length; ) {
    const first = at++;
    if (pixels[first] === shown[first]) continue;
    while (at < pixels.length && pixels[at] === pixels[first] && pixels[at] !== shown[at]) at++;
    runs.push(first, at);
  }
  return runs;
}

/** A looping animation. Each frame holds only what changed, in a palette of its own. */
export class GifWriter {
  private readonly gif = GIFEncoder();
  private shown: Int32Array = new Int32Array(0);

  *add({ width, height, data }: RgbaPixels, delayMs: number): Task<void> {
    const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
    const shown = this.shown.length > 0 ? this.shown : new Int32Array(pixels.length);
    const counts = new Map<number, number>();
    const runs = changedRuns(pixels, shown);
    for (let run = 0; run < runs.length; run += 2) {
      const colour = pixels[runs[run]];
      counts.set(colour, (counts.get(colour) ?? 0) + runs[run + 1] - runs[run]);
    }
    yield 0.3;
    const colours = [...counts].sort((one, other) => other[1] - one[1]).map(([colour]) => colour);
    const exact = colours.length <= UNCHANGED ? UNCHANGED : EXACT_COLOURS;
    const palette = colours.slice(0, exact).map(channelsOfPixel);
    if (colours.length > exact)
      palette.push(
        ...quantize(new Uint8Array(Int32Array.from(colours.slice(exact)).buffer), UNCHANGED - exact, {
          format: 'rgb444',
        }),
      );
    const indices = new Map(
      colours.map((colour, rank) => [
        colour,
        rank < exact ? rank : nearestColorIndex(palette, channelsOfPixel(colour)),
      ]),
    );
    yield 0.6;
    const changes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let run = 0; run < runs.length; run += 2) {
      const index = indices.get(pixels[runs[run]]) as number;
      for (let at = runs[run]; at < runs[run + 1]; at++) changes[at] = index;
    }
    this.shown = pixels;
    yield 0.8;
    this.gif.writeFrame(changes, width, height, {
      palette: Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]),
      delay: delayMs,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
  }

  finish(): Uint8Array {
    this.gif.finish();
    return this.gif.bytes();
  }
}
