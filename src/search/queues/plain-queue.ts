import { enlarged } from '../core/arrays.ts';

/** First in, first out. A loop pushes and pops for itself, having made room first. */
export class PlainQueue {
  /** Its length is a power of two, and it is never full. */
  ring = new Int32Array(16);
  head = 0;
  tail = 0;

  /** Makes room for `extra` nodes. With the ring written twice, those it holds run on past its old end. */
  reserve(extra: number): void {
    const { ring } = this;
    const needed = ((this.tail - this.head) & (ring.length - 1)) + extra;
    if (needed < ring.length) return;
    this.ring = enlarged(ring, 2 ** (32 - Math.clz32(needed)));
    this.ring.set(ring, ring.length);
    if (this.tail < this.head) this.tail += ring.length;
  }

  /** In the order of service, each with a key of 0. */
  *entries(): Generator<[node: number, key: number]> {
    for (let place = this.head; place !== this.tail; place = (place + 1) % this.ring.length)
      yield [this.ring[place], 0];
  }
}
