/** 32 MB, of which only the parts written take memory. */
const MOST_CELLS = 2_000_000;
/** The table is made once sweeps have passed one cell in this many, which pays for it. */
const CELLS_PER_SWEPT = 64;
/** Where sweeps are shorter than this for each cell examined, as in narrow mazes, jumping again is quicker than looking up. */
const LEAST_SWEEP = 0.5;

/** Remembers where jumps end, for a map that is searched again and again. It changes no answer. */
export class JumpTable {
  /** The work done without the table. */
  private examined = 0;
  private swept = 0;
  private jumps: Int16Array | null = null;

  /** At `8 * cell + direction`: what a jump that seeks no goal gives, or 0 until it is known. */
  jumpsFor(cellCount: number): Int16Array | null {
    const pays = this.swept >= Math.max(cellCount / CELLS_PER_SWEPT, LEAST_SWEEP * this.examined);
    if (pays && cellCount <= MOST_CELLS) this.jumps ??= new Int16Array(8 * cellCount);
    return this.jumps;
  }

  /** Notes a cell examined without the table. */
  count(swept: number): void {
    this.examined++;
    this.swept += swept;
  }

  /** After a wall has come or gone. */
  repair(): void {
    this.examined = this.swept = 0;
    this.jumps = null;
  }
}
