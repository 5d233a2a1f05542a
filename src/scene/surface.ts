import type { Rect } from '../grid/map.ts';
import type { Art } from '../paint/art.ts';
import type { Colour } from '../paint/colour.ts';

/** What animates a sprite without its being drawn anew. */
export interface Motion {
  readonly zoom?: number;
  /** Clockwise, in radians. */
  readonly tilt?: number;
  /** From 0 to 1. */
  readonly opacity?: number;
}

/** What everything above the ground is drawn on, in device pixels: WebGL for the page, or an SVG. */
export abstract class Surface {
  /** With round ends. */
  abstract line(x0: number, y0: number, x1: number, y1: number, thickness: number, colour: Colour): void;
  /** `y` is the middle of the digits; `x` is their middle too, or their left end. */
  abstract text(text: string, x: number, y: number, size: number, colour: Colour, anchor?: 'start'): void;
  /** Centred on the point, with the art's cell `size` wide. */
  abstract sprite(art: Art, x: number, y: number, size: number, motion?: Motion): void;

  disc(x: number, y: number, radius: number, colour: Colour): void {
    this.line(x, y, x, y, 2 * radius, colour);
  }

  frame({ x, y, width, height }: Rect, thickness: number, colour: Colour): void {
    for (const edge of [y, y + height]) this.line(x, edge, x + width, edge, thickness, colour);
    for (const edge of [x, x + width]) this.line(edge, y, edge, y + height, thickness, colour);
  }
}
