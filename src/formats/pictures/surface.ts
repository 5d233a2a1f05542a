import type { Colour } from '../../paint/colour.ts';

export { type Colour, channelsOf, hexOf } from '../../paint/colour.ts';

/** What a picture is drawn on, in pixels. One painter serves SVG, PNG and GIF through it. */
export interface Surface {
  rect(x: number, y: number, width: number, height: number, colour: Colour, radius?: number): void;
  /** Through `[x0, y0, x1, y1, …]`, with round ends, so one point makes a disc. */
  line(points: readonly number[], thickness: number, colour: Colour): void;
  /** `y` is the middle of the line; `x` is its middle too, or its left end. */
  text(text: string, x: number, y: number, size: number, colour: Colour, anchor: 'start' | 'middle'): void;
}
