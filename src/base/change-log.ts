/** The latest changes to something, for readers that each keep their own place. Reading takes nothing away. */
export class ChangeLog<Change> {
  /** How many changes there have been. */
  count = 0;
  /** The count before the oldest change that is still known. */
  private first = 0;
  private readonly ring: Change[] = [];
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  add(change: Change): void {
    this.ring[(this.count++ - this.first) % this.capacity] = change;
  }

  /** Goes on from `count`, with nothing known of the changes before it. */
  restart(count: number): void {
    this.count = this.first = count;
  }

  /** The changes made since the count was `seen`, or null if they are not all known. */
  since(seen: number): Change[] | null {
    const { count, first, capacity, ring } = this;
    if (seen < first || seen > count || count - seen > capacity) return null;
    const from = (seen - first) % capacity;
    const to = from + count - seen;
    return to <= capacity ? ring.slice(from, to) : ring.slice(from).concat(ring.slice(0, to - capacity));
  }
}
