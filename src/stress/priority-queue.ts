/** A binary heap of anything, for users' searches. Of equal priorities, the one pushed first leaves first. */
export class PriorityQueue<Item> {
  #items: Item[] = [];
  #priorities: number[] = [];
  #turns: number[] = [];
  #pushed = 0;

  get size(): number {
    return this.#items.length;
  }

  /** The same as `size`, so that it can take the place of an array. */
  get length(): number {
    return this.#items.length;
  }

  push(item: Item, priority: number): void {
    if (typeof priority !== 'number' || Number.isNaN(priority)) {
      throw new TypeError(`push(item, priority): priority = ${String(priority)}`);
    }
    let at = this.#items.length;
    for (let parent = (at - 1) >> 1; at > 0 && priority < this.#priorities[parent]; parent = (at - 1) >> 1) {
      this.#move(parent, at);
      at = parent;
    }
    this.#items[at] = item;
    this.#priorities[at] = priority;
    this.#turns[at] = this.#pushed++;
  }

  peek(): Item | undefined {
    return this.#items[0];
  }

  /** Takes out the item of the lowest priority. */
  pop(): Item | undefined {
    const first = this.#items[0];
    const last = this.#items.length - 1;
    if (last < 0) return undefined;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && this.#isBefore(child + 1, child)) child++;
      if (this.#isBefore(last, child)) break;
      this.#move(child, at);
      at = child;
    }
    this.#move(last, at);
    this.#items.pop();
    this.#priorities.pop();
    this.#turns.pop();
    return first;
  }

  #isBefore(a: number, b: number): boolean {
    const priorities = this.#priorities;
    return priorities[a] < priorities[b] || (priorities[a] === priorities[b] && this.#turns[a] < this.#turns[b]);
  }

  #move(from: number, to: number): void {
    this.#items[to] = this.#items[from];
    this.#priorities[to] = this.#priorities[from];
    this.#turns[to] = this.#turns[from];
  }
}
