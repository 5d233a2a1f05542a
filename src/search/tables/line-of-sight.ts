import { type CellGrid, WALL } from '../../grid/map.ts';
import { BLOCK_SIDE, LARGE_BLOCK_SIDE, type OpenBlocks } from './open-blocks.ts';
import { ARROW, DOOR, KIND_BITS } from './tile-codes.ts';

/** The distance between the middles of two cells. */
export function lineLength(width: number, from: number, to: number): number {
  const down = ((to / width) | 0) - ((from / width) | 0);
  const across = to - from - down * width;
  return Math.sqrt(across * across + down * down);
}

function blocksCorner(cells: Uint16Array, codes: Uint8Array | null, cell: number): boolean {
  return cells[cell] === WALL || (codes !== null && (codes[cell] & KIND_BITS) === DOOR);
}

/**
 * Whether a walker can go straight from the middle of one cell to that of another. Every cell between must have the
 * weight of the last, and no arrow or door in `codes`. Not even the corner of a wall or a door may be touched.
 * `blocks` speed it up on a map of one weight with no tiles, and change no answer.
 */
export function isClearLine(
  { width, cells }: CellGrid,
  from: number,
  to: number,
  codes: Uint8Array | null,
  blocks: OpenBlocks | null = null,
): boolean {
  const fromY = (from / width) | 0;
  const fromX = (from - Math.imul(fromY, width)) | 0;
  const rows = (((to / width) | 0) - fromY) | 0;
  const columns = (to - from - Math.imul(rows, width)) | 0;
  const across = Math.abs(columns) << 1;
  const down = Math.abs(rows) << 1;
  const stepX = columns < 0 ? -1 : 1;
  const stepY = (rows < 0 ? -width : width) | 0;
  const length = Math.max(across, down) >> 1;
  const weight = cells[to];
  // Each piece ends in a cell that the line passes through, `x` and `y` from the first.
  for (let along = 0, x = 0, y = 0, cell = from | 0; along < length; ) {
    // Above 0 the line next leaves its cell by a side, below 0 by the top or bottom, and at 0 through a corner.
    let lead = (((across - down) >> 1) - Math.imul(Math.abs(x), down) + Math.imul(Math.abs(y), across)) | 0;
    const [lastX, lastY] = [fromX + x, fromY + y];
    if (blocks?.isInOpenLarge(lastX, lastY)) {
      const far = Math.min(length, along + LARGE_BLOCK_SIDE);
      x = Math.round((columns * far) / length) | 0;
      y = Math.round((rows * far) / length) | 0;
      const [farX, farY] = [fromX + x, fromY + y];
      if (blocks.isInOpenLarge(farX, farY) && blocks.isInOpenLarge(lastX, farY) && blocks.isInOpenLarge(farX, lastY)) {
        along = far;
        cell = (from + Math.imul(y, width) + x) | 0;
        continue;
      }
    }
    along = blocks === null ? length : Math.min(length, along + BLOCK_SIDE);
    x = Math.round((columns * along) / length) | 0;
    y = Math.round((rows * along) / length) | 0;
    const end = (from + Math.imul(y, width) + x) | 0;
    if (blocks?.cover(lastX, lastY, fromX + x, fromY + y)) cell = end;
    while (cell !== end) {
      if (lead === 0 && (blocksCorner(cells, codes, cell + stepX) || blocksCorner(cells, codes, cell + stepY)))
        return false;
      const sideways = ~(lead >> 31);
      const upright = (lead - 1) >> 31;
      cell = (cell + (stepX & sideways) + (stepY & upright)) | 0;
      lead = (lead - (down & sideways) + (across & upright)) | 0;
      if (cells[cell] !== weight) return false;
      const kind = codes === null || cell === to ? 0 : codes[cell] & KIND_BITS;
      if (kind === ARROW || kind === DOOR) return false;
    }
  }
  return true;
}
