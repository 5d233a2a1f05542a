/** Not a power of two, so that the buckets do not all compete for the same lines of the processor's cache. */
const FIRST_CAPACITY = 272;

/**
 * A priority queue for whole keys that stay close above the lowest. Each key has a bucket in a ring, and each bucket an
 * equal share of `items`. A loop pushes and pops for itself, having made room first.
 */
export class Buckets {
  declare items: Int32Array;
  /** By bucket: where in `items` its next one goes. */
  declare readonly tails: Int32Array;
  capacity = FIRST_CAPACITY;
  /** The lowest key, and where in `items` the oldest with that key is. */
  frontKey = 0;
  head = 0;

  /** No key is more than `span` above the lowest. */
  constructor(span: number) {
    this.tails = new Int32Array(1 << (32 - Math.clz32(span)));
    this.items = new Int32Array(this.tails.length * FIRST_CAPACITY);
  }

  clear(frontKey: number): void {
    const { tails, capacity } = this;
    for (let bucket = 0; bucket < tails.length; bucket++) tails[bucket] = bucket * capacity;
    this.frontKey = frontKey;
    this.head = tails[frontKey & (tails.length - 1)];
  }

  /** Makes room for `extra` items in every bucket. */
  reserve(extra: number): void {
    const { items, tails, capacity } = this;
    let fullest = 0;
    for (let bucket = 0; bucket < tails.length; bucket++)
      fullest = Math.max(fullest, tails[bucket] - bucket * capacity);
    if (fullest + extra <= capacity) return;
    while (fullest + extra > this.capacity) this.capacity *= 2;
    const gained = this.capacity - capacity;
    this.items = new Int32Array(tails.length * this.capacity);
    for (let bucket = 0; bucket < tails.length; bucket++) {
      this.items.set(items.subarray(bucket * capacity, tails[bucket]), bucket * this.capacity);
      tails[bucket] += bucket * gained;
    }
    this.head += (this.frontKey & (tails.length - 1)) * gained;
  }

  /** In the order of service. */
  *entries(newestFirst: boolean): Generator<[item: number, key: number]> {
    const { items, tails, frontKey } = this;
    for (let key = frontKey; key < frontKey + tails.length; key++) {
      const bucket = key & (tails.length - 1);
      const [first, end] = [key === frontKey ? this.head : bucket * this.capacity, tails[bucket]];
      for (let turn = 0; turn < end - first; turn++) yield [items[newestFirst ? end - 1 - turn : first + turn], key];
    }
  }
}
