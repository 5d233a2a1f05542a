import type { GridMap } from '../../grid/map.ts';
import { hexOf } from '../../paint/colour.ts';
import { frame, paintMap } from './painter.ts';
import { Areas, escapedXml, rounded, svgFile } from './svg-text.ts';

const LARGEST_SIDE = 1024;

/** The map as SVG. A map more than 1,024 cells a side is sampled, which bounds the file's size. */
export function writeSvg(map: GridMap): string {
  const framing = frame(map, LARGEST_SIDE);
  const areas = new Areas();
  const shapes: string[] = [];
  paintMap(map, framing, {
    rect: (...rect) => areas.add(...rect),
    line(points, thickness, colour): void {
      shapes.push(
        `<path d="M${points.map(rounded).join(' ')}h0" stroke="${hexOf(colour)}" stroke-width="${rounded(thickness)}"/>`,
      );
    },
    text(text, x, y, size, colour): void {
      const place = `x="${rounded(x)}" y="${rounded(y + size * 0.36)}" text-anchor="middle"`;
      shapes.push(`<text ${place} font-size="${rounded(size)}" fill="${hexOf(colour)}">${escapedXml(text)}</text>`);
    },
  });
  return svgFile(framing, [...areas.paths(), ...shapes]);
}
