import { clamp } from '../../../grid/map.ts';
import type { Lattice } from './lattice.ts';
import { FIRST_MARK, type Stencil } from './shades.ts';

/** One column or row of cells, in the picture's pixels. */
export interface Band {
  readonly middle: number;
  /** The pixels that surely belong to it, from the first to one past the last. */
  readonly from: number;
  readonly to: number;
  /** Whether it is the narrower of the lattice's two kinds: a thin wall, or a line between blocks. */
  readonly isSeam: boolean;
  /** Whether the maze's edge cuts it short. */
  readonly isCut: boolean;
}

/** The share of a pitch that lies between a wall's beginning and its end. */
export function wallShareOf({ pitch, rise, fall }: Lattice): number {
  const share = (fall - rise) / pitch;
  return share - Math.floor(share);
}

/** The bands between `start` and `end`. With `hasThinSeams`, a seam takes in every pixel that its line may touch. */
export function bandsOf(lattice: Lattice, start: number, end: number, blur: number, hasThinSeams: boolean): Band[] {
  const { pitch, rise, slack } = lattice;
  const wall = wallShareOf(lattice) * pitch;
  const bands: Band[] = [];
  for (let index = -4; start + rise + Math.floor(index / 2) * pitch < end + 1; index++) {
    const isWall = index % 2 === 0;
    const width = isWall ? wall : pitch - wall;
    const low = start + rise + Math.floor(index / 2) * pitch + (isWall ? 0 : wall);
    const [from, to] = [Math.max(start, low), Math.min(end, low + width)];
    const isSeam = isWall === wall < pitch / 2;
    const isThin = isSeam && hasThinSeams;
    if (to - from < (isThin ? Math.min(0.3, width - 0.3) : Math.max(0.6, Math.min(width / 3, 2 * slack + blur + 1.5))))
      continue;
    const middle = clamp((from + to) / 2, start, end - 0.5);
    const inset = isThin ? -slack : Math.min(width / 3, 1.5 * slack + blur * (1 + width / 12));
    bands.push({
      middle,
      from: clamp(Math.round(from + inset), start, Math.floor(middle)) | 0,
      to: clamp(Math.round(to - inset), Math.floor(middle) + 1, end) | 0,
      isSeam,
      isCut: to - from < width - Math.max(1, width / 5),
    });
  }
  return bands;
}

/** The ink in a cell, with marks left out. One object is filled again for each cell, since there may be millions. */
export class CellInk {
  mean = 0;
  /** The least and the most ink that any whole row of the cell has on average, and any whole column. */
  lightestRow = 0;
  darkestRow = 0;
  lightestColumn = 0;
  darkestColumn = 0;
  readonly stencil: Stencil;
  private readonly sums: Float32Array;
  private readonly counts: Int32Array;

  constructor(stencil: Stencil) {
    this.stencil = stencil;
    this.sums = new Float32Array(stencil.width);
    this.counts = new Int32Array(stencil.width);
  }

  /** The code of every pixel of a cell that is all of one shade, or -1. */
  uniformCode({ from, to }: Band, row: Band): number {
    const { codes, width, repeats } = this.stencil;
    const code = codes[row.from * width + from];
    let differs = code >= FIRST_MARK ? 1 : 0;
    for (let y = row.from; y < row.to; y++) {
      if (y > row.from && repeats[y] === 1) continue;
      for (let pixel = y * width + from, end = y * width + to; pixel < end; pixel++) differs |= code ^ codes[pixel];
    }
    return differs === 0 ? code : -1;
  }

  measure(column: Band, row: Band): this {
    const code = this.uniformCode(column, row);
    if (code < 0) return this.measureMixed(column, row);
    this.mean = this.lightestRow = this.darkestRow = this.lightestColumn = this.darkestColumn = this.stencil.ink[code];
    return this;
  }

  private measureMixed(column: Band, row: Band): this {
    const { sums, counts } = this;
    const { codes, ink, width } = this.stencil;
    let [total, seen, lightest, darkest] = [0, 0, 1, 0];
    for (let x = column.from; x < column.to; x++) sums[x] = counts[x] = 0;
    for (let y = row.from; y < row.to; y++) {
      let [sum, count] = [0, 0];
      for (let x = column.from; x < column.to; x++) {
        const code = codes[y * width + x];
        if (code >= FIRST_MARK) continue;
        sum += ink[code];
        count++;
        sums[x] += ink[code];
        counts[x]++;
      }
      total += sum;
      seen += count;
      if (2 * count > column.to - column.from) {
        lightest = Math.min(lightest, sum / count);
        darkest = Math.max(darkest, sum / count);
      }
    }
    [this.lightestRow, this.darkestRow, this.lightestColumn, this.darkestColumn] = [lightest, darkest, 1, 0];
    for (let x = column.from; x < column.to; x++) {
      if (2 * counts[x] <= row.to - row.from) continue;
      this.lightestColumn = Math.min(this.lightestColumn, sums[x] / counts[x]);
      this.darkestColumn = Math.max(this.darkestColumn, sums[x] / counts[x]);
    }
    // What little shows round a mark that fills its cell is the mark's own soft edge.
    const isCovered = 3 * seen < (column.to - column.from) * (row.to - row.from);
    this.mean = isCovered ? 0 : total / seen;
    if (isCovered) this.darkestRow = this.darkestColumn = 0;
    return this;
  }

  /** 1 for a solid wall, 0 for floor, and -1 for a cell that is neither, or that a line of the other colour crosses. */
  get solid(): number {
    if (this.mean >= 0.65) return Math.min(this.lightestRow, this.lightestColumn) > 0.25 ? 1 : -1;
    return this.mean <= 0.38 && Math.max(this.darkestRow, this.darkestColumn) < 0.7 ? 0 : -1;
  }
}
