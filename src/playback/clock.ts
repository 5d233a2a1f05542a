/** A longer gap between frames means the tab was hidden or the machine slept, and earns no ticks. */
const LONGEST_FRAME_MS = 1000;

/** Turns frame times into whole ticks at a fixed rate, carrying the fraction from frame to frame. */
export class Clock {
  private lastMs: number | null = null;
  private fraction = 0;

  /** The next frame starts afresh, with one tick due at once. */
  reset(): void {
    this.lastMs = null;
  }

  ticksDue(nowMs: number, ticksPerSecond: number): number {
    const elapsedMs = nowMs - (this.lastMs ?? -Infinity);
    this.lastMs = nowMs;
    const due = elapsedMs > LONGEST_FRAME_MS ? 1 : this.fraction + (elapsedMs * ticksPerSecond) / 1000;
    const ticks = Math.floor(due);
    this.fraction = due - ticks;
    return ticks;
  }
}
