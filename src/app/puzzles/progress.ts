import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Attempt } from '../../puzzles/puzzle.ts';
import type { Host } from '../host.ts';
import { appMessage } from '../messages.ts';
import type { Notices } from '../state/notices.ts';

/** Each puzzle has a key of its own, so two tabs never write over each other's levels. */
const PREFIX = 'meiro.puzzles.1.';

const saved = v.object({
  stars: v.picklist([0, 1, 2, 3]),
  moves: v.array(v.pipe(v.number(), v.integer())),
  hints: v.number(),
});
const UNPLAYED = { stars: 0, moves: [], hints: 0 };

/** What the browser remembers of puzzles. Where it cannot, as in an embed, that lasts until the page closes. */
export class Progress {
  private readonly revision = signal(0);
  private readonly unstored = new Map<string, string>();
  private readonly local: Host['local'];
  private readonly notices: Notices;

  constructor({ local }: Host, notices: Notices) {
    this.local = local;
    this.notices = notices;
  }

  /** Call when another tab has written. */
  refresh(): void {
    this.revision.value++;
  }

  /** The best stars yet, and the latest attempt. */
  of(id: string): Attempt & { readonly stars: number } {
    const read = v.safeParse(v.pipe(v.string(), v.parseJson(), saved), this.read(id));
    return read.success ? read.output : UNPLAYED;
  }

  starsOf(id: string): number {
    return this.of(id).stars;
  }

  record(id: string, { moves, hints }: Attempt, stars: number): void {
    this.write(id, JSON.stringify({ stars: Math.max(stars, this.starsOf(id)), moves, hints }));
  }

  read(name: string): string | null {
    void this.revision.value;
    return this.unstored.get(name) ?? this.local?.read(PREFIX + name) ?? null;
  }

  write(name: string, text: string): void {
    if (this.local?.write(PREFIX + name, text)) this.unstored.delete(name);
    else {
      if (this.local && this.unstored.size === 0)
        this.notices.show({ tone: 'error', messages: [appMessage('progressNotSaved')] });
      this.unstored.set(name, text);
    }
    this.refresh();
  }
}
