import { type BitGrid, neighbourWord } from './bit-grid.ts';

/** Puts four bits of a word, from `shift` up, at the bottom of four bytes. */
function spread(word: number, shift: number): number {
  return Math.imul((word >>> shift) & 0b1111, 0x00204081) & 0x01010101;
}

function passable(sidesNeeded: number, oneSide: number, otherSide: number): number {
  if (sidesNeeded === 0) return -1;
  return sidesNeeded === 1 ? oneSide | otherSide : oneSide & otherSide;
}

/**
 * The set of legal moves from each cell of a row, which stands in for bounds checks, wall checks and the rule on corners.
 * Works on 32 cells at once. The spare cells of a row's last word spill into the next row, which overwrites them.
 */
export function fillMoveMasks(masks: DataView, open: BitGrid, y: number, width: number, sidesNeeded: number): void {
  for (let x = 0; x < width; x += 32) {
    const index = y * open.stride + (x >> 5);
    const here = open.words[index];
    const right = here & neighbourWord(open, index, 1, 0);
    const down = here & neighbourWord(open, index, 0, 1);
    const left = here & neighbourWord(open, index, -1, 0);
    const up = here & neighbourWord(open, index, 0, -1);
    const cell = y * width + x;
    const count = Math.min(32, width - x);
    for (let bit = 0; bit < count; bit += 4) {
      const four = spread(right, bit) | (spread(down, bit) << 1) | (spread(left, bit) << 2) | (spread(up, bit) << 3);
      masks.setInt32(cell + bit, four, true);
    }
    if (sidesNeeded > 2) continue;
    const downRight = here & neighbourWord(open, index, 1, 1) & passable(sidesNeeded, down, right);
    const downLeft = here & neighbourWord(open, index, -1, 1) & passable(sidesNeeded, down, left);
    const upLeft = here & neighbourWord(open, index, -1, -1) & passable(sidesNeeded, up, left);
    const upRight = here & neighbourWord(open, index, 1, -1) & passable(sidesNeeded, up, right);
    for (let bit = 0; bit < count; bit += 4) {
      const four =
        spread(downRight, bit) |
        (spread(downLeft, bit) << 1) |
        (spread(upLeft, bit) << 2) |
        (spread(upRight, bit) << 3);
      masks.setInt32(cell + bit, masks.getInt32(cell + bit, true) | (four << 4), true);
    }
  }
}
