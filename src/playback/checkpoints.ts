export interface Checkpoint {
  readonly position: number;
  readonly bytes: number;
}

/** Saved states within a byte budget, dense near the newest and sparse far from it. */
export class Checkpoints<Saved extends Checkpoint> {
  readonly budget: number;
  private saved: Saved[] = [];

  constructor(budget: number) {
    this.budget = budget;
  }

  get bytes(): number {
    return this.saved.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  clear(): void {
    this.saved = [];
  }

  latestAt(position: number): Saved | undefined {
    return this.saved.findLast((saved) => saved.position <= position);
  }

  add(newest: Saved): void {
    while (this.saved.length > 0 && this.bytes + newest.bytes > this.budget) this.dropLeastUseful(newest.position);
    this.saved.push(newest);
    this.saved.sort((a, b) => a.position - b.position);
  }

  private dropLeastUseful(focus: number): void {
    const worth = this.saved.map(
      ({ position }, index) => (position - (this.saved[index - 1]?.position ?? 0)) / (1 + Math.abs(focus - position)),
    );
    this.saved.splice(worth.indexOf(Math.min(...worth)), 1);
  }
}
