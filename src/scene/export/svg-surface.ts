import { escapedXml, rounded, svgFile } from '../../formats/pictures/svg-text.ts';
import type { Size } from '../../grid/map.ts';
import type { Art } from '../../paint/art.ts';
import { type Colour, hexOf } from '../../paint/colour.ts';
import { type Motion, Surface } from '../surface.ts';

/** Drawing programs read opacity as an attribute of its own, and not as part of a colour. */
function paint(kind: 'fill' | 'stroke', colour: string): string {
  const digits = colour.length > 5 ? 2 : 1;
  const alpha = Number.parseInt(colour.slice(1 + 3 * digits) || 'f'.repeat(digits), 16) / (16 ** digits - 1);
  return `${kind}="${colour.slice(0, 1 + 3 * digits)}"${alpha < 1 ? ` ${kind}-opacity="${rounded(alpha)}"` : ''}`;
}

function cssOf(colour: Colour): string {
  return hexOf(colour) + (colour >>> 24).toString(16).padStart(2, '0');
}

function textElement(text: string, x: number, y: number, size: number, colour: string, anchor = 'middle'): string {
  const place = `x="${rounded(x)}" y="${rounded(y + size * 0.36)}" text-anchor="${anchor}"`;
  return `<text ${place} font-size="${rounded(size)}" ${paint('fill', colour)}>${escapedXml(text)}</text>`;
}

export class SvgSurface extends Surface {
  private readonly definitions = new Map<string, { id: string; element: string }>();
  private readonly elements: string[] = [];
  /** Lines of one style that follow each other share a path. */
  private open = { style: '', data: '' };

  add(element: string): void {
    const { style, data } = this.open;
    if (data) this.elements.push(`<path d="${data}" ${style}/>`);
    this.open = { style: '', data: '' };
    if (element) this.elements.push(element);
  }

  line(x0: number, y0: number, x1: number, y1: number, thickness: number, colour: Colour): void {
    const style = `${paint('stroke', cssOf(colour))} stroke-width="${rounded(thickness)}"`;
    if (style !== this.open.style) this.add('');
    this.open = { style, data: `${this.open.data}M${[x0, y0, x1, y1].map(rounded).join(' ')}` };
  }

  text(text: string, x: number, y: number, size: number, colour: Colour, anchor?: 'start'): void {
    this.add(textElement(text, x, y, size, cssOf(colour), anchor));
  }

  sprite(
    { key, parts, label }: Art,
    x: number,
    y: number,
    size: number,
    { zoom = 1, tilt = 0, opacity = 1 }: Motion = {},
  ): void {
    let definition = this.definitions.get(key);
    if (!definition) {
      const id = `art${this.definitions.size}`;
      const paths = parts.map(
        ([path, colour, width]) =>
          `<path d="${path}" ${width ? `${paint('stroke', colour)} stroke-width="${width}"` : paint('fill', colour)}/>`,
      );
      definition = {
        id,
        element: `<g id="${id}" transform="translate(-50 -50)">${paths.join('')}${label ? textElement(...label) : ''}</g>`,
      };
      this.definitions.set(key, definition);
    }
    const turn = tilt ? ` rotate(${rounded((tilt * 180) / Math.PI)})` : '';
    const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(size * zoom) / 100})${turn}`;
    this.add(
      `<use href="#${definition.id}" transform="${transform}"${opacity < 1 ? ` opacity="${rounded(opacity)}"` : ''}/>`,
    );
  }

  finish(size: Size): string {
    this.add('');
    return svgFile(size, [
      '<defs>',
      ...[...this.definitions.values()].map(({ element }) => element),
      '</defs>',
      ...this.elements,
    ]);
  }
}
