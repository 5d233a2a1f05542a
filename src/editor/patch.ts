import type { CellGrid, Rect } from '../grid/map.ts';
import { clipRect, unionRect } from '../grid/rect.ts';
import { crop, stamp } from './cell-grid.ts';

/** Blocks are 256 × 16 cells: wide, because copying costs more for each row than for each cell. */
const WIDTH_SHIFT = 8;
const HEIGHT_SHIFT = 4;
const BLOCK_WIDTH = 1 << WIDTH_SHIFT;
const BLOCK_HEIGHT = 1 << HEIGHT_SHIFT;

type Block = Rect & CellGrid;

/**
 * The former content of the blocks that an edit wrote to, so its cost follows the edit and not the map.
 * Swapping it with the map undoes the edit, and swapping again redoes it.
 */
export class Patch {
  private readonly grid: CellGrid;
  private readonly blocksAcross: number;
  /** Every block ever saved, by number. They outlast `revert`, since the next preview covers much the same ground. */
  private readonly copies = new Map<number, Block>();
  /** The blocks written to since the last `revert`, and a flag for each by number. */
  private blocks: Block[] = [];
  private readonly written: Uint8Array;

  constructor(grid: CellGrid) {
    this.grid = grid;
    this.blocksAcross = Math.ceil(grid.width / BLOCK_WIDTH);
    this.written = new Uint8Array(this.blocksAcross * Math.ceil(grid.height / BLOCK_HEIGHT));
  }

  get bytes(): number {
    return this.blocks.reduce((sum, block) => sum + block.cells.byteLength, this.written.byteLength);
  }

  get empty(): boolean {
    return this.blocks.length === 0;
  }

  /** Call before writing to the cells from `left` to `right` of a row. All must be on the map. */
  saveSpan(y: number, left: number, right: number): void {
    const row = y >> HEIGHT_SHIFT;
    for (let column = left >> WIDTH_SHIFT; column <= right >> WIDTH_SHIFT; column++) {
      if (this.written[row * this.blocksAcross + column] === 0) this.saveBlock(column, row);
    }
  }

  /** Call before writing to `rect`, which must be on the map. */
  save({ x, y, width, height }: Rect): void {
    for (let top = y - (y % BLOCK_HEIGHT); top < y + height; top += BLOCK_HEIGHT) this.saveSpan(top, x, x + width - 1);
  }

  /** Puts back what was saved. */
  revert(): void {
    for (const block of this.blocks) stamp(this.grid, block, [block.x, block.y]);
    this.blocks = [];
    this.written.fill(0);
  }

  /** Drops the blocks that ended as they began. Nothing may be saved afterwards. */
  dropUnchanged(): void {
    this.copies.clear();
    this.blocks = this.blocks.filter((block) => this.differs(block));
  }

  /** Returns the region that changed. */
  swap(): Rect | null {
    const spare = new Uint16Array(BLOCK_WIDTH * BLOCK_HEIGHT);
    let changed: Rect | null = null;
    for (const block of this.blocks) {
      const { x, y, width, height, cells } = block;
      const shown = crop(this.grid, block, spare.subarray(0, cells.length));
      stamp(this.grid, block, [x, y]);
      cells.set(shown.cells);
      changed = unionRect(changed, { x, y, width, height });
    }
    return changed;
  }

  private saveBlock(column: number, row: number): void {
    const number = row * this.blocksAcross + column;
    const block = this.copies.get(number) ?? this.copyBlock(column * BLOCK_WIDTH, row * BLOCK_HEIGHT);
    this.copies.set(number, block);
    this.written[number] = 1;
    this.blocks.push(block);
  }

  private copyBlock(x: number, y: number): Block {
    const rect = clipRect({ x, y, width: BLOCK_WIDTH, height: BLOCK_HEIGHT }, this.grid) as Rect;
    return { x, y, width: rect.width, height: rect.height, cells: crop(this.grid, rect).cells };
  }

  private differs({ x, y, width, height, cells: kept }: Block): boolean {
    const { cells, width: stride } = this.grid;
    for (let row = 0, i = 0; row < height; row++) {
      for (let cell = (y + row) * stride + x, end = cell + width; cell < end; cell++, i++) {
        if (cells[cell] !== kept[i]) return true;
      }
    }
    return false;
  }
}
