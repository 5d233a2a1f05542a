import { Clock } from './clock.ts';
import type { SearchPlayer } from './search-player.ts';

/** All panes' checkpoints together stay within this. */
export const HISTORY_BYTES = 64_000_000;
/** When the searches cannot keep up with the clock, the ticks of this many seconds wait and the rest are dropped. */
const LONGEST_BACKLOG_SECONDS = 0.25;
const NO_BREAKPOINTS: ReadonlySet<number> = new Set();

/** Keeps several searches on one clock: at each position every unfinished one has performed that many operations. */
export class Playback {
  playing = false;
  /** Whether the players are recomputing their way back to an earlier position, and so are not fit to show. */
  rewinding = false;
  /** Where the players are heading. Infinity is the end, however far edits move it. */
  target = 0;
  breakpoints: ReadonlySet<number> = new Set();
  private players: readonly SearchPlayer[] = [];
  /** The breakpoint being stopped at, or 0. Players that are behind it may yet hit an earlier one. */
  private stop = 0;
  private readonly clock = new Clock();

  /** The furthest any player has come. */
  get position(): number {
    return Math.max(0, ...this.players.map((player) => player.search.operations));
  }

  /** The position of the end, or null until every player knows its own. */
  get length(): number | null {
    const known = this.players.every((player) => player.summary !== null);
    return known ? Math.max(0, ...this.players.map((player) => player.summary?.operations ?? 0)) : null;
  }

  get settled(): boolean {
    return this.players.every((player) => player.isAt(this.target));
  }

  get finished(): boolean {
    return this.players.length > 0 && this.settled && this.players.every((player) => player.search.done);
  }

  /** The position to show in controls: where a rewind is heading, else where the players are. */
  get cursor(): number {
    return this.rewinding ? this.target : this.position;
  }

  setPlayers(players: readonly SearchPlayer[]): void {
    this.players = players;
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
    if (this.finished) this.target = Infinity;
  }

  stepBy(count: number): void {
    const from = this.playing || this.target === Infinity ? this.cursor : this.target;
    this.seek(Math.min(from, this.length ?? Infinity) + count);
  }

  /** Forgets the time that has passed since the last tick. */
  skipTime(): void {
    this.clock.reset();
  }

  tick(nowMs: number, ticksPerSecond: number): void {
    if (!this.playing || this.players.length === 0) return;
    const due = this.clock.ticksDue(nowMs, ticksPerSecond);
    const furthest = this.position + Math.max(due, Math.ceil(ticksPerSecond * LONGEST_BACKLOG_SECONDS));
    if (!this.rewinding && this.stop === 0) this.target = Math.min(this.target + due, furthest);
  }

  /** Moves the players towards the target, the one furthest behind first, until they are there or time is up. */
  work(hasTime: () => boolean): void {
    do {
      const player = this.furthestBehind();
      if (!player) break;
      // Only players past the stop are left, so it is final; they go back to it like any other seek.
      if (this.stop > 0 && player.search.operations > this.stop) this.seek(this.stop);
      const { listener } = player;
      listener.breakpoints = this.playing && !this.rewinding ? this.breakpoints : NO_BREAKPOINTS;
      player.moveTowards(this.target);
      if (listener.hit > 0) this.target = this.stop = listener.hit;
      listener.hit = 0;
    } while (hasTime());
    if (!this.settled) return;
    this.rewinding = false;
    if (this.stop > 0) this.seek(this.stop);
    if (this.finished) this.seek(Infinity);
  }

  private furthestBehind(): SearchPlayer | undefined {
    let furthestBehind: SearchPlayer | undefined;
    for (const player of this.players) {
      if (!player.isAt(this.target) && player.search.operations < (furthestBehind?.search.operations ?? Infinity))
        furthestBehind = player;
    }
    return furthestBehind;
  }
}
