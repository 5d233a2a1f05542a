import { MAX_WEIGHT, WALL } from '../../grid/map.ts';

/** How many cells have each weight, so that the range of weights follows edits without a look at the map. */
export class WeightCounts {
  /** Both are 0 while no cell is open. */
  lowest = 0;
  highest = MAX_WEIGHT;
  openCells: number;
  private readonly counts = new Int32Array(WALL + 1);

  constructor(cells: Uint16Array) {
    const { counts } = this;
    for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
    this.openCells = cells.length - counts[WALL];
    this.narrow();
  }

  replace(old: number, weight: number): void {
    this.counts[old]--;
    this.counts[weight]++;
    this.openCells += +(old === WALL) - +(weight === WALL);
    if (weight === WALL) return;
    this.lowest = Math.min(this.lowest, weight);
    this.highest = Math.max(this.highest, weight);
  }

  /** Brings the range in to the weights that are left. */
  narrow(): void {
    const { counts } = this;
    if (this.openCells === 0) this.lowest = this.highest = 0;
    while (this.lowest < this.highest && counts[this.lowest] === 0) this.lowest++;
    while (this.highest > this.lowest && counts[this.highest] === 0) this.highest--;
  }
}
