import { enlarged } from '../core/arrays.ts';

/** First in, first out. */
export class PlainQueue {
  /** Its length is a power of two. */
  private ring = new Int32Array(16);
  private head = 0;
  private size = 0;

  clear(): void {
    this.size = 0;
  }

  push(node: number): void {
    if (this.size === this.ring.length) this.grow();
    const { ring, size } = this;
    ring[(this.head + size) & (ring.length - 1)] = node;
    this.size = (size + 1) | 0;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { ring, head } = this;
    this.head = (head + 1) & (ring.length - 1);
    this.size = (this.size - 1) | 0;
    return ring[head];
  }

  /** In the order of service, each with a key of 0. */
  *entries(): Generator<[node: number, key: number]> {
    for (let place = 0; place < this.size; place++) yield [this.ring[(this.head + place) % this.ring.length], 0];
  }

  /** With the ring written twice, the nodes run on past its old end. */
  private grow(): void {
    const { ring } = this;
    this.ring = enlarged(ring);
    this.ring.set(ring, ring.length);
  }
}
