/** One bit a cell. Both sides are padded with at least one clear bit, to a multiple of 32. */
export interface BitGrid {
  /** Words in a line. */
  readonly stride: number;
  /** Line by line, lowest bit first. */
  readonly words: Int32Array;
}

export function emptyBitGrid(width: number, height: number): BitGrid {
  const stride = (width >> 5) + 1;
  return { stride, words: new Int32Array(stride * ((height >> 5) + 1) * 32) };
}

/** The word at `index` as seen from one cell away: each bit tells of its neighbour `along` and `across` the line. */
export function neighbourWord({ stride, words }: BitGrid, index: number, along: number, across: number): number {
  const at = index + across * stride;
  if (at < 0 || at >= words.length) return 0;
  if (along > 0) return (words[at] >>> 1) | (at + 1 < words.length ? words[at + 1] << 31 : 0);
  if (along < 0) return (words[at] << 1) | (at > 0 ? words[at - 1] >>> 31 : 0);
  return words[at];
}

/** The place of the lowest set bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
