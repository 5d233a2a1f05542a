/** 0xRRGGBB. */
export type Colour = number;

/** What a picture is drawn on, in pixels. One painter serves SVG, PNG and GIF through it. */
export interface Surface {
  rect(x: number, y: number, width: number, height: number, colour: Colour, radius?: number): void;
  /** Through `[x0, y0, x1, y1, …]`, with round ends, so one point makes a disc. */
  line(points: readonly number[], thickness: number, colour: Colour): void;
  /** `y` is the middle of the line; `x` is its middle too, or its left end. */
  text(text: string, x: number, y: number, size: number, colour: Colour, anchor: 'start' | 'middle'): void;
}

export function colourOf(hex: string): Colour {
  return Number.parseInt(hex.slice(1), 16);
}

export function hexOf(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function channelsOf(colour: Colour): number[] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
