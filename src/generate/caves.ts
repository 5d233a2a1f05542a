import { cellAt, createMap, FLOOR, type GridMap, type Point, type Size, WALL } from '../grid/map.ts';
import type { GeneratorInput } from './input.ts';
import { digTunnels } from './tunnels.ts';

const SMOOTHING_PASSES = 4;

/** Each cell follows the majority of the nine around it. Both arrays have a frame of one cell, which is left alone. */
function smooth(rock: Uint8Array, next: Uint8Array, { width, height }: Size): void {
  const stride = width + 2;
  for (let y = 1; y <= height; y++) {
    const frame = y * stride;
    let left = rock[frame - stride] + rock[frame] + rock[frame + stride];
    let middle = rock[frame + 1 - stride] + rock[frame + 1] + rock[frame + 1 + stride];
    for (let cell = frame + 1; cell <= frame + width; cell++) {
      const right = rock[cell + 1 - stride] + rock[cell + 1] + rock[cell + 1 + stride];
      // Five of nine or more carries into the fourth bit, with no branch to mispredict.
      next[cell] = (left + middle + right + 3) >> 3;
      left = middle;
      middle = right;
    }
  }
}

/** Rock scattered at `density` and smoothed into caves, with tunnels to any that are cut off. */
export function caves(input: GeneratorInput, { density }: { density: number }): GridMap {
  const { width, height, random } = input;
  const stride = width + 2;
  const insetOf = (side: number): number => Math.min(2, side >> 2);
  const start: Point = [insetOf(width), insetOf(height)];
  const goal: Point = [width - 1 - start[0], height - 1 - start[1]];

  let rock = new Uint8Array(stride * (height + 2)).fill(1);
  for (let y = 1; y <= height; y++) {
    for (let x = 1; x <= width; x++) rock[y * stride + x] = Number(random.chance(density));
  }
  let next = rock.slice();
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    // Clearing round the markers before every pass lets the caves grow out to them.
    for (const [x, y] of [start, goal]) {
      for (let row = y; row < y + 3; row++) rock.fill(0, row * stride + x, row * stride + x + 3);
    }
    smooth(rock, next, input);
    [rock, next] = [next, rock];
  }

  const map = { ...createMap(width, height), start, goals: [goal] };
  const { cells } = map;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = rock[(y + 1) * stride + x + 1] ? WALL : FLOOR;
  }
  digTunnels(map, cellAt(map, start), null);
  return map;
}
