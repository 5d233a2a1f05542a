import type { CellGrid } from './map.ts';

/** A copy no more than `side` cells along either edge, by taking evenly spaced cells. */
export function downsample(grid: CellGrid, side: number): CellGrid {
  // An odd step does not fall on only the walls, or only the rooms, of a maze.
  const step = Math.ceil(Math.max(grid.width, grid.height) / side) | 1;
  const width = Math.ceil(grid.width / step);
  const height = Math.ceil(grid.height / step);
  const cells = new Uint16Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = grid.cells[y * step * grid.width + x * step];
  }
  return { width, height, cells };
}
