import { FLOOR, type GridMap, WALL } from '../grid/map.ts';
import { cornerToCorner, type GeneratorInput } from './input.ts';
import { digTunnels } from './tunnels.ts';

/** Each cell is a wall with probability `density`; then the fewest walls are removed that let a path through. */
export function scatter(input: GeneratorInput, { density }: { density: number }): GridMap {
  const map = cornerToCorner(input);
  const { cells } = map;
  const { random } = input;
  // Walls fall at random, so they are placed by arithmetic, not by a branch.
  for (let cell = 1; cell < cells.length - 1; cell++) cells[cell] = FLOOR + +random.chance(density) * (WALL - FLOOR);
  digTunnels(map, 0, cells.length - 1);
  return map;
}
