import { type CellGrid, WALL } from '../../grid/map.ts';
import { OPEN_SIDES_NEEDED } from '../../grid/moves.ts';
import { FIRST_DIAGONAL, STEP_X, STEP_Y } from '../core/directions.ts';
import type { SearchGrid } from '../core/search-grid.ts';

function openAt({ width, height, cells }: CellGrid, x: number, y: number): number {
  return +(x >= 0 && y >= 0 && x < width && y < height && cells[y * width + x] !== WALL);
}

/** The moves from a cell, as `fillMoveMasks` gives them for a row. */
function movesFrom(grid: CellGrid, x: number, y: number, sidesNeeded: number): number {
  const straight =
    openAt(grid, x + 1, y) |
    (openAt(grid, x, y + 1) << 1) |
    (openAt(grid, x - 1, y) << 2) |
    (openAt(grid, x, y - 1) << 3);
  let moves = straight;
  for (let side = 0; side < FIRST_DIAGONAL && sidesNeeded <= 2; side++) {
    const direction = side + FIRST_DIAGONAL;
    if (((straight >> side) & 1) + ((straight >> ((side + 1) & 3)) & 1) < sidesNeeded) continue;
    moves |= openAt(grid, x + STEP_X[direction], y + STEP_Y[direction]) << direction;
  }
  return moves;
}

/** Updates the open bit of a cell that has become or stopped being a wall, and the moves of the nine cells there. */
export function repairMoves(grid: SearchGrid, atX: number, atY: number, arrows: ReadonlyMap<number, number>): void {
  const { width, height, open, masks, rules } = grid;
  const sidesNeeded = OPEN_SIDES_NEEDED[grid.moves];
  const word = atY * open.stride + (atX >> 5);
  open.words[word] = (open.words[word] & ~(1 << atX)) | (openAt(grid, atX, atY) << atX);
  for (let y = Math.max(0, atY - 1); y <= atY + 1 && y < height; y++) {
    for (let x = Math.max(0, atX - 1); x <= atX + 1 && x < width; x++) {
      const cell = y * width + x;
      const free = grid.cells[cell] === WALL ? 0 : movesFrom(grid, x, y, sidesNeeded);
      masks[cell] = free;
      if (!rules || masks === rules.freeMasks) continue;
      rules.freeMasks[cell] = rules.backwardMasks[cell] = free;
      if (arrows.has(cell)) masks[cell] &= 1 << (arrows.get(cell) as number);
      for (let direction = 0; direction < STEP_X.length; direction++) {
        const arrow = arrows.get(cell + STEP_X[direction] + STEP_Y[direction] * width);
        if (arrow !== undefined && arrow !== (direction ^ 2)) rules.backwardMasks[cell] &= ~(1 << direction);
      }
    }
  }
}
