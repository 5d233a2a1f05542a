import { clamp, type GridMap } from '../grid/map.ts';
import { cornerToCorner, type GeneratorInput } from './input.ts';
import { noiseRows } from './noise.ts';

interface WeightRange {
  readonly min: number;
  readonly max: number;
}

/** Stretches the noise so that the lightest and heaviest weights each cover a fair share of the map. */
const CONTRAST = 1.4;

/** A table of independent weights, each in the range as likely as any other. */
export function shuffle(input: GeneratorInput, { min, max }: WeightRange): GridMap {
  const map = cornerToCorner(input);
  const { cells } = map;
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = input.random.between(min, max);
  map.rules = { ...map.rules, countStart: true };
  return map;
}

/** Hills and valleys about `scale` cells across. */
export function terrain(input: GeneratorInput, { min, max, scale }: WeightRange & { scale: number }): GridMap {
  const map = cornerToCorner(input);
  const { width, height, cells } = map;
  const nextRow = noiseRows(width, scale, input.random);
  const levels = max - min + 1;
  for (let y = 0; y < height; y++) {
    const heights = nextRow();
    for (let x = 0; x < width; x++) {
      cells[y * width + x] = min + clamp(((0.5 + heights[x] * CONTRAST) * levels) | 0, 0, levels - 1);
    }
  }
  return map;
}
