import { type CellGrid, WALL } from '../../grid/map.ts';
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
 */
export function isClearLine({ width, cells }: CellGrid, from: number, to: number, codes: Uint8Array | null): boolean {
  const rows = (((to / width) | 0) - ((from / width) | 0)) | 0;
  const columns = (to - from - Math.imul(rows, width)) | 0;
  const [across, down] = [Math.abs(columns) << 1, Math.abs(rows) << 1];
  const [stepX, stepY] = [columns < 0 ? -1 : 1, (rows < 0 ? -width : width) | 0];
  const weight = cells[to];
  // Above 0 the line next leaves its cell by a side, below 0 by the top or bottom, and at 0 through a corner.
  let lead = (across - down) >> 1;
  for (let cell = from | 0; cell !== to; ) {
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
  return true;
}
