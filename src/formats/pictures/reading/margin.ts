import type { Point } from '../../../grid/map.ts';
import { type Shades, stencilOf } from './shades.ts';

/** The picture without a margin whose shade is neither wall nor floor, and where what is left begins. */
export function withoutThirdShade(shades: Shades): [Shades, Point] {
  const { codes, ink, width, height } = stencilOf(shades, false, 0);
  const shade = ink[codes[0]];
  if (shade < 0.2 || shade > 0.8) return [shades, [0, 0]];
  const rowAt = (y: number): Uint8Array => codes.subarray(y * width, (y + 1) * width);
  const differs = (code: number): boolean => Math.abs(ink[code] - shade) > 0.18;
  const rows = [...Array(height).keys()].filter((y) => rowAt(y).some(differs));
  if (rows.length === 0) return [shades, [0, 0]];
  const [top, bottom] = [rows[0], rows[rows.length - 1] + 1];
  const left = Math.min(...rows.map((y) => rowAt(y).findIndex(differs)));
  const right = Math.max(...rows.map((y) => rowAt(y).findLastIndex(differs))) + 1;
  const kept = new Uint8Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++) kept.set(rowAt(y).subarray(left, right), (y - top) * (right - left));
  return [
    { ...shades, codes: kept, repeats: shades.repeats.subarray(top), width: right - left, height: bottom - top },
    [left, top],
  ];
}
