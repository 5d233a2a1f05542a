import { enlarged, Stateful } from './stateful.ts';

/** A point in one small integer. */
export function spotOf(x: number, y: number): number {
  return (y << 12) | x;
}

export function spotX(spot: number): number {
  return spot & 0xfff;
}

export function spotY(spot: number): number {
  return spot >> 12;
}

/** A reusable list of the nodes that can be reached in one leap. */
export class Leaps extends Stateful {
  /** Pairs of a node and its spot, up to `end`. */
  pairs = new Int32Array(16);
  end = 0;

  /** A `count` of 0 adds nothing, which spares the caller a branch that is hard to predict. */
  add(node: number, spot: number, count = 1): void {
    if (this.end === this.pairs.length) this.pairs = enlarged(this.pairs);
    this.pairs[this.end] = node;
    this.pairs[this.end + 1] = spot;
    this.end = (this.end + (count << 1)) | 0;
  }
}
