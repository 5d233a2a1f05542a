import { computed, signal } from '@preact/signals';
import { goesAtAnyAngle } from '../../compare/any-angle.ts';
import { clamp } from '../../grid/map.ts';
import type { SearchPlayer } from '../../playback/search-player.ts';
import { placeOnRoute, type TimedRoute, timedRouteOf } from '../../playback/timed-route.ts';
import type { Animated } from '../jobs/frame-scheduler.ts';
import type { Preferences } from './preferences.ts';
import type { Searches } from './searches.ts';

/** The dearest route takes this long a step, within these bounds for the whole of it. */
const [MS_PER_STEP, SHORTEST_MS, LONGEST_MS] = [250, 1500, 5000];
export const CHEER_MS = 900;

/** With `anyAngle`, a step between cells that are not neighbours is a straight line, and no jump. */
export type RaceWalk = TimedRoute & { readonly anyAngle?: boolean };

export function isAnyAngle({ prepared }: SearchPlayer): boolean {
  return goesAtAnyAngle(prepared.algorithm.id);
}

/** Null unless the search has found a route. */
export function raceWalkOf(player: SearchPlayer | null): RaceWalk | null {
  return player?.summary?.found ? { ...timedRouteOf(player.search), anyAngle: isAnyAngle(player) } : null;
}

export interface Walker {
  /** Which character it is: the index of its pane. */
  readonly character: number;
  readonly walk: RaceWalk;
  /** Fractional between two cells. */
  readonly place: number;
  /** How long ago it arrived, while it is cheering. */
  readonly cheerMs: number | null;
}

const dearestOf = (walks: readonly (TimedRoute | null)[]): number =>
  Math.max(0, ...walks.map((walk) => walk?.costAt(walk.steps) ?? 0));

export function raceDurationMs(walks: readonly (RaceWalk | null)[]): number {
  // A few lines may cross the whole map.
  const steps = Math.max(0, ...walks.map((walk) => (walk?.anyAngle ? Infinity : (walk?.steps ?? 0))));
  return clamp(steps * MS_PER_STEP, SHORTEST_MS, LONGEST_MS);
}

/** Where each pane's walker is, some time into the race. */
export function walkersAt(walks: readonly (TimedRoute | null)[], elapsedMs: number): Walker[] {
  const [durationMs, longest] = [raceDurationMs(walks), dearestOf(walks)];
  return walks.flatMap((walk, character) => {
    if (!walk) return [];
    const sinceMs = elapsedMs - (durationMs * walk.costAt(walk.steps)) / (longest || 1);
    const cheerMs = sinceMs >= 0 && sinceMs < CHEER_MS ? sinceMs : null;
    return { character, walk, place: placeOnRoute(walk, longest * Math.min(1, elapsedMs / durationMs)), cheerMs };
  });
}

/** Once the searches have ended, a character walks each route, all on one clock. */
export class Race implements Animated {
  /** By pane, once every search has ended; null for a pane with no route. */
  readonly walks = computed((): (RaceWalk | null)[] => {
    const { runs } = this.searches.state.peek();
    if (this.endedGeneration.value === null) return [];
    return runs.map(({ player }) => raceWalkOf(player));
  });
  /** The cost of the dearest route. */
  readonly longest = computed(() => dearestOf(this.walks.value));
  /** The clock: what a walker that has not arrived has paid. */
  readonly spent = computed(
    () => this.longest.value * Math.min(1, this.elapsedMs.value / raceDurationMs(this.walks.value)),
  );
  readonly phase = computed((): 'searching' | 'walking' | 'over' => {
    if (this.endedGeneration.value === null) return 'searching';
    return this.spent.value < this.longest.value ? 'walking' : 'over';
  });
  readonly paused = signal(false);
  private readonly endedGeneration = computed(() =>
    this.searches.state.value.finished ? this.searches.generation.value : null,
  );
  private readonly elapsedMs = signal(Infinity);
  private lastFrameMs: number | null = null;
  private readonly searches: Searches;

  constructor(searches: Searches, preferences: Preferences) {
    this.searches = searches;
    let before = searches.live.value;
    searches.live.subscribe((now) => {
      // Playing or stepping to the end starts the race. A jump there, or an edit, does not.
      const watched = before.playing || before.target - before.cursor === 1;
      if (now.finished && !before.finished && watched && !preferences.system.value.reducedMotion) this.start();
      else if (!now.finished) this.skip();
      before = now;
    });
  }

  get moving(): boolean {
    return !this.paused.value && this.elapsedMs.value < Infinity;
  }

  get walkers(): Walker[] {
    return walkersAt(this.walks.value, this.elapsedMs.value);
  }

  start(): void {
    this.setClock(0);
  }

  skip(): void {
    this.setClock(Infinity);
  }

  togglePause(): void {
    this.paused.value = !this.paused.value;
    this.lastFrameMs = null;
  }

  advance(nowMs: number): void {
    const elapsedMs = this.elapsedMs.value + nowMs - (this.lastFrameMs ?? nowMs);
    this.lastFrameMs = nowMs;
    this.elapsedMs.value = elapsedMs < raceDurationMs(this.walks.value) + CHEER_MS ? elapsedMs : Infinity;
  }

  private setClock(elapsedMs: number): void {
    this.lastFrameMs = null;
    this.paused.value = false;
    this.elapsedMs.value = elapsedMs;
  }
}
