import { clamp, type Size } from '../../grid/map.ts';
import { blend, type Colour, channelsOf } from '../../paint/colour.ts';
import type { Pen } from './painter.ts';
import { strokesOf } from './strokes.ts';

const MAX_COLOURS = 256;
/** Soft edges may not use up the colours that later cells need. */
const MAX_BLENDED = 205;
const COVERAGE_LEVELS = 3;

/** A picture of one byte a pixel, with a palette that grows as it is drawn on. It needs no canvas. */
export class Raster implements Pen {
  readonly pixels: Uint8Array;
  readonly colours: Colour[] = [];
  private readonly indices = new Map<Colour, number>();
  private readonly width: number;
  private readonly height: number;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height);
  }

  rect(x: number, y: number, width: number, height: number, colour: Colour): void {
    const index = this.indexOf(colour, MAX_COLOURS);
    for (let row = 0; row < height; row++) {
      const from = (y + row) * this.width + x;
      const to = from + width;
      // A call to fill costs more than a short loop, and huge maps are mostly short runs.
      if (width > 16) this.pixels.fill(index, from, to);
      else for (let pixel = from; pixel < to; pixel++) this.pixels[pixel] = index;
    }
  }

  line(points: readonly number[], thickness: number, colour: Colour): void {
    const reach = thickness / 2 + 0.5;
    const solid = this.indexOf(colour, MAX_COLOURS);
    for (let at = 0; at === 0 || at + 2 < points.length; at += 2) {
      const [fromX, fromY] = [points[at], points[at + 1]];
      const across = (points[at + 2] ?? points[at]) - points[at];
      const down = (points[at + 3] ?? fromY) - fromY;
      const lengthSquared = across * across + down * down || 1;
      const right = Math.min(this.width, Math.max(fromX, fromX + across) + reach);
      const bottom = Math.min(this.height, Math.max(fromY, fromY + down) + reach);
      for (let y = Math.max(0, Math.floor(Math.min(fromY, fromY + down) - reach)); y < bottom; y++) {
        for (let x = Math.max(0, Math.floor(Math.min(fromX, fromX + across) - reach)); x < right; x++) {
          const pixel = y * this.width + x;
          if (this.pixels[pixel] === solid) continue;
          const along = clamp(((x + 0.5 - fromX) * across + (y + 0.5 - fromY) * down) / lengthSquared, 0, 1);
          const distance = Math.sqrt((x + 0.5 - fromX - along * across) ** 2 + (y + 0.5 - fromY - along * down) ** 2);
          const coverage = Math.round(clamp(reach - distance, 0, 1) * COVERAGE_LEVELS) / COVERAGE_LEVELS;
          if (coverage > 0)
            this.pixels[pixel] = this.indexOf(
              blend(this.colours[this.pixels[pixel]], colour, Math.round(256 * coverage)),
              MAX_BLENDED,
            );
        }
      }
    }
  }

  text(text: string, x: number, y: number, size: number, colour: Colour): void {
    const { strokes, width } = strokesOf(text, size);
    const left = x - width / 2;
    for (const stroke of strokes)
      this.line(
        stroke.map((value, at) => value + (at % 2 ? y : left)),
        size * 0.11,
        colour,
      );
  }

  private indexOf(colour: Colour, limit: number): number {
    let index = this.indices.get(colour);
    if (index === undefined) {
      index = this.colours.length < limit ? this.colours.push(colour) - 1 : this.nearest(colour);
      this.indices.set(colour, index);
    }
    return index;
  }

  private nearest(colour: Colour): number {
    const wanted = channelsOf(colour);
    const gaps = this.colours.map((other) => Math.hypot(...channelsOf(other).map((value, at) => value - wanted[at])));
    return gaps.indexOf(Math.min(...gaps));
  }
}
