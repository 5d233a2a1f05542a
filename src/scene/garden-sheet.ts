import { CanvasSource } from 'pixi.js';
import { drawArt, type Part } from '../paint/art.ts';
import { ACROSS, GROUND_VARIANTS, groundParts, HEDGE_VARIANTS, hedgeParts, shadowPart } from '../paint/garden-art.ts';
import { GROUNDS } from '../paint/grounds.ts';
import type { GardenPalette } from '../paint/palette.ts';
import { drawnSizeFor } from './atlas.ts';
import type { Projection } from './projection.ts';

const COLUMNS = 11;
/** In pixels. Larger cells stretch their pictures. */
const LARGEST_PICTURE = 184;
/** In CSS pixels: on smaller cells, leaves and pebbles would be noise. */
const SMALLEST_DETAILED = 12;
const FIRST_GROUND = 4 * HEDGE_VARIANTS;
/** What lies on a ground: no shadow, that of a hedge's end, or that of a hedge running across. */
const SHADOWS: readonly Part[][] = [[], [shadowPart(0)], [shadowPart(ACROSS)]];
const GRID_LINE = '#2030400e';
export const BLANK = FIRST_GROUND + GROUNDS.length * SHADOWS.length * GROUND_VARIANTS;

export function hedgePicture(joins: number, variant: number): number {
  return joins * HEDGE_VARIANTS + (variant % HEDGE_VARIANTS);
}

/** `kind` is an index into `GROUNDS`, and `shadow` into `SHADOWS`. */
export function groundPicture(kind: number, shadow: number, variant: number): number {
  return FIRST_GROUND + (kind * SHADOWS.length + shadow) * GROUND_VARIANTS + (variant % GROUND_VARIANTS);
}

/** Every hedge, plant and shadow, drawn ahead at the size of a cell. Each quarter of a cell shows its quarter of one. */
export class GardenSheet {
  private readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  readonly source = new CanvasSource({ resource: this.canvas, width: 1, height: 1 });
  /** The side of a picture, and by picture its left and top, as shares of the sheet. */
  pictureSize = 0;
  readonly corners = new Float32Array(2 * (BLANK + 1));
  private drawn: readonly unknown[] = [];

  /** Returns whether the pictures have changed. */
  prepare(palette: GardenPalette, { scale, cellSize, pixelRatio }: Projection): boolean {
    const detailed = cellSize >= SMALLEST_DETAILED;
    // Filtering is dear in software WebGL, and not needed where a picture is shown pixel for pixel or is only an outline.
    const exact = !detailed || (Math.abs(scale - Math.round(scale)) < 1e-6 && scale <= LARGEST_PICTURE);
    const size = exact ? Math.round(scale) : drawnSizeFor(scale, LARGEST_PICTURE);
    const inputs = [palette, size, detailed, exact];
    if (inputs.every((input, at) => input === this.drawn[at])) return false;
    this.drawn = inputs;
    const { context } = this;
    // Each picture runs on for a pixel all round, so that filtering does not reach the next.
    const pitch = size + 2;
    const side = COLUMNS * pitch;
    this.source.resize(side, side);
    this.source.style.scaleMode = exact ? 'nearest' : 'linear';
    this.source.style.update();
    this.pictureSize = size / side;
    context.clearRect(0, 0, side, side);
    const draw = (picture: number, parts: Part[]): void => {
      const [x, y] = [(picture % COLUMNS) * pitch + 1, Math.floor(picture / COLUMNS) * pitch + 1];
      this.corners.set([x / side, y / side], 2 * picture);
      context.save();
      context.beginPath();
      context.rect(x - 1, y - 1, pitch, pitch);
      context.clip();
      drawArt(context, { parts }, x, y, size);
      context.restore();
    };
    const grid: Part = ['M0 100V0H100', GRID_LINE, (200 * Math.max(1, Math.floor(pixelRatio))) / size];
    for (let variant = 0; variant < HEDGE_VARIANTS; variant++) {
      for (let joins = 0; joins < 4; joins++)
        draw(hedgePicture(joins, variant), hedgeParts(palette, joins, variant, detailed));
      for (const [index, kind] of variant < GROUND_VARIANTS ? GROUNDS.entries() : []) {
        const parts = detailed ? [grid, ...groundParts(kind, variant)] : [];
        for (const [shadow, cast] of SHADOWS.entries())
          draw(groundPicture(index, shadow, variant), [...parts, ...cast]);
      }
    }
    draw(BLANK, []);
    this.source.update();
    return true;
  }
}
