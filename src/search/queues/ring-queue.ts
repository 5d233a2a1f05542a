import { type Copy, enlarged } from '../core/snapshot.ts';
import type { Queue } from './queue.ts';

/** Ignores keys: first in, first out or, as a stack, last in, first out. */
export class RingQueue implements Queue {
  private readonly stack: boolean;
  /** Its length is a power of two. */
  private ring = new Int32Array(16);
  private head = 0;
  private size = 0;

  constructor(stack = false) {
    this.stack = stack;
  }

  clear(): void {
    this.head = this.size = 0;
  }

  push(node: number): void {
    if (this.size === this.ring.length) this.ring = enlarged(this.ring).copyWithin(this.size, 0, this.head);
    this.ring[(this.head + this.size++) & (this.ring.length - 1)] = node;
  }

  pop(): number {
    const node = this.nodeAt(0);
    if (this.stack === false) this.head = (this.head + 1) & (this.ring.length - 1);
    this.size--;
    return node;
  }

  *entries(): Generator<[node: number]> {
    for (let turn = 0; turn < this.size; turn++) yield [this.nodeAt(turn)];
  }

  copyState(copy: Copy): void {
    this.ring = copy(this.ring);
    this.head = copy(this.head);
    this.size = copy(this.size);
  }

  private nodeAt(turn: number): number {
    return this.ring[(this.head + (this.stack === true ? this.size - 1 - turn : turn)) & (this.ring.length - 1)];
  }
}
