import type { Task } from '../../base/task.ts';
import { inSlices } from '../core/slices.ts';

const WORDS_PER_SLICE = 1 << 16;

/** One bit a cell. Both sides are padded with at least one clear bit, to a multiple of 32. */
export interface BitGrid {
  /** Words in a line. */
  readonly stride: number;
  /** Line by line, lowest bit first, and then one clear word. */
  readonly words: Int32Array;
}

export function emptyBitGrid(width: number, height: number): BitGrid {
  const stride = (width >> 5) + 1;
  return { stride, words: new Int32Array(stride * ((height >> 5) + 1) * 32 + 1) };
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

/** Swaps the corner quarters of a 32 × 32 block, then those of each quarter, and so on down to single bits. */
function transposeBlock(block: Int32Array): void {
  for (let half = 16, low = 0xffff; half > 0; half >>= 1, low ^= low << half) {
    for (let line = 0; line < 32; line = (line + half + 1) & ~half) {
      const differing = ((block[line] >>> half) ^ block[line + half]) & low;
      block[line] ^= differing << half;
      block[line + half] ^= differing;
    }
  }
}

/** The same cells with columns for lines. */
export function* transposedGrid({ stride, words }: BitGrid): Task<BitGrid> {
  const blocks = words.length >> 5;
  const turned: BitGrid = { stride: (blocks / stride) | 0, words: new Int32Array(words.length) };
  const block = new Int32Array(32);
  yield* inSlices(blocks, WORDS_PER_SLICE / 32, (from, to) => {
    for (let index = from; index < to; index++) {
      const across = index % stride;
      const down = (index / stride) | 0;
      for (let line = 0; line < 32; line++) block[line] = words[(32 * down + line) * stride + across];
      transposeBlock(block);
      for (let line = 0; line < 32; line++) turned.words[(32 * across + line) * turned.stride + down] = block[line];
    }
  });
  return turned;
}

function reversedWord(word: number): number {
  let bits = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}

/** The same cells turned half way round, so the padding comes first. */
export function* reversedGrid({ stride, words }: BitGrid): Task<BitGrid> {
  const turned = new Int32Array(words.length);
  const count = words.length - 1;
  yield* inSlices(count, WORDS_PER_SLICE, (from, to) => {
    for (let index = from; index < to; index++) turned[index] = reversedWord(words[count - 1 - index]);
  });
  return { stride, words: turned };
}
