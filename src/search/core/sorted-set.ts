/** Larger than any cell, node or position, yet still a small integer to the JavaScript engine. */
const BEYOND = 2 ** 30 - 1;

/** An immutable set of whole numbers. With one member, which is usual, a look-up is a comparison or two. */
export class SortedSet {
  declare readonly members: readonly number[];
  declare readonly lowest: number;
  declare readonly highest: number;

  constructor(values: readonly number[]) {
    this.members = values.length === 1 ? [values[0]] : Array.from(new Set(Int32Array.from(values).sort()));
    this.lowest = values.length > 0 ? this.members[0] : BEYOND;
    this.highest = values.length > 0 ? this.members[this.members.length - 1] : BEYOND;
  }

  has(value: number): boolean {
    return ((value - this.lowest) | (this.highest - value)) >= 0 && this.members[this.rankOf(value)] === value;
  }

  /** How many members are below `value`. */
  rankOf(value: number): number {
    let low = 0;
    let high = this.members.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.members[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
