import { enlarged, Stateful } from './stateful.ts';

const NONE = -1;
const FIRST_CAPACITY = 8;

/**
 * A priority queue for keys that often tie, as they do on grids. Nodes with one key form a list, a group, found by
 * hashing the key; only the groups are kept in a heap. Most pushes and pops so cost what they do in a bucket queue,
 * yet keys may be any numbers and come in any order.
 */
export class KeyedQueue extends Stateful {
  /** The tie rule: whether the last node pushed with a key is served first or last. */
  newestFirst = false;

  /**
   * Pairs, named by their even index, whose second number is the next pair of a list. The first number is a node, or
   * in the pair that heads a group, its last pair. Pair 0 is never used.
   */
  private pairs = new Int32Array(2 * FIRST_CAPACITY);
  private pairsUsed = 2;
  private freePair = NONE;

  /** A binary heap of groups, and their keys. */
  private heap = new Int32Array(FIRST_CAPACITY);
  private heapKeys = new Float64Array(FIRST_CAPACITY);
  private groups = 0;
  /** The group being served and the one looked up last, which between them take most pushes. NaN keys for none. */
  private front = 0;
  private frontKey = Number.NaN;
  private recent = 0;
  private recentKey = Number.NaN;

  /** A hash table from key to group, with linear probing. A free slot holds 0. */
  private slots = new Int32Array(FIRST_CAPACITY);
  private slotKeys = new Float64Array(FIRST_CAPACITY);
  private hashShift = Math.clz32(FIRST_CAPACITY - 1);

  clear(): void {
    while (this.groups > 0) this.vacate(this.heapKeys[--this.groups]);
    this.frontKey = this.recentKey = Number.NaN;
    this.pairsUsed = 2;
    this.freePair = NONE;
  }

  push(node: number, key: number): void {
    let group = this.front;
    if (key !== this.frontKey) group = key === this.recentKey ? this.recent : this.lookUp(key);
    const pair = this.takePair();
    const { pairs } = this;
    const before = this.newestFirst === true || pairs[group | 1] < 0 ? group : pairs[group];
    pairs[pair] = node;
    pairs[pair | 1] = pairs[before | 1];
    pairs[before | 1] = pair;
    pairs[group] = pair;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { pairs } = this;
    let pair = pairs[this.front | 1];
    if (pair < 0) pair = this.frontPair();
    pairs[this.front | 1] = pairs[pair | 1];
    pairs[pair | 1] = this.freePair;
    this.freePair = pair;
    return pairs[pair];
  }

  /** Drops the nodes at the front that `isStale` picks, and returns the key of the next. There must be one. */
  lowestKey(isStale: (node: number) => boolean): number {
    while (isStale(this.pairs[this.frontPair()])) this.pop();
    return this.heapKeys[0];
  }

  /** Nodes and keys in the order of service. */
  *entries(): Generator<[node: number, key: number]> {
    const { pairs, heap, heapKeys } = this;
    const places = this.groups > 0 ? [0] : [];
    for (let place = places.pop(); place !== undefined; place = places.pop()) {
      for (let pair = pairs[heap[place] | 1]; pair >= 0; pair = pairs[pair | 1]) yield [pairs[pair], heapKeys[place]];
      for (const child of [2 * place + 1, 2 * place + 2]) if (child < this.groups) places.push(child);
      places.sort((a, b) => heapKeys[b] - heapKeys[a]);
    }
  }

  /** An emptied group stays until it is in the way, since the node just served often pushes its key again. */
  private frontPair(): number {
    while (this.pairs[this.front | 1] < 0) this.closeFrontGroup();
    return this.pairs[this.front | 1];
  }

  private takePair(): number {
    const pair = this.freePair;
    if (pair < 0) return this.newPair();
    this.freePair = this.pairs[pair | 1];
    return pair;
  }

  private newPair(): number {
    if (this.pairsUsed === this.pairs.length) this.pairs = enlarged(this.pairs);
    this.pairsUsed += 2;
    return this.pairsUsed - 2;
  }

  /** Keys need not be whole, so some of the fraction goes into the hash. */
  private homeOf(key: number): number {
    return Math.imul((key * 4099) | 0, 0x61c88647) >>> this.hashShift;
  }

  /** The slot that holds a key, or the free one that would. */
  private slotOf(key: number): number {
    const { slots, slotKeys } = this;
    let slot = this.homeOf(key);
    while (slots[slot] !== 0 && slotKeys[slot] !== key) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private lookUp(key: number): number {
    const slot = this.homeOf(key);
    const group = this.slots[slot];
    this.recent = group !== 0 && this.slotKeys[slot] === key ? group : this.groupOf(key);
    this.recentKey = key;
    return this.recent;
  }

  private groupOf(key: number): number {
    if (4 * this.groups >= this.slots.length) this.makeRoomForGroups();
    const slot = this.slotOf(key);
    if (this.slots[slot] !== 0) return this.slots[slot];
    const { heap, heapKeys } = this;
    const group = this.takePair();
    this.pairs[group | 1] = NONE;
    this.slots[slot] = group;
    this.slotKeys[slot] = key;
    let place = this.groups++;
    for (; place > 0 && heapKeys[(place - 1) >> 1] > key; place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
      heapKeys[place] = heapKeys[(place - 1) >> 1];
    }
    heap[place] = group;
    heapKeys[place] = key;
    this.front = heap[0];
    this.frontKey = heapKeys[0];
    return group;
  }

  private closeFrontGroup(): void {
    const { heap, heapKeys } = this;
    this.vacate(heapKeys[0]);
    this.pairs[this.front | 1] = this.freePair;
    this.freePair = this.front;
    const size = --this.groups;
    const key = heapKeys[size];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      // Reading one past the end is safe: the sinking key is still there, and stops the descent if chosen.
      child += +(heapKeys[child + 1] < heapKeys[child]);
      if (heapKeys[child] >= key) break;
      heap[place] = heap[child];
      heapKeys[place] = heapKeys[child];
      place = child;
    }
    heap[place] = heap[size];
    heapKeys[place] = key;
    this.front = heap[0];
    this.frontKey = heapKeys[0];
    this.recentKey = Number.NaN;
  }

  /** Frees a key's slot, and moves back the later keys that had probed past it. */
  private vacate(key: number): void {
    const { slots, slotKeys } = this;
    const mask = slots.length - 1;
    let hole = this.slotOf(key);
    for (let slot = (hole + 1) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (((slot - this.homeOf(slotKeys[slot])) & mask) < ((slot - hole) & mask)) continue;
      slots[hole] = slots[slot];
      slotKeys[hole] = slotKeys[slot];
      hole = slot;
    }
    slots[hole] = 0;
  }

  private makeRoomForGroups(): void {
    const capacity = 4 * this.slots.length;
    this.heap = enlarged(this.heap, capacity / 4);
    this.heapKeys = enlarged(this.heapKeys, capacity / 4);
    this.slots = new Int32Array(capacity);
    this.slotKeys = new Float64Array(capacity);
    this.hashShift = Math.clz32(capacity - 1);
    for (let place = 0; place < this.groups; place++) {
      const slot = this.slotOf(this.heapKeys[place]);
      this.slots[slot] = this.heap[place];
      this.slotKeys[slot] = this.heapKeys[place];
    }
  }
}
