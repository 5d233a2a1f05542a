import type { Rect, Tiles } from '../grid/map.ts';
import { clipRect, unionRect } from '../grid/rect.ts';
import { crop, stamp } from './tiles.ts';

const BLOCK_SHIFT = 6;
const BLOCK_SIDE = 1 << BLOCK_SHIFT;

type Block = Rect & Tiles;

/**
 * The former content of the square blocks that an edit wrote to, so its cost follows the edit and not the map.
 * Swapping it with the map undoes the edit, and swapping again redoes it.
 */
export class Patch {
  private readonly tiles: Tiles;
  private readonly blocksAcross: number;
  private readonly saved: Uint8Array;
  private blocks: Block[] = [];

  constructor(tiles: Tiles) {
    this.tiles = tiles;
    this.blocksAcross = Math.ceil(tiles.width / BLOCK_SIDE);
    this.saved = new Uint8Array(this.blocksAcross * Math.ceil(tiles.height / BLOCK_SIDE));
  }

  get bytes(): number {
    return this.blocks.reduce((sum, block) => sum + block.cells.byteLength, this.saved.byteLength);
  }

  get empty(): boolean {
    return this.blocks.length === 0;
  }

  /** Call before writing to the cells from `left` to `right` of a row. All must be on the map. */
  saveSpan(y: number, left: number, right: number): void {
    const row = y >> BLOCK_SHIFT;
    for (let column = left >> BLOCK_SHIFT; column <= right >> BLOCK_SHIFT; column++) {
      if (this.saved[row * this.blocksAcross + column] === 0) this.saveBlock(column, row);
    }
  }

  /** Call before writing to `rect`, which must be on the map. */
  save({ x, y, width, height }: Rect): void {
    for (let top = y - (y % BLOCK_SIDE); top < y + height; top += BLOCK_SIDE) this.saveSpan(top, x, x + width - 1);
  }

  /** Puts back what was saved, and forgets it. */
  revert(): void {
    for (const block of this.blocks) stamp(this.tiles, block, [block.x, block.y]);
    this.blocks = [];
    this.saved.fill(0);
  }

  /** Drops the blocks that ended as they began. Nothing may be saved afterwards. */
  seal(): void {
    this.blocks = this.blocks.filter((block) => this.differs(block));
  }

  /** Returns the region that changed. */
  swap(): Rect | null {
    const { cells, width: stride } = this.tiles;
    let changed: Rect | null = null;
    for (const { x, y, width, height, cells: kept } of this.blocks) {
      for (let row = 0, i = 0; row < height; row++) {
        for (let cell = (y + row) * stride + x, end = cell + width; cell < end; cell++, i++) {
          const value = cells[cell];
          cells[cell] = kept[i];
          kept[i] = value;
        }
      }
      changed = unionRect(changed, { x, y, width, height });
    }
    return changed;
  }

  private saveBlock(column: number, row: number): void {
    const square = { x: column * BLOCK_SIDE, y: row * BLOCK_SIDE, width: BLOCK_SIDE, height: BLOCK_SIDE };
    const rect = clipRect(square, this.tiles) as Rect;
    this.saved[row * this.blocksAcross + column] = 1;
    this.blocks.push({ ...rect, cells: crop(this.tiles, rect).cells });
  }

  private differs({ x, y, width, height, cells: kept }: Block): boolean {
    const { cells, width: stride } = this.tiles;
    for (let row = 0, i = 0; row < height; row++) {
      for (let cell = (y + row) * stride + x, end = cell + width; cell < end; cell++, i++) {
        if (cells[cell] !== kept[i]) return true;
      }
    }
    return false;
  }
}
