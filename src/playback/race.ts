import { Clock } from './clock.ts';
import type { Lane } from './lane.ts';

/** All panes' checkpoints together stay within this. */
export const HISTORY_BYTES = 64_000_000;
/** When the searches cannot keep up with the clock, the ticks of this many seconds wait and the rest are dropped. */
const LONGEST_BACKLOG_SECONDS = 0.25;
const NO_BREAKPOINTS: ReadonlySet<number> = new Set();

/** Keeps several searches on one clock: at each position every unfinished one has performed that many operations. */
export class Race {
  playing = false;
  /** Whether the lanes are recomputing their way back to an earlier position, and so are not fit to show. */
  rewinding = false;
  /** Where the lanes are heading. Infinity is the end, however far edits move it. */
  target = 0;
  breakpoints: ReadonlySet<number> = new Set();
  private lanes: readonly Lane[] = [];
  /** The breakpoint being stopped at, or 0. Lanes that are behind it may yet hit an earlier one. */
  private stop = 0;
  private readonly clock = new Clock();

  /** The furthest any lane has come. */
  get position(): number {
    return Math.max(0, ...this.lanes.map((lane) => lane.search.operations));
  }

  /** The position of the end, or null until every lane knows its own. */
  get length(): number | null {
    const known = this.lanes.every((lane) => lane.summary !== null);
    return known ? Math.max(0, ...this.lanes.map((lane) => lane.summary?.operations ?? 0)) : null;
  }

  get settled(): boolean {
    return this.lanes.every((lane) => lane.isAt(this.target));
  }

  get finished(): boolean {
    return this.lanes.length > 0 && this.settled && this.lanes.every((lane) => lane.search.done);
  }

  /** The position to show in controls: where a rewind is heading, else where the lanes are. */
  get cursor(): number {
    return this.rewinding ? this.target : this.position;
  }

  setLanes(lanes: readonly Lane[]): void {
    this.lanes = lanes;
    this.rewinding = false;
  }

  play(): void {
    this.seek(this.finished ? 0 : this.cursor);
    this.playing = true;
    this.clock.reset();
  }

  pause(): void {
    if (this.target !== Infinity || !this.finished) this.seek(this.cursor);
  }

  seek(position: number): void {
    this.playing = false;
    this.stop = 0;
    this.target = Math.max(0, position);
    this.rewinding = this.target < this.position || (this.rewinding && position !== Infinity);
  }

  stepBy(count: number): void {
    this.seek((this.playing || this.target === Infinity ? this.cursor : this.target) + count);
  }

  /** Forgets the time that has passed since the last tick. */
  skipTime(): void {
    this.clock.reset();
  }

  tick(nowMs: number, ticksPerSecond: number): void {
    if (!this.playing || this.lanes.length === 0) return;
    const due = this.clock.ticksDue(nowMs, ticksPerSecond);
    const furthest = this.position + Math.max(due, Math.ceil(ticksPerSecond * LONGEST_BACKLOG_SECONDS));
    if (!this.rewinding && this.stop === 0) this.target = Math.min(this.target + due, furthest);
  }

  /** Moves the lanes towards the target, the hindmost first, until they are there or time is up. */
  work(hasTime: () => boolean): void {
    do {
      const lane = this.hindmost();
      if (!lane) break;
      // Only lanes past the stop are left, so it is final; they go back to it like any other seek.
      if (this.stop > 0 && lane.search.operations > this.stop) this.seek(this.stop);
      const { tape } = lane;
      tape.breakpoints = this.playing && !this.rewinding ? this.breakpoints : NO_BREAKPOINTS;
      lane.moveTowards(this.target);
      if (tape.hit > 0) this.target = this.stop = tape.hit;
      tape.hit = 0;
    } while (hasTime());
    if (!this.settled) return;
    this.rewinding = false;
    if (this.stop > 0) this.seek(this.stop);
    if (this.finished) this.seek(Infinity);
  }

  private hindmost(): Lane | undefined {
    let hindmost: Lane | undefined;
    for (const lane of this.lanes) {
      if (!lane.isAt(this.target) && lane.search.operations < (hindmost?.search.operations ?? Infinity))
        hindmost = lane;
    }
    return hindmost;
  }
}
