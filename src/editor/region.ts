import { type CellGrid, cellAt, type Point } from '../grid/map.ts';

export const WORD_CELLS = 32;

/** Spreads `seeds` both ways along the runs of set bits in `open`, which must include them. */
function spreadAlong(seeds: number, open: number): number {
  if ((((seeds << 1) | (seeds >>> 1)) & open) === 0) return seeds;
  // Adding carries each seed up its run. Downwards, the reach doubles at each shift.
  let reached = (((open + seeds) ^ open) & open) | seeds;
  const open2 = open & (open >>> 1);
  const open4 = open2 & (open2 >>> 2);
  const open8 = open4 & (open4 >>> 4);
  reached |= (reached >>> 1) & open;
  reached |= (reached >>> 2) & open2;
  reached |= (reached >>> 4) & open4;
  reached |= (reached >>> 8) & open8;
  return reached | ((reached >>> 16) & open8 & (open8 >>> 8));
}

/** A bit for each of `count` cells from `first` that has this value. Four at a time is a third faster than one. */
function matchesOf(cells: Uint16Array, first: number, count: number, value: number): number {
  let matches = 0;
  let cell = first + count - 1;
  for (; cell >= first + 3; cell -= 4) {
    matches =
      (matches << 4) |
      (Number(cells[cell] === value) << 3) |
      (Number(cells[cell - 1] === value) << 2) |
      (Number(cells[cell - 2] === value) << 1) |
      Number(cells[cell - 3] === value);
  }
  for (; cell >= first; cell--) matches = (matches << 1) | Number(cells[cell] === value);
  return matches;
}

/** Stacks a word and its seeds, unless there are none, and returns the new top. A branch here would be a coin toss. */
function stack(waiting: Int32Array, top: number, word: number, seeds: number): number {
  waiting[top] = word;
  waiting[top + 1] = seeds;
  return top + 2 * ((seeds | (0 - seeds)) >>> 31);
}

function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}

/**
 * The cells that share a value and join one cell by edges. It works on words of 32 cells, leftmost in the lowest bit,
 * and reads only the words it reaches. A frame of empty words stands in for bounds checks.
 */
export class Region {
  /** No word outside these numbers holds any of the region. */
  first: number;
  last: number;
  private readonly grid: CellGrid;
  private readonly value: number;
  private readonly stride: number;
  /** Per word: its cells of another value, and those together with the cells joined so far. Both are 0 until read. */
  private readonly others: Int32Array;
  private readonly closed: Int32Array;

  constructor(grid: CellGrid, at: Point) {
    this.grid = grid;
    this.value = grid.cells[cellAt(grid, at)];
    this.stride = Math.ceil(grid.width / WORD_CELLS) + 1;
    this.others = new Int32Array(this.stride * (grid.height + 2));
    this.closed = new Int32Array(this.others.length);
    this.first = (at[1] + 1) * this.stride + Math.floor(at[0] / WORD_CELLS);
    this.last = this.first;
    this.grow(this.first, 1 << (at[0] % WORD_CELLS));
  }

  /** A bit for each of the word's cells that is in the region. */
  membersOf(word: number): number {
    return this.closed[word] ^ this.others[word];
  }

  has([x, y]: Point): boolean {
    return (this.membersOf((y + 1) * this.stride + Math.floor(x / WORD_CELLS)) & (1 << (x % WORD_CELLS))) !== 0;
  }

  *points(): Generator<Point> {
    for (let word = this.first; word <= this.last; word++) {
      for (let bits = this.membersOf(word), x = this.leftOf(word); bits !== 0; bits >>>= 1, x++) {
        if (bits & 1) yield [x, this.rowOf(word)];
      }
    }
  }

  leftOf(word: number): number {
    return (word % this.stride) * WORD_CELLS;
  }

  rowOf(word: number): number {
    return ((word / this.stride) | 0) - 1;
  }

  private grow(firstWord: number, firstSeed: number): void {
    const { closed, stride } = this;
    // Pairs of a word and the cells of it that have been reached.
    let waiting: Int32Array = new Int32Array(1024);
    let top = stack(waiting, 0, firstWord, firstSeed);
    while (top > 0) {
      const seeds = waiting[--top];
      const word = waiting[--top];
      if (closed[word] === 0) this.read(word);
      const open = ~closed[word];
      if ((seeds & open) === 0) continue;
      const joined = spreadAlong(seeds & open, open);
      closed[word] |= joined;
      if (top + 8 > waiting.length) waiting = doubled(waiting);
      top = stack(waiting, top, word + stride, joined & ~closed[word + stride]);
      top = stack(waiting, top, word - stride, joined & ~closed[word - stride]);
      if (joined & 1) top = stack(waiting, top, word - 1, (1 << 31) & ~closed[word - 1]);
      if (joined < 0) top = stack(waiting, top, word + 1, 1 & ~closed[word + 1]);
    }
  }

  private read(word: number): void {
    const { width, height, cells } = this.grid;
    const left = this.leftOf(word);
    const y = this.rowOf(word);
    const count = y >= 0 && y < height ? Math.min(WORD_CELLS, width - left) : 0;
    const matches = matchesOf(cells, y * width + left, count, this.value);
    this.others[word] = ~matches;
    this.closed[word] = ~matches;
    this.first = Math.min(this.first, word);
    this.last = Math.max(this.last, word);
  }
}
