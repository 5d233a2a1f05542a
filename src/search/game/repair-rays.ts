import { WALL } from '../../grid/map.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { pastWallEnds } from '../graphs/jump-points.ts';
import { type BitGrid, lowestBit } from '../tables/bit-grid.ts';
import type { Ray } from '../tables/rays.ts';

/** Works out one word of stops again, and tells the words before it, as far as their first later stop has changed. */
function repairWord({ stops }: Ray, open: BitGrid, index: number): void {
  if (index < 0 || index >= open.words.length) return;
  const repaired = ~open.words[index] | pastWallEnds(open, index);
  if (stops[2 * index] === repaired) return;
  stops[2 * index] = repaired;
  for (let word = index; word > 0; word--) {
    const first = stops[2 * word] === 0 ? stops[2 * word + 1] : 32 * word + lowestBit(stops[2 * word]);
    if (stops[2 * word - 1] === first) return;
    stops[2 * word - 1] = first;
  }
}

/** Updates the rays of jump point search, and the turned grids under them, for a cell that is a wall or no longer. */
export function repairRays(
  grid: SearchGrid,
  turned: readonly BitGrid[],
  rays: readonly Ray[],
  x: number,
  y: number,
): void {
  const isOpen = +(grid.cells[y * grid.width + x] !== WALL);
  for (let direction = 0; direction < rays.length; direction++) {
    const open = turned[direction];
    const position = rays[direction].positionOf(x, y);
    const index = position >> 5;
    open.words[index] = (open.words[index] & ~(1 << position)) | (isOpen << position);
    // A stop depends on the cells to its sides, and on those one step back.
    for (let line = -open.stride; line <= open.stride; line += open.stride) {
      if ((position & 31) === 31) repairWord(rays[direction], open, index + line + 1);
      repairWord(rays[direction], open, index + line);
    }
  }
}
