import { type Colour, channelsOf } from '../../../paint/colour.ts';
import type { Paper, Pixels } from './pixels.ts';

/** Colours nearer than this are one colour with noise. */
const SAME_COLOUR = 44;
/** From this chroma, a colour is not a grey. */
export const COLOURED = 48;
const TOP_BITS = 0xf0f0f0;
const SAMPLED_ROWS = 128;
const SAMPLED_PIXELS = 2 ** 17;

export function lightnessOf(colour: Colour): number {
  return 0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour & 255);
}

export function chromaOf(colour: Colour): number {
  const [red, green, blue] = [colour >> 16, (colour >> 8) & 255, colour & 255];
  return Math.max(red, green, blue) - Math.min(red, green, blue);
}

export function distanceOf(a: Colour, b: Colour): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return Math.sqrt(red * red + green * green + blue * blue);
}

/** In degrees from red. */
export function hueOf(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  return ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
}

function sampleRows({ width, height, readRow }: Pixels, paper: Paper): Int32Array[] {
  const count = Math.min(height, SAMPLED_ROWS, Math.max(SAMPLED_ROWS / 4, Math.floor(SAMPLED_PIXELS / width)));
  return Array.from({ length: count }, (_, index) => {
    // An uneven step does not fall on only the walls, or only the rooms, of a maze.
    const y = Math.floor(((index + ((index * 0.618) % 1)) * height) / count);
    const row = new Int32Array(width);
    readRow(count === height ? index : y, row, paper);
    return row;
  });
}

/** Whether more than a few of a line's pixels differ from its middle one. */
function varies(length: number, colourAt: (place: number) => Colour): boolean {
  const middle = colourAt(length >> 1);
  for (let place = 0, differing = 0; place < length; place++) {
    if (distanceOf(colourAt(place), middle) > SAME_COLOUR && ++differing > length / 50) return true;
  }
  return false;
}

/** Without the lines of one colour on each side, which may be a margin or a frame in colours of their own. */
function withoutMargins(rows: Int32Array[]): Int32Array[] {
  const rowVaries = (row: Int32Array): boolean => varies(row.length, (x) => row[x]);
  let kept = rows;
  for (let pass = 0; pass < 3 && kept.length > 0; pass++) {
    const lines = kept.slice(kept.findIndex(rowVaries), kept.findLastIndex(rowVaries) + 1);
    const columnVaries = (_: number, x: number): boolean => varies(lines.length, (y) => lines[y][x]);
    const [left, right] = [lines[0]?.findIndex(columnVaries), lines[0]?.findLastIndex(columnVaries)];
    if (left === 0 && right === lines[0].length - 1 && lines.length === kept.length) break;
    kept = left >= 0 ? lines.map((row) => row.subarray(left, right + 1)) : [];
  }
  return kept;
}

/** The pixels of much the same colour. `count` weighs them, and they lie from the row `top` to above `bottom`. */
interface Bin {
  readonly bits: number;
  readonly top: number;
  example: Colour;
  area: number;
  count: number;
  bottom: number;
}

/** Largest first. */
function binsOf(rows: Int32Array[]): Bin[] {
  const bins = new Map<number, Bin>();
  let bin: Bin | undefined;
  let other: Bin | undefined;
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y];
    for (let x = 0, from = 0; x < row.length; from = x) {
      const bits = row[x] & TOP_BITS;
      while (++x < row.length && (row[x] & TOP_BITS) === bits);
      // Two colours mostly take turns, which spares looking them up.
      if (bin?.bits !== bits) {
        const before = bin;
        bin = other?.bits === bits ? other : bins.get(bits);
        other = before;
      }
      if (!bin) {
        bin = { bits, top: y, example: 0, area: 0, count: 0, bottom: 0 };
        bins.set(bits, bin);
      }
      bin.area += x - from;
      // Long runs count for less, so that thin walls outweigh a solid patch.
      bin.count += x - from + 15 * Math.min(2, x - from);
      bin.example = row[x - 1];
      bin.bottom = y + 1;
    }
  }
  return [...bins.values()].sort((a, b) => b.area - a.area || a.bits - b.bits);
}

/** The commonest colour, and the one that stands out most against it. */
function mainColoursOf(rows: Int32Array[]): Colour[] {
  const clusters: { colour: Colour; area: number; count: number; height: number }[] = [];
  for (const { example, area, count, top, bottom } of binsOf(rows)) {
    const near = clusters.find(({ colour }) => distanceOf(colour, example) <= SAME_COLOUR);
    if (near) {
      near.area += area;
      near.count += count;
      near.height = Math.max(near.height, bottom - top);
    } else clusters.push({ colour: example, area, count, height: bottom - top });
  }
  const [first, ...others] = clusters.sort((a, b) => b.area - a.area);
  // Where there is a choice, the grey is the wall and the colour a mark or a route. Walls reach far, and a mark does not.
  const weightOf = ({ colour, count, height }: typeof first): number =>
    count *
    distanceOf(colour, first.colour) ** 1.5 *
    (chromaOf(colour) > COLOURED ? 0.2 * Math.min(1, (2 * height) / rows.length) ** 2 : 1);
  const [second] = others.sort((a, b) => weightOf(b) - weightOf(a));
  if (!second) return [first.colour];
  // Solid blocks are the walls, even where darker lines are ruled round them.
  const blocks = others.find(
    ({ colour, area, count }) =>
      area > Math.max(first.area / 6, 2 * second.area) &&
      count < 6 * area &&
      distanceOf(colour, first.colour) > 120 &&
      chromaOf(colour) <= COLOURED,
  );
  if (blocks) return [first.colour, blocks.colour];
  // Thin coloured lines are mostly blends, which are greyer than the lines themselves.
  const near = distanceOf(first.colour, second.colour);
  const farOf = ({ colour }: typeof first): number => distanceOf(first.colour, colour);
  const purer = others.filter(
    (other) =>
      chromaOf(other.colour) > COLOURED &&
      (other.count > 4 * other.area ? 16 : 4) * other.count > second.count &&
      near + distanceOf(second.colour, other.colour) < 1.04 * farOf(other),
  );
  return [first.colour, (purer.sort((a, b) => farOf(b) - farOf(a))[0] ?? second).colour];
}

/** The two colours of walls and floor, lighter first. A blank picture has one. */
export function findColours(pixels: Pixels, paper: Paper): Colour[] {
  const rows = sampleRows(pixels, paper);
  const inner = withoutMargins(rows);
  const colours = mainColoursOf(inner.length * 8 > rows.length ? inner : rows);
  return (colours.length === 2 ? colours : mainColoursOf(rows)).sort((a, b) => lightnessOf(b) - lightnessOf(a));
}
