import { gapsAlong, ringCells, ringSides } from '../../ends/border.ts';
import type { Grid } from './grid.ts';

export function countWalls(walls: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < walls.length; cell++) count += walls[cell];
  return count;
}

/** The cells that lie `inset` inside the grid's edge. */
export function ringOf({ columns, rows, walls }: Grid, inset: number): { gaps: number; wallShare: number } {
  const ring = ringCells(columns.length, rows.length, inset);
  const gaps = gapsAlong(ring, (cell) => !walls[cell], true).length;
  return { gaps, wallShare: ring.filter((cell) => walls[cell]).length / ring.length };
}

/** A wall round the edge, with two gaps at most and no open side. */
export function hasOuterRing(grid: Grid): boolean {
  const { gaps, wallShare } = ringOf(grid, 0);
  const isWalled = (side: number[]): boolean => 2 * side.filter((cell) => grid.walls[cell]).length >= side.length;
  return gaps <= 2 && wallShare > 0.75 && ringSides(grid.columns.length, grid.rows.length, 0).every(isWalled);
}
