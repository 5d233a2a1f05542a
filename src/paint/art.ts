export const TYPEFACE = '"Inter Variable", Inter, system-ui, sans-serif';

/** An SVG path and its CSS colour. With a width it is stroked, with round ends; without, filled. */
export type Part = readonly [path: string, colour: string, strokeWidth?: number];

/** A drawing on a cell 100 units wide. It is data, so that a canvas and an SVG show the same. */
export interface Art {
  /** Equal for equal drawings. */
  readonly key: string;
  readonly parts: readonly Part[];
  /** How far it may reach beyond the cell. */
  readonly margin?: number;
  readonly label?: readonly [text: string, x: number, y: number, size: number, colour: string];
}

/** Clockwise, like `box`, so that any number of them fill as one shape. */
export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;
}

export function box(x: number, y: number, width: number, height: number, radius: number): string {
  const corner = (right: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** Draws the cell of `art` as a square of `size` pixels, with its top left corner at the point. */
export function drawArt(
  context: CanvasRenderingContext2D,
  { parts, label }: Omit<Art, 'key'>,
  x: number,
  y: number,
  size: number,
): void {
  context.save();
  context.translate(x, y);
  context.scale(size / 100, size / 100);
  context.lineCap = context.lineJoin = 'round';
  for (const [path, colour, strokeWidth] of parts) {
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = strokeWidth ?? 1;
    if (strokeWidth) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path));
  }
  if (label) {
    const [text, centreX, centreY, fontSize, fillStyle] = label;
    Object.assign(context, { font: `750 ${fontSize}px ${TYPEFACE}`, textAlign: 'center', fillStyle });
    context.fillText(text, centreX, centreY + 0.35 * fontSize);
  }
  context.restore();
}
