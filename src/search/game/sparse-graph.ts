import { enlarged } from '../core/arrays.ts';
import type { Endpoints } from '../core/operations.ts';
import type { Graph, Successors } from '../graphs/graph.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';

const FIRST_CAPACITY = 16;

/** Another graph, with its nodes numbered anew as edges first lead to them. Searching it takes memory for no others. */
export class SparseGraph implements Graph {
  nodeCount = 0;
  declare readonly heuristic: Heuristic | null;
  declare private readonly whole: Graph;
  /** By node: its number in the whole graph. */
  private originals = new Int32Array(FIRST_CAPACITY);
  /** A hash table with linear probing, of nodes plus 1. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  constructor(whole: Graph, { sources }: Endpoints) {
    const { heuristic } = whole;
    this.whole = whole;
    this.heuristic = heuristic && {
      informed: heuristic.informed,
      at: (node, x, y) => heuristic.at(this.originals[node], x, y),
    };
    for (const source of sources) this.numberOf(whole.nodeOf(source));
  }

  nodeOf(cell: number): number {
    return this.slots[this.slotOf(this.whole.nodeOf(cell))] - 1;
  }

  cellOf(node: number): number {
    return this.whole.cellOf(this.originals[node]);
  }

  successors(node: number, parent: number, out: Successors): void {
    this.whole.successors(this.originals[node], parent < 0 ? -1 : this.originals[parent], out);
    const { pairs, count } = out;
    for (let place = 0; place < count; place++) pairs[place << 1] = this.numberOf(pairs[place << 1]);
  }

  /** The slot that holds a node of the whole graph, or the free one that would. */
  private slotOf(original: number): number {
    const { slots, originals } = this;
    const mask = slots.length - 1;
    let slot = Math.imul(original, 0x9e3779b1) >>> Math.clz32(mask);
    while (slots[slot] !== 0 && originals[slots[slot] - 1] !== original) slot = (slot + 1) & mask;
    return slot;
  }

  private numberOf(original: number): number {
    const slot = this.slotOf(original);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const node = this.nodeCount++;
    this.originals[node] = original;
    this.slots[slot] = node + 1;
    if (this.nodeCount === this.originals.length) {
      this.originals = enlarged(this.originals);
      this.slots = new Int32Array(2 * this.slots.length);
      for (let known = 0; known <= node; known++) this.slots[this.slotOf(this.originals[known])] = known + 1;
    }
    return node;
  }
}
