import { signal } from '@preact/signals';
import type { WalkGame } from '../../puzzles/walk/game.ts';
import { CHEER_MS, type Walker } from '../state/race.ts';

/** The walker takes this long for one step, and closes any greater gap in about twice that. */
const STEP_MS = 70;

/** The character on screen, which hurries after the game. The game itself never waits for it. */
export class WalkerMotion {
  private readonly place = signal(0);
  private readonly target = signal(0);
  private readonly cheerMs = signal<number | null>(null);
  private walk: Walker['walk'] = { steps: 0, cellAt: () => 0, costAt: () => 0 };
  private arrives = false;

  get walker(): Walker {
    return { character: 0, walk: this.walk, place: this.place.value, cheerMs: this.cheerMs.value };
  }

  get moving(): boolean {
    return this.place.value < this.target.value || this.cheerMs.value !== null;
  }

  follow({ moves, done, trail }: WalkGame, atOnce: boolean): void {
    const places = [...trail];
    this.walk = { steps: moves.length, cellAt: (at) => places[at].state.cell, costAt: (at) => places[at].paid };
    this.target.value = moves.length;
    this.arrives = done;
    this.cheerMs.value = null;
    if (atOnce || this.place.value > moves.length) this.place.value = moves.length;
  }

  advance(elapsedMs: number): void {
    const [gap, cheered] = [this.target.value - this.place.value, this.cheerMs.value];
    if (cheered !== null) this.cheerMs.value = cheered + elapsedMs < CHEER_MS ? cheered + elapsedMs : null;
    if (gap <= 0) return;
    const stride = (Math.max(1, gap / 2) * elapsedMs) / STEP_MS;
    this.place.value = stride < gap ? this.place.value + stride : this.target.value;
    if (stride >= gap && this.arrives) this.cheerMs.value = 0;
  }
}
