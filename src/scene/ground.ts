import { type CellGrid, type Rect, WALL } from '../grid/map.ts';
import { unionRect } from '../grid/rect.ts';
import { withAlpha } from '../paint/colour.ts';
import { groundScale } from '../paint/grounds.ts';
import type { Palette } from '../paint/palette.ts';

/** Two channels are summed in one word, and the sum of 16 × 16 samples just fits in half of it. */
const MOST_SAMPLES_ACROSS = 16;
const [CELLS_PER_FRAME, BLOCKS_PER_FRAME] = [2 ** 21, 2 ** 17];

/** The map reduced to square blocks of cells. */
export interface Level {
  readonly stride: number;
  readonly width: number;
  /** Each block's average colour; alpha is the share of it that is open. */
  readonly colours: Int32Array;
  /** The open cell that stands for each block when a search is drawn, or -1. */
  readonly samples: Int32Array;
  /** How many of the map's rows have been averaged for the first time. */
  preparedRows: number;
  /** The cells changed since the blocks were last averaged. */
  stale: Rect | null;
}

/** The colours of walls and weights. Blocks are averaged, and fixed to the map, so a distant map does not shimmer. */
export class Ground {
  readonly grid: CellGrid;
  readonly palette: Palette;
  readonly heaviest: number;
  /** By cell value; alpha is 0 for a wall. */
  readonly colourOfValue = new Int32Array(WALL + 1);
  private readonly levels = new Map<number, Level>();

  constructor(grid: CellGrid, palette: Palette, heaviest: number) {
    const colourOf = groundScale(palette, heaviest);
    this.grid = grid;
    this.palette = palette;
    this.heaviest = heaviest;
    this.colourOfValue.fill(colourOf(heaviest));
    for (let weight = 0; weight < heaviest; weight++) this.colourOfValue[weight] = colourOf(weight);
    this.colourOfValue[WALL] = withAlpha(colourOf(WALL), 0);
  }

  invalidate(cells: Rect): void {
    for (const level of this.levels.values()) level.stale = unionRect(level.stale, cells);
  }

  /** Does a frame's share of first averaging the map into blocks of this size. Returns whether that is done. */
  prepare(stride: number): boolean {
    if (stride === 1) return true;
    const { width, height } = this.grid;
    const level = this.levels.get(stride) ?? this.createLevel(stride);
    const rows = Math.min(
      height - level.preparedRows,
      Math.ceil(Math.min(CELLS_PER_FRAME, BLOCKS_PER_FRAME * stride ** 2) / width / stride) * stride,
    );
    this.averageAll(level, { x: 0, y: level.preparedRows, width, height: rows });
    level.preparedRows += rows;
    return level.preparedRows === height;
  }

  /** Blocks of `stride` × `stride` cells, up to date; null unless they have been prepared. */
  level(stride: number): Level | null {
    const level = this.levels.get(stride);
    if (!level) return null;
    if (level.stale) this.averageAll(level, level.stale);
    level.stale = null;
    return level;
  }

  blockOf({ stride, width }: Level, cell: number): number {
    const row = Math.floor(cell / this.grid.width);
    return Math.floor(row / stride) * width + Math.floor((cell - row * this.grid.width) / stride);
  }

  private createLevel(stride: number): Level {
    const width = Math.ceil(this.grid.width / stride);
    const blocks = width * Math.ceil(this.grid.height / stride);
    const [colours, samples] = [new Int32Array(blocks), new Int32Array(blocks)];
    const level = { stride, width, colours, samples, preparedRows: 0, stale: null };
    this.levels.set(stride, level);
    return level;
  }

  private averageAll(level: Level, { x, y, width, height }: Rect): void {
    const { stride } = level;
    for (let row = Math.floor(y / stride); height > 0 && row * stride < y + height; row++) {
      for (let column = Math.floor(x / stride); column * stride < x + width; column++) this.average(level, column, row);
    }
  }

  private average(level: Level, column: number, row: number): void {
    const { stride } = level;
    const { colourOfValue } = this;
    const { cells, width, height } = this.grid;
    const across = Math.min(stride, width - column * stride);
    const down = Math.min(stride, height - row * stride);
    const step = Math.ceil(stride / MOST_SAMPLES_ACROSS);
    const corner = row * stride * width + column * stride;
    let redAndBlue = 0;
    let greenAndOpen = 0;
    let sample = -1;
    for (let first = corner; first < corner + down * width; first += step * width) {
      for (let cell = first; cell < first + across; cell += step) {
        const colour = colourOfValue[cells[cell]];
        redAndBlue = (redAndBlue + (colour & 0xff00ff)) | 0;
        greenAndOpen = (greenAndOpen + ((colour >> 8) & 0xff00ff)) | 0;
      }
      if (sample < 0 && greenAndOpen >>> 16 > 0) for (sample = first; cells[sample] === WALL; ) sample++;
    }
    const share = 1 / (Math.ceil(across / step) * Math.ceil(down / step));
    const block = row * level.width + column;
    level.colours[block] = meansOf(redAndBlue, share) | (meansOf(greenAndOpen, share) << 8);
    level.samples[block] = sample;
  }
}

/** Scales both 16-bit sums in a word. */
function meansOf(sums: number, share: number): number {
  return ((sums & 0xffff) * share + 0.5) | (((sums >>> 16) * share + 0.5) << 16);
}
