import type { View } from '../app/state/camera.ts';
import { clamp, type Rect, type Size } from '../grid/map.ts';

/** In CSS pixels. Smaller cells are merged into blocks, so drawing costs no more than the pane has pixels. */
const SMALLEST_BLOCK = 0.75;
/** In CSS pixels. From here up, each cell is drawn with its own shape. */
const SMALLEST_CLOSE_CELL = 7;
/** In CSS pixels. From here up, a number fits in a cell. */
export const NUMBERED_CELL = 15;

/** How the map lies in one pane, in device pixels of the canvas. */
export class Projection {
  readonly map: Size;
  readonly pixelRatio: number;
  readonly clip: Rect;
  /** The size of a cell. */
  readonly scale: number;
  readonly left: number;
  readonly top: number;
  /** Cells along the side of a block: a power of two. */
  readonly stride: number;
  /** The blocks in view. */
  readonly blocks: Rect;
  readonly closeUp: boolean;
  private readonly firstCell: number;
  private readonly endCell: number;

  constructor(map: Size, view: View, viewport: Rect, pixelRatio: number) {
    const device = (length: number): number => Math.round(length * pixelRatio);
    this.map = map;
    this.pixelRatio = pixelRatio;
    const clip = {
      x: device(viewport.x),
      y: device(viewport.y),
      width: device(viewport.width),
      height: device(viewport.height),
    };
    this.clip = clip;
    this.scale = view.scale * pixelRatio;
    this.left = clip.x + device(view.left);
    this.top = clip.y + device(view.top);
    this.closeUp = view.scale >= SMALLEST_CLOSE_CELL;
    this.stride = 2 ** Math.max(0, Math.ceil(Math.log2(SMALLEST_BLOCK / view.scale)));
    const [x, width] = this.span(clip.x - this.left, clip.width, map.width);
    const [y, height] = this.span(clip.y - this.top, clip.height, map.height);
    this.blocks = { x, y, width, height };
    this.firstCell = y * this.stride * map.width;
    this.endCell = (y + height) * this.stride * map.width;
  }

  /** The size of a cell in CSS pixels. */
  get cellSize(): number {
    return this.scale / this.pixelRatio;
  }

  centreX(cell: number): number {
    return this.left + ((cell % this.map.width) + 0.5) * this.scale;
  }

  centreY(cell: number): number {
    return this.top + (Math.floor(cell / this.map.width) + 0.5) * this.scale;
  }

  /** Calls `visit` for each cell in view, while the stride is 1. */
  forEachCell(visit: (cell: number, column: number, row: number) => void): void {
    const { blocks, map } = this;
    for (let row = 0; row < blocks.height; row++) {
      const first = (blocks.y + row) * map.width + blocks.x;
      for (let column = 0; column < blocks.width; column++) visit(first + column, column, row);
    }
  }

  inVisibleRows(cell: number): boolean {
    return cell >= this.firstCell && cell < this.endCell;
  }

  /** The index, within `blocks`, of the block that holds a cell; -1 when it is out of view. */
  blockOf(cell: number): number {
    const { blocks, stride, map } = this;
    if (!this.inVisibleRows(cell)) return -1;
    const y = (cell / map.width) | 0;
    const shift = 31 - Math.clz32(stride);
    const column = ((cell - y * map.width) >> shift) - blocks.x;
    const row = (y >> shift) - blocks.y;
    return column < 0 || column >= blocks.width ? -1 : row * blocks.width + column;
  }

  /** Whether the same cells land on the same blocks. */
  showsSameBlocks(other: Projection): boolean {
    const [mine, theirs] = [this, other].map(({ blocks, stride, closeUp }) =>
      JSON.stringify([blocks, stride, closeUp]),
    );
    return mine === theirs;
  }

  private span(offset: number, length: number, cells: number): [first: number, count: number] {
    const blockSize = this.scale * this.stride;
    const blocks = Math.ceil(cells / this.stride);
    const first = clamp(Math.floor(offset / blockSize) - 1, 0, blocks - 1);
    return [first, clamp(Math.ceil((offset + length) / blockSize) + 1, first + 1, blocks) - first];
  }
}
