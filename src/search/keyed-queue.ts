import { enlarged, Stateful } from './stateful.ts';

const NONE = -1;
const FIRST_CAPACITY = 16;

const keyAsFloat = new Float64Array(1);
const keyAsWords = new Int32Array(keyAsFloat.buffer);

/**
 * A priority queue for keys that often tie, as they do on grids. Nodes with one key form a list, a group, found by
 * hashing the key; only the groups are kept in a heap. Most pushes and pops so cost what they do in a bucket queue,
 * yet keys may be any numbers and come in any order.
 */
export class KeyedQueue extends Stateful {
  /** The tie rule: whether the last node pushed with a key is served first or last. */
  newestFirst = false;

  /** Pairs of a node and the index of the next pair in its list. */
  private links = new Int32Array(FIRST_CAPACITY);
  private linksUsed = 0;
  private freeLink = NONE;

  private keys = new Float64Array(FIRST_CAPACITY / 2);
  private heads = new Int32Array(FIRST_CAPACITY / 2);
  private tails = new Int32Array(FIRST_CAPACITY / 2);
  /** The next group in the same slot of the hash table. */
  private chains = new Int32Array(FIRST_CAPACITY / 2);
  private slots = new Int32Array(FIRST_CAPACITY).fill(NONE);
  /** The first `groups` entries are a binary heap by key. The rest are the groups not in use. */
  private heap = Int32Array.of(0, 1, 2, 3, 4, 5, 6, 7);
  private groups = 0;

  clear(): void {
    for (let place = 0; place < this.groups; place++) this.slots[this.slotOf(this.keys[this.heap[place]])] = NONE;
    this.groups = this.linksUsed = 0;
    this.freeLink = NONE;
  }

  push(node: number, key: number): void {
    let group = this.slots[this.slotOf(key)];
    while (group !== NONE && this.keys[group] !== key) group = this.chains[group];
    if (group === NONE) group = this.openGroup(key);
    const link = this.freeLink === NONE ? this.newLink() : this.freeLink;
    const { links, heads } = this;
    const head = heads[group];
    this.freeLink = links[link + 1];
    links[link] = node;
    if (this.newestFirst) {
      links[link + 1] = head;
      heads[group] = link;
      return;
    }
    links[link + 1] = NONE;
    if (head === NONE) heads[group] = link;
    else links[this.tails[group] + 1] = link;
    this.tails[group] = link;
  }

  /** The queue must not be empty. */
  pop(): number {
    const group = this.frontGroup();
    const { links, heads } = this;
    const link = heads[group];
    heads[group] = links[link + 1];
    links[link + 1] = this.freeLink;
    this.freeLink = link;
    return links[link];
  }

  /** Drops the nodes at the front that `isStale` picks, and returns the key of the next. There must be one. */
  lowestKey(isStale: (node: number) => boolean): number {
    while (isStale(this.links[this.heads[this.frontGroup()]])) this.pop();
    return this.keys[this.heap[0]];
  }

  /** Nodes and keys in the order of service. */
  *entries(): Generator<[node: number, key: number]> {
    const keyAt = (place: number): number => this.keys[this.heap[place]];
    const places = this.groups > 0 ? [0] : [];
    for (let place = places.pop(); place !== undefined; place = places.pop()) {
      for (let link = this.heads[this.heap[place]]; link !== NONE; link = this.links[link + 1]) {
        yield [this.links[link], keyAt(place)];
      }
      for (const child of [2 * place + 1, 2 * place + 2]) if (child < this.groups) places.push(child);
      places.sort((a, b) => keyAt(b) - keyAt(a));
    }
  }

  /** An emptied group stays until it is in the way, since the node just served often pushes its key again. */
  private frontGroup(): number {
    while (this.heads[this.heap[0]] === NONE) this.closeFrontGroup();
    return this.heap[0];
  }

  private slotOf(key: number): number {
    keyAsFloat[0] = key;
    return Math.imul(keyAsWords[0] ^ keyAsWords[1], 0x9e3779b1) >>> Math.clz32(this.slots.length - 1);
  }

  private newLink(): number {
    if (this.linksUsed === this.links.length) this.links = enlarged(this.links);
    const link = this.linksUsed;
    this.linksUsed += 2;
    this.links[link + 1] = NONE;
    return link;
  }

  private openGroup(key: number): number {
    if (this.groups === this.heap.length) this.makeRoomForGroups();
    const { heap, keys } = this;
    let place = this.groups++;
    const group = heap[place];
    keys[group] = key;
    this.heads[group] = NONE;
    this.enterInTable(group);
    for (; place > 0 && keys[heap[(place - 1) >> 1]] > key; place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
    }
    heap[place] = group;
    return group;
  }

  private closeFrontGroup(): void {
    const { heap, keys, slots, chains } = this;
    const closed = heap[0];
    const slot = this.slotOf(keys[closed]);
    let before = slots[slot];
    if (before === closed) slots[slot] = chains[closed];
    else {
      while (chains[before] !== closed) before = chains[before];
      chains[before] = chains[closed];
    }
    const size = --this.groups;
    const sinking = heap[size];
    const key = keys[sinking];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      // Reading one past the end is safe: `sinking` is still there, and stops the descent if chosen.
      child += Number(keys[heap[child + 1]] < keys[heap[child]]);
      if (keys[heap[child]] >= key) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = sinking;
    heap[size] = closed;
  }

  private enterInTable(group: number): void {
    const slot = this.slotOf(this.keys[group]);
    this.chains[group] = this.slots[slot];
    this.slots[slot] = group;
  }

  private makeRoomForGroups(): void {
    this.keys = enlarged(this.keys);
    this.heads = enlarged(this.heads);
    this.tails = enlarged(this.tails);
    this.chains = enlarged(this.chains);
    this.heap = enlarged(this.heap);
    this.slots = new Int32Array(4 * this.heap.length).fill(NONE);
    for (let group = 0; group < this.groups; group++) {
      this.enterInTable(group);
      this.heap[this.groups + group] = this.groups + group;
    }
  }
}
