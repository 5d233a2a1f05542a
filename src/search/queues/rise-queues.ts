const FIRST_CAPACITY = 512;

/**
 * A priority queue for a search in which a step raises the key by one of a few fixed amounts, its *rise*. The keys
 * served never fall, so a plain queue for each rise stays sorted by itself. Queue 0 holds the lowest key.
 */
export class RiseQueues {
  /** Each queue is a ring, in an equal share of these two. */
  declare items: Int32Array;
  /** The key that each item rose from. */
  declare bases: Float64Array;
  declare private readonly rises: Float64Array;
  /** By queue: how many items have left it, and how many have joined. */
  declare readonly heads: Int32Array;
  declare readonly tails: Int32Array;
  /** Of one ring. A power of two. */
  capacity = FIRST_CAPACITY;
  /** The key of everything in queue 0. Its first value tells the engine that it is no small integer. */
  frontKey = 0.5;

  /** The rises ascend from 0. */
  constructor(rises: Float64Array) {
    const count = rises.length;
    this.rises = rises;
    this.items = new Int32Array(count * FIRST_CAPACITY);
    this.bases = new Float64Array(count * FIRST_CAPACITY);
    this.heads = new Int32Array(count);
    this.tails = new Int32Array(count);
  }

  clear(): void {
    this.heads.fill(0);
    this.tails.fill(0);
  }

  private slotOf(queue: number, place: number): number {
    return Math.imul(queue, this.capacity) | (place & (this.capacity - 1));
  }

  /** Before any item has left. All those added so must have one key, and room. */
  addFirst(item: number, key: number): void {
    this.items[this.tails[0]++] = item;
    this.frontKey = key;
  }

  /** Makes room for `extra` items, whichever queues they join or pass through. */
  reserve(extra: number): void {
    const { items, bases, heads, tails, capacity } = this;
    let needed = extra + heads[0];
    for (let queue = 0; queue < heads.length; queue++) needed += tails[queue] - heads[queue];
    if (needed < capacity) return;
    while (needed >= this.capacity) this.capacity *= 2;
    this.items = new Int32Array(heads.length * this.capacity);
    this.bases = new Float64Array(this.items.length);
    for (let queue = 0; queue < heads.length; queue++) {
      for (let place = heads[queue]; place < tails[queue]; place++) {
        const slot = queue * capacity + (place % capacity);
        this.items[this.slotOf(queue, place)] = items[slot];
        this.bases[this.slotOf(queue, place)] = bases[slot];
      }
    }
  }

  /**
   * Copies the items with the next key to the start of queue 0, which must be empty, and returns their number. The
   * oldest come first: a greater rise was pushed from an earlier key.
   */
  refill(): number {
    const { items, bases, heads, tails, rises } = this;
    const capacity = this.capacity | 0;
    const mask = (capacity - 1) | 0;
    let lowest = Infinity;
    for (let queue = 1; queue < heads.length; queue++) {
      if (heads[queue] === tails[queue]) continue;
      const key = bases[Math.imul(queue, capacity) | (heads[queue] & mask)] + rises[queue];
      if (key < lowest) lowest = key;
    }
    let end = 0;
    for (let queue = heads.length - 1; queue > 0; queue--) {
      const first = Math.imul(queue, capacity);
      const tail = tails[queue];
      const base = lowest - rises[queue];
      let head = heads[queue];
      for (; head !== tail && bases[first | (head & mask)] === base; head = (head + 1) | 0) {
        items[end] = items[first | (head & mask)];
        end = (end + 1) | 0;
      }
      heads[queue] = head;
    }
    this.frontKey = lowest;
    return end;
  }

  /** In the order of service. */
  entries(newestFirst: boolean): [item: number, key: number][] {
    const entries: [number, number][] = [];
    for (let queue = this.heads.length - 1; queue >= 0; queue--) {
      for (let place = this.heads[queue]; place < this.tails[queue]; place++) {
        const slot = this.slotOf(queue, place);
        entries.push([this.items[slot], queue === 0 ? this.frontKey : this.bases[slot] + this.rises[queue]]);
      }
    }
    return (newestFirst ? entries.reverse() : entries).sort((a, b) => a[1] - b[1]);
  }
}
