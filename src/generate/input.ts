import { createMap, type GridMap, type Size } from '../grid/map.ts';
import type { Random } from './random.ts';

/** How to replay the making of a maze. */
export interface Carving {
  /** The value every cell starts as. */
  readonly from: number;
  /** Each cell that ends as anything else, once, in the order they take their final value. */
  readonly order: Int32Array;
}

export interface Generated {
  readonly map: GridMap;
  readonly carving: Carving | null;
}

/** What every generator is given besides its own settings. */
export interface GeneratorInput extends Size {
  readonly random: Random;
  /** Whether a carving is wanted. It never changes the map. */
  readonly recordsCarving: boolean;
}

/** A map of one value with the start at top left and the goal at bottom right. */
export function cornerToCorner({ width, height }: Size, fill?: number): GridMap {
  return { ...createMap(width, height, fill), start: [0, 0], goals: [[width - 1, height - 1]] };
}
