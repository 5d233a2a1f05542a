import { enlarged } from '../core/arrays.ts';
import { packXY } from './graph.ts';

/** A page holds one layer's states for a block of 4 × 4 cells. */
const PAGE_SHIFT = 4;
const FIRST_CAPACITY = 16;
export const MOST_LISTED_LAYERS = 64;

/** Grows by little at a time once large, since room to spare would be much of what a state costs. */
export function roomFor(count: number): number {
  return Math.ceil(count * (count < 2 ** 18 ? 2 : 1.2));
}

/**
 * Numbers states from 0 in the order they are first asked for. A state is a cell in a *layer*, which is three whole
 * numbers. Neighbours mostly share a page, so only pages are hashed, and a layer costs nothing where it is not reached.
 */
export class StateTable {
  count = 0;
  /** By node: its page and its place there. */
  slots = new Int32Array(FIRST_CAPACITY);
  /** Four numbers a page: the packed place of its top left cell, and its layer. */
  pages = new Int32Array(4 * FIRST_CAPACITY);
  private pageCount = 0;
  /** By slot: its node plus 1, or 0. */
  private nodes = new Int32Array(FIRST_CAPACITY << PAGE_SHIFT);
  /** A hash table with linear probing, of pages plus 1. */
  private directory = new Int32Array(2 * FIRST_CAPACITY);
  /** The first node of each of the first layers. */
  private firstNodes = new Int32Array(MOST_LISTED_LAYERS);
  private layerCount = 0;

  /** The place in `pages` of a node's page. */
  pageOf(node: number): number {
    return (this.slots[node] >> PAGE_SHIFT) << 2;
  }

  packedXYOf(node: number): number {
    const slot = this.slots[node];
    return this.pages[(slot >> PAGE_SHIFT) << 2] | packXY(slot & 3, (slot >> 2) & 3);
  }

  /** Adds the state if it is new. */
  nodeAt(x: number, y: number, first: number, second: number, third: number): number {
    const block = packXY(x & ~3, y & ~3);
    let page = (this.directory[this.entryOf(block, first, second, third)] - 1) | 0;
    if (page < 0) page = this.addPage(block, first, second, third) | 0;
    const slot = (page << PAGE_SHIFT) | ((y & 3) << 2) | (x & 3);
    const known = this.nodes[slot];
    if (known !== 0) return (known - 1) | 0;
    const node = this.count | 0;
    if (node === this.slots.length) this.slots = enlarged(this.slots, roomFor(node));
    this.slots[node] = slot;
    this.nodes[slot] = this.count = (node + 1) | 0;
    return node;
  }

  /** The node at a cell in the layer of another node, or -1. */
  find(x: number, y: number, layerOf: number): number {
    const { pages } = this;
    const at = this.pageOf(layerOf);
    const page = this.directory[this.entryOf(packXY(x & ~3, y & ~3), pages[at + 1], pages[at + 2], pages[at + 3])] - 1;
    return page < 0 ? -1 : this.nodeIn(page, x, y);
  }

  /** The nodes at a cell, in every layer. */
  *nodesAt(x: number, y: number): Generator<number> {
    const block = packXY(x & ~3, y & ~3);
    for (let page = 0; page < this.pageCount; page++) {
      if (this.pages[4 * page] === block && this.nodeIn(page, x, y) >= 0) yield this.nodeIn(page, x, y);
    }
  }

  /** A node of each of the first `MOST_LISTED_LAYERS` layers. */
  layers(): number[] {
    return [...this.firstNodes.subarray(0, this.layerCount)];
  }

  private nodeIn(page: number, x: number, y: number): number {
    return this.nodes[(page << PAGE_SHIFT) | ((y & 3) << 2) | (x & 3)] - 1;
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
      this.pages = enlarged(this.pages, 4 * roomFor(page));
      this.nodes = enlarged(this.nodes, roomFor(page) << PAGE_SHIFT);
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
    if (this.layerCount < MOST_LISTED_LAYERS) this.listLayer(first, second, third);
    return page;
  }

  private listLayer(first: number, second: number, third: number): void {
    for (let layer = 0; layer < this.layerCount; layer++) {
      if (this.isLayer(this.pageOf(this.firstNodes[layer]), first, second, third)) return;
    }
    this.firstNodes[this.layerCount++] = this.count;
  }
}
