import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import type { Task } from '../../base/task.ts';
import type { GridMap } from '../../grid/map.ts';
import type { SearchPicture } from '../../grid/marks.ts';
import { channelsOf } from '../../paint/colour.ts';
import { frame, painterOf } from './painter.ts';
import { Raster } from './raster.ts';

const [SLIDE_WIDTH, TALLEST_PANE] = [1800, 720];
/** A large map may take this much more room to keep a pixel a cell. */
const [WIDEST, LARGEST_PANE] = [2100, 1050];
const [FRAME_MS, LAST_FRAME_MS] = [80, 2500];
const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;

/** A looping animation of searches side by side. `showFrame` must bring every search to that frame's moment. */
export function* writeGif(
  map: GridMap,
  searches: readonly { picture: SearchPicture; title: string }[],
  frames: number,
  showFrame: (frame: number) => void,
): Task<Uint8Array> {
  const side = Math.min(TALLEST_PANE, SLIDE_WIDTH / searches.length);
  const framing = frame(map, true, side, Math.min(LARGEST_PANE, WIDEST / searches.length));
  const painters = searches.map(({ picture, title }) => painterOf(map, framing, { search: picture, title }));
  const [width, height] = [framing.width * painters.length, framing.height];
  const raster = new Raster({ width, height });
  const shown = new Uint8Array(raster.pixels.length).fill(UNCHANGED);
  const changes = new Uint8Array(shown.length);
  const gif = GIFEncoder();
  for (let index = 0; index < frames; index++) {
    showFrame(index);
    for (const [pane, paint] of painters.entries()) {
      raster.offset = pane * framing.width;
      paint(raster);
    }
    const { pixels, colours } = raster;
    for (let pixel = 0; pixel < pixels.length; pixel++)
      changes[pixel] = pixels[pixel] === shown[pixel] ? UNCHANGED : pixels[pixel];
    shown.set(pixels);
    gif.writeFrame(changes, width, height, {
      palette: Array.from({ length: UNCHANGED + 1 }, (_, colour) => channelsOf(colours[colour] ?? 0)),
      delay: index === frames - 1 ? LAST_FRAME_MS : FRAME_MS,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    yield (index + 1) / frames;
  }
  gif.finish();
  return gif.bytes();
}
