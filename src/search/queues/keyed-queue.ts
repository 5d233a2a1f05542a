import { enlarged } from '../core/arrays.ts';

const NONE = -1;
const FIRST_CAPACITY = 16;

/**
 * A priority queue for keys that often tie, as they do on grids. Nodes with one key form a list, a group, found by
 * hashing the key; only the distinct keys are kept in a heap. Most pushes and pops so cost what they do in a bucket
 * queue, yet keys may be any numbers and come in any order. With one key for all, it is a plain queue or a stack.
 */
export class KeyedQueue {
  /** The tie rule: whether the last node pushed with a key is served first or last. */
  private newestFirst = false;
  /** Set where pushes keep to one or two keys, which is then quicker to check than to hash. Changes no order. */
  fewKeys = false;

  /** Pairs of a node and the next pair of its list, named by their even index. A group ends in a blank pair. */
  pairs = new Int32Array(FIRST_CAPACITY);
  private pairsUsed = 0;
  private freePair = NONE;

  /** A binary heap of the groups' keys, an eighth the size of the hash table. */
  heap = new Float64Array(2);
  groups = 0;
  /** The slot of the lowest key, and that key or NaN. */
  front = 0;
  private frontKey = Number.NaN;
  /** Likewise for the key hashed last, under `fewKeys`. */
  private recent = 0;
  private recentKey = Number.NaN;

  /** A hash table with linear probing. By slot: a group's key, or NaN for none. */
  private keys = new Float64Array(FIRST_CAPACITY).fill(Number.NaN);
  /** At twice the slot, the group's first pair, and then its blank one. */
  ends = new Int32Array(2 * FIRST_CAPACITY);
  private hashShift = 28;

  clear(newestFirst: boolean): void {
    this.newestFirst = newestFirst;
    while (this.groups > 0) this.vacate(this.slotOf(this.heap[--this.groups]));
    this.frontKey = this.recentKey = Number.NaN;
    this.pairsUsed = 0;
    this.freePair = NONE;
  }

  push(node: number, key: number): void {
    let slot: number;
    if (key === this.frontKey) slot = this.front;
    else if (key === this.recentKey) slot = this.recent;
    else {
      slot = this.homeOf(key);
      if (this.keys[slot] !== key) slot = this.groupOf(key) | 0;
      if (this.fewKeys === true) {
        this.recent = slot;
        this.recentKey = key;
      }
    }
    const spare = this.takePair();
    const { pairs, ends } = this;
    if (this.newestFirst === true) {
      pairs[spare] = node;
      pairs[spare | 1] = ends[slot << 1];
      ends[slot << 1] = spare;
    } else {
      const blank = ends[(slot << 1) | 1];
      pairs[blank] = node;
      pairs[blank | 1] = spare;
      ends[(slot << 1) | 1] = spare;
    }
  }

  /** The queue must not be empty. */
  pop(): number {
    const { pairs, ends } = this;
    if (ends[this.front << 1] === ends[(this.front << 1) | 1]) this.closeEmptyGroups();
    const pair = ends[this.front << 1];
    ends[this.front << 1] = pairs[pair | 1];
    pairs[pair | 1] = this.freePair;
    this.freePair = pair;
    return pairs[pair];
  }

  private takePair(): number {
    const pair = this.freePair;
    if (pair < 0) return this.newPair() | 0;
    this.freePair = this.pairs[pair | 1];
    return pair;
  }

  private newPair(): number {
    if (this.pairsUsed === this.pairs.length) this.pairs = enlarged(this.pairs);
    this.pairsUsed += 2;
    return this.pairsUsed - 2;
  }

  /** Takes in 12 bits of a key's fraction. The factor ends in 20 bits of the golden ratio, which spreads whole keys. */
  private homeOf(key: number): number {
    return (Math.imul((key * 4096) | 0, 0x61c9e377) >>> this.hashShift) | 0;
  }

  /** The slot that holds a key, or the free one that would. */
  slotOf(key: number): number {
    const { keys } = this;
    let slot = this.homeOf(key);
    while (keys[slot] !== key && !Number.isNaN(keys[slot])) slot = (slot + 1) & (keys.length - 1);
    return slot;
  }

  /** The slot of a key's group, which is opened if there is none. */
  private groupOf(key: number): number {
    if (this.groups === this.heap.length) this.makeRoomForGroups();
    const slot = this.slotOf(key);
    const { keys, ends, heap } = this;
    if (keys[slot] === key) return slot;
    keys[slot] = key;
    ends[slot << 1] = ends[(slot << 1) | 1] = this.takePair();
    let place = this.groups++;
    for (; place > 0 && heap[(place - 1) >> 1] > key; place = (place - 1) >> 1) heap[place] = heap[(place - 1) >> 1];
    heap[place] = key;
    if (place === 0) this.front = slot;
    this.frontKey = heap[0];
    return slot;
  }

  /** An emptied group stays until it is in the way, since the node just served often pushes its key again. */
  closeEmptyGroups(): void {
    const { pairs, ends, heap } = this;
    while (ends[this.front << 1] === ends[(this.front << 1) | 1]) {
      const blank = ends[this.front << 1];
      pairs[blank | 1] = this.freePair;
      this.freePair = blank;
      this.vacate(this.front);
      const size = --this.groups;
      const key = heap[size];
      let place = 0;
      for (let child = 1; child < size; child = (place << 1) | 1) {
        // Reading one past the end is safe: the sinking key is still there, and stops the descent if chosen.
        child = (child + +(heap[(child + 1) | 0] < heap[child])) | 0;
        if (heap[child] >= key) break;
        heap[place] = heap[child];
        place = child;
      }
      heap[place] = key;
      this.recentKey = Number.NaN;
      this.frontKey = heap[0];
      this.front = this.slotOf(heap[0]);
    }
  }

  /** Frees a slot, and moves back the later groups that had probed past it. */
  private vacate(freed: number): void {
    const { keys, ends } = this;
    const mask = keys.length - 1;
    let hole = freed;
    for (let slot = (hole + 1) & mask; !Number.isNaN(keys[slot]); slot = (slot + 1) & mask) {
      if (((slot - this.homeOf(keys[slot])) & mask) < ((slot - hole) & mask)) continue;
      this.copyGroup(hole, keys, ends, slot);
      hole = slot;
    }
    keys[hole] = Number.NaN;
  }

  private copyGroup(slot: number, keys: Float64Array, ends: Int32Array, from: number): void {
    this.keys[slot] = keys[from];
    this.ends[2 * slot] = ends[2 * from];
    this.ends[2 * slot + 1] = ends[2 * from + 1];
  }

  private makeRoomForGroups(): void {
    const { keys, ends } = this;
    this.heap = enlarged(this.heap);
    this.keys = new Float64Array(2 * keys.length).fill(Number.NaN);
    this.ends = new Int32Array(2 * ends.length);
    this.hashShift--;
    for (let slot = 0; slot < keys.length; slot++) {
      if (!Number.isNaN(keys[slot])) this.copyGroup(this.slotOf(keys[slot]), keys, ends, slot);
    }
    this.front = this.slotOf(this.heap[0]);
    this.recentKey = Number.NaN;
  }
}

/** Drops the nodes at the front whose state is `done` or above, and returns the key of the next. There must be one. */
export function lowestKeyIn(queue: KeyedQueue, states: Uint16Array, done: number): number {
  for (; ; queue.pop()) {
    queue.closeEmptyGroups();
    if (states[queue.pairs[queue.ends[2 * queue.front]]] < done) return queue.heap[0];
  }
}

/** In the order of service. */
export function* entriesOf(queue: KeyedQueue): Generator<[node: number, key: number]> {
  const { pairs, ends, heap, groups } = queue;
  const places = groups > 0 ? [0] : [];
  for (let place = places.pop(); place !== undefined; place = places.pop()) {
    const first = 2 * queue.slotOf(heap[place]);
    for (let pair = ends[first]; pair !== ends[first + 1]; pair = pairs[pair | 1]) yield [pairs[pair], heap[place]];
    for (const child of [2 * place + 1, 2 * place + 2]) if (child < groups) places.push(child);
    places.sort((a, b) => heap[b] - heap[a]);
  }
}
