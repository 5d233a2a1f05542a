import { enlarged } from '../core/arrays.ts';
import type { enlargedInPlace } from '../core/resizable.ts';
import { packXY } from './graph.ts';

/** The first number of a layer has two bits from here up for the direction faced. */
export const FACING_SHIFT = 26;
const FIRST_CAPACITY = 16;
const MOST_LISTED_LAYERS = 64;

/** Grows by little at a time once large, since room to spare would be much of what a state costs. */
export function roomFor(count: number): number {
  return Math.ceil(count * (count < 2 ** 14 ? 2 : 1.2));
}

/**
 * Numbers states from 0 in the order they are first asked for. A state is a cell in a *layer*, which is three whole
 * numbers. A page holds a layer's states for a block of 4 × 4 cells. Neighbours mostly share a page, so only pages are
 * hashed, and a layer costs nothing where it is not reached.
 */
export class StateTable {
  count = 0;
  enlarge: typeof enlargedInPlace = enlarged;
  /** By node: its page and, below that, its facing, row and column there. */
  slots = new Int32Array(FIRST_CAPACITY);
  /** Four numbers a page: the packed place of its top left cell, and its layer. */
  pages = new Int32Array(0);
  private pageCount = 0;
  /** By slot: its node plus 1, or 0. */
  private nodes = new Int32Array(0);
  /** A hash table with linear probing, of pages plus 1. */
  private directory = new Int32Array(FIRST_CAPACITY);
  declare private readonly pageShift: number;
  declare private readonly facingBits: number;
  /** The first node of each of the first layers, among the first `scanned` nodes. Numbering survives a rewind. */
  private readonly firstNodes: number[] = [];
  private scanned = 0;

  /** With `turns`, a page holds all four facings, since most steps change only that. */
  constructor(turns = false) {
    this.pageShift = turns ? 6 : 4;
    this.facingBits = turns ? 3 : 0;
  }

  /** The place in `pages` of a node's page. */
  pageOf(node: number): number {
    return (this.slots[node] >> this.pageShift) << 2;
  }

  packedXYOf(node: number): number {
    const slot = this.slots[node];
    return this.pages[this.pageOf(node)] | packXY(slot & 3, (slot >> 2) & 3);
  }

  /** The first number of a node's layer. The other two are in `pages`. */
  firstOf(node: number): number {
    return this.pages[this.pageOf(node) | 1] | (((this.slots[node] >> 4) & this.facingBits) << FACING_SHIFT);
  }

  /** The place in `pages` of a state's page, which is added if it is new. */
  pageAt(x: number, y: number, first: number, second: number, third: number): number {
    const block = packXY(x & ~3, y & ~3);
    const shared = first & ~(this.facingBits << FACING_SHIFT);
    const page = (this.directory[this.entryOf(block, shared, second, third)] - 1) | 0;
    return (page < 0 ? this.addPage(block, shared, second, third) : page) << 2;
  }

  /** The node of a state on its page, which is added if it is new. */
  nodeOn(page: number, x: number, y: number, first: number): number {
    const slot = this.slotOn(page, x, y, first);
    const known = this.nodes[slot];
    if (known !== 0) return (known - 1) | 0;
    const node = this.count | 0;
    if (node === this.slots.length) this.slots = this.enlarge(this.slots, roomFor(node));
    this.slots[node] = slot;
    this.nodes[slot] = this.count = (node + 1) | 0;
    return node;
  }

  /** The node at a cell in the layer of another node, or -1. */
  find(x: number, y: number, layerOf: number): number {
    const { pages } = this;
    const at = this.pageOf(layerOf);
    const page = this.directory[this.entryOf(packXY(x & ~3, y & ~3), pages[at + 1], pages[at + 2], pages[at + 3])] - 1;
    return page < 0 ? -1 : this.nodes[this.slotOn(4 * page, x, y, this.firstOf(layerOf))] - 1;
  }

  /** The nodes at a cell, in every layer. */
  nodesAt(x: number, y: number): number[] {
    const block = packXY(x & ~3, y & ~3);
    const found: number[] = [];
    for (let page = 0; page < 4 * this.pageCount; page += 4) {
      for (let facing = 0; facing <= this.facingBits && this.pages[page] === block; facing++) {
        found.push(this.nodes[this.slotOn(page, x, y, facing << FACING_SHIFT)] - 1);
      }
    }
    return found.filter((node) => node >= 0);
  }

  /** The first node of each of the first `MOST_LISTED_LAYERS` layers. */
  layers(): number[] {
    const { firstNodes, pages } = this;
    for (; this.scanned < this.count && firstNodes.length < MOST_LISTED_LAYERS; this.scanned++) {
      const first = this.firstOf(this.scanned);
      const at = this.pageOf(this.scanned);
      let layer = firstNodes.length - 1;
      for (; layer >= 0; layer--) {
        const other = this.pageOf(firstNodes[layer]);
        if (
          this.isLayer(at, pages[other | 1], pages[other | 2], pages[other | 3]) &&
          this.firstOf(firstNodes[layer]) === first
        )
          break;
      }
      if (layer < 0) firstNodes.push(this.scanned);
    }
    return firstNodes.filter((node) => node < this.count);
  }

  private slotOn(page: number, x: number, y: number, first: number): number {
    return (
      ((page >> 2) << this.pageShift) | (((first >> FACING_SHIFT) & this.facingBits) << 4) | ((y & 3) << 2) | (x & 3)
    );
  }

  private isLayer(at: number, first: number, second: number, third: number): boolean {
    const { pages } = this;
    return ((pages[at | 1] ^ first) | (pages[at | 2] ^ second) | (pages[at | 3] ^ third)) === 0;
  }

  /** The entry of the directory that holds a page, or the free one that would. */
  private entryOf(block: number, first: number, second: number, third: number): number {
    const { directory, pages } = this;
    const mask = directory.length - 1;
    const layer = Math.imul(first, 0x85ebca6b) + Math.imul(second, 0xc2b2ae35) + Math.imul(third, 0x27d4eb2f);
    for (let entry = Math.imul((block + layer) | 0, 0x9e3779b1) >>> Math.clz32(mask); ; entry = (entry + 1) & mask) {
      const at = (directory[entry] - 1) << 2;
      if (at < 0 || (pages[at] === block && this.isLayer(at, first, second, third))) return entry | 0;
    }
  }

  private addPage(block: number, first: number, second: number, third: number): number {
    const page = this.pageCount++;
    if (4 * page === this.pages.length) {
      this.pages = this.enlarge(this.pages, 4 * roomFor(page + 1));
      this.nodes = this.enlarge(this.nodes, roomFor(page + 1) << this.pageShift);
    }
    const { pages } = this;
    pages[4 * page] = block;
    pages[4 * page + 1] = first;
    pages[4 * page + 2] = second;
    pages[4 * page + 3] = third;
    const crowded = 2 * page === this.directory.length;
    if (crowded) this.directory = new Int32Array(4 * page);
    for (let at = crowded ? 0 : 4 * page; at <= 4 * page; at += 4) {
      this.directory[this.entryOf(pages[at], pages[at + 1], pages[at + 2], pages[at + 3])] = at / 4 + 1;
    }
    return page;
  }
}
