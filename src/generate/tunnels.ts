import { type CellGrid, FLOOR, WALL } from '../grid/map.ts';

/**
 * Opens walls until `goal` can be reached from the open cell `start` with 4 moves, through as few walls as can be.
 * With no goal, it joins every open region to the start's.
 */
export function digTunnels({ width, cells }: CellGrid, start: number, goal: number | null): void {
  // How far each cell lies from the one it was reached from, or 0 if it has not been.
  const arrivals = new Int16Array(cells.length);
  // Walls queue from the front and open cells stack from the back. No cell enters twice, so the two never meet.
  const waiting = new Int32Array(cells.length);
  let firstWall = 0;
  let wallsEnd = 0;
  let topOpen = cells.length;

  const reach = (from: number, step: number): void => {
    const cell = from + step;
    if (arrivals[cell] !== 0) return;
    arrivals[cell] = step;
    if (cells[cell] === WALL) {
      waiting[wallsEnd++] = cell;
      return;
    }
    waiting[--topOpen] = cell;
    if (goal === null) for (let back = from; cells[back] === WALL; back -= arrivals[back]) cells[back] = FLOOR;
  };

  arrivals[start] = 1;
  waiting[--topOpen] = start;
  while (topOpen < cells.length || firstWall < wallsEnd) {
    const cell = topOpen < cells.length ? waiting[topOpen++] : waiting[firstWall++];
    if (cell === goal) break;
    const x = cell % width;
    if (x > 0) reach(cell, -1);
    if (cell >= width) reach(cell, -width);
    if (cell + width < cells.length) reach(cell, width);
    if (x + 1 < width) reach(cell, 1);
  }
  for (let back = goal ?? start; back !== start; back -= arrivals[back]) cells[back] = FLOOR;
}
