import { heaviness } from '../paint/palette.ts';

const GARDEN = ['#f6ecd6', '#cde6a0', '#a3d49a', '#82c8cf', '#82c8cf', '#4f9fcc'];
export function swatchColours(
  weight: number,
  heaviest: number,
  _look: string,
  _dark: boolean,
): { background: string; color: string } {
  return { background: GARDEN[Math.round(5 * heaviness(weight, heaviest))], color: '#111' };
}
