/** 32 MB, of which only the parts written take memory. */
const MOST_CELLS = 2_000_000;
/** The table is made once searches have examined one cell in this many, which pays for it. */
const CELLS_PER_EXAMINED = 512;

/** Remembers where jumps end, for a map that is searched again and again. It changes no answer. */
export class JumpTable {
  examined = 0;
  private jumps: Int16Array | null = null;

  /** At `8 * cell + direction`: what a jump that seeks no goal gives, or 0 until it is known. */
  jumpsFor(cellCount: number): Int16Array | null {
    if (cellCount > MOST_CELLS || this.examined * CELLS_PER_EXAMINED < cellCount) return null;
    this.jumps ??= new Int16Array(8 * cellCount);
    return this.jumps;
  }

  /** After a wall has come or gone. */
  repair(): void {
    this.examined = 0;
    this.jumps = null;
  }
}
