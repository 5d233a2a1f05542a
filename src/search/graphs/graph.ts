import { enlarged, Stateful } from '../core/snapshot.ts';

/** A point in one small integer. */
export function packXY(x: number, y: number): number {
  return (y << 12) | x;
}

export function unpackX(packedXY: number): number {
  return packedXY & 0xfff;
}

export function unpackY(packedXY: number): number {
  return packedXY >> 12;
}

/** A reusable list of the nodes that can be reached in one leap. */
export class Successors extends Stateful {
  /** Pairs of a node and its packedXY, up to `end`. */
  pairs = new Int32Array(16);
  end = 0;

  /** A `count` of 0 adds nothing, which spares the caller a branch that is hard to predict. */
  add(node: number, packedXY: number, count = 1): void {
    if (this.end === this.pairs.length) this.pairs = enlarged(this.pairs);
    this.pairs[this.end] = node;
    this.pairs[this.end + 1] = packedXY;
    this.end = (this.end + (count << 1)) | 0;
  }
}
