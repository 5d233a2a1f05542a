import { type Art, box, type Part } from '../../paint/art.ts';
import { blend, type Colour, hexOf } from '../../paint/colour.ts';
import { CHIP } from '../chips.ts';

/** A chip as the shaders draw it, for where there are none. `shape` is one of `CHIP`. */
export function chipArt(colour: Colour, shape: number, rounding: number): Art {
  const outline =
    shape === CHIP.chamfered ? 'M32 6h36l26 26v36l-26 26h-36l-26-26v-36z' : box(6, 6, 88, 88, 44 * rounding);
  const parts: Part[] = [[outline, hexOf(colour)]];
  if (shape !== CHIP.plain) parts.push([outline, hexOf(blend(colour, 0, 82)), 3]);
  if (shape === CHIP.ringed) parts.push([box(14, 14, 72, 72, 30 * rounding), '#fff', 4]);
  return { key: `chip ${shape} ${hexOf(colour)}`, parts };
}
