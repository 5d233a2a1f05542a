import type { CellGrid } from './map.ts';

/** A copy no more than `side` cells along either edge, by taking evenly spaced cells. */
export function downsample(tiles: CellGrid, side: number): CellGrid {
  // An odd step does not fall on only the walls, or only the rooms, of a maze.
  const step = Math.ceil(Math.max(tiles.width, tiles.height) / side) | 1;
  const width = Math.ceil(tiles.width / step);
  const height = Math.ceil(tiles.height / step);
  const cells = new Uint16Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = tiles.cells[y * step * tiles.width + x * step];
  }
  return { width, height, cells };
}
