import type { Task } from '../../base/task.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { inSlices } from '../core/slices.ts';

export const BLOCK_SIDE = 16;
export const LARGE_BLOCK_SIDE = 128;
const BLOCKS_IN_LARGE = 64;
const ROWS_PER_SLICE = 64;

/** Which blocks of 16 × 16 and of 128 × 128 cells have no wall, so that a line can cross them without a look at each cell. */
export class OpenBlocks {
  declare private readonly grid: SearchGrid;
  declare private readonly stride: number;
  declare private readonly open: Uint8Array;
  /** By large block: how many of its small ones are open. */
  declare private readonly openCounts: Uint8Array;

  constructor(grid: SearchGrid) {
    this.grid = grid;
    this.stride = (grid.width >> 4) + 1;
    this.open = new Uint8Array(this.stride * ((grid.height >> 4) + 1));
    this.openCounts = new Uint8Array(this.stride * ((grid.height >> 7) + 1));
  }

  isInOpenLarge(x: number, y: number): boolean {
    return this.openCounts[Math.imul(y >> 7, this.stride) + (x >> 7)] === BLOCKS_IN_LARGE;
  }

  /** Whether the blocks under a rectangle, which spans no more than two each way, are open. */
  cover(x0: number, y0: number, x1: number, y1: number): boolean {
    const { open, stride } = this;
    const one = Math.imul(y0 >> 4, stride);
    const other = Math.imul(y1 >> 4, stride);
    return (open[one + (x0 >> 4)] & open[one + (x1 >> 4)] & open[other + (x0 >> 4)] & open[other + (x1 >> 4)]) === 1;
  }

  /** Looks at the block of a cell again. One that reaches past the map is never open. */
  repair(x: number, y: number): void {
    const { words, stride } = this.grid.open;
    let all = 0xffff;
    for (let row = y & ~15; row <= (y | 15); row++) all &= words[row * stride + (x >> 5)] >> (x & 16);
    const block = (y >> 4) * this.stride + (x >> 4);
    const isOpen = +(all === 0xffff);
    this.openCounts[(y >> 7) * this.stride + (x >> 7)] += isOpen - this.open[block];
    this.open[block] = isOpen;
  }
}

export function* openBlocksOf(grid: SearchGrid): Task<OpenBlocks> {
  const blocks = new OpenBlocks(grid);
  yield* inSlices(grid.height >> 4, ROWS_PER_SLICE, (from, to) => {
    for (let row = from; row < to; row++) {
      for (let x = 0; x < grid.width; x += BLOCK_SIDE) blocks.repair(x, row * BLOCK_SIDE);
    }
  });
  return blocks;
}
