import { batch, effect, type Signal, signal, untracked } from '@preact/signals';
import type { Task } from '../../base/task.ts';
import type { PaneSetup } from '../../grid/document.ts';
import { HISTORY_BYTES, Playback } from '../../playback/playback.ts';
import type { SearchPlayer } from '../../playback/search-player.ts';
import { profile } from '../../playback/summary.ts';
import type { SearchGrid } from '../../search/core/search-grid.ts';
import { compileGrid } from '../../search/rules/compile-grid.ts';
import { isOwn, type OwnSearch, versionOf } from '../code/own-pane.ts';
import { type Activity, TaskQueue } from '../jobs/task-queue.ts';
import type { EditorState } from './editor-state.ts';
import type { MapFingerprint } from './fingerprint.ts';
import { createOwnRun, createRun, NO_RUN, type PaneRun, queryOf } from './pane-runs.ts';
import type { PaneSettings } from './pane-settings.ts';
import type { Preferences } from './preferences.ts';

/** The searches at one moment. The players in it move on, so read them at once. */
export interface PlaybackState
  extends Readonly<Pick<Playback, 'cursor' | 'target' | 'length' | 'playing' | 'rewinding' | 'settled' | 'finished'>> {
  /** By pane. */
  readonly runs: readonly PaneRun[];
  readonly players: readonly SearchPlayer[];
  readonly grid: SearchGrid | null;
}

interface Parts {
  readonly editing: EditorState;
  readonly settings: PaneSettings;
  readonly preferences: Preferences;
  now(): number;
}

/** The panes' searches, always of the current map: a change drops them at once and sets them up again in slices. */
export class Searches {
  /** For the picture. */
  readonly live: Signal<PlaybackState>;
  /** The same for text, which fast play rewrites less often. */
  readonly state: Signal<PlaybackState>;
  /** Rises when the searches are dropped. */
  readonly generation = signal(0);
  /** What the Code tab has made of the user's own search. */
  readonly own = signal<OwnSearch | null>(null);
  /** Work about the current searches, dropped with them. */
  readonly tasks = new TaskQueue();
  private readonly playback = new Playback();
  private readonly setUp = new TaskQueue();
  private readonly parts: Parts;
  private grid: SearchGrid | null = null;
  private runs: readonly PaneRun[] = [];
  /** Runs whose memory and tables can serve again when only the start or goals have moved. */
  private reusable: readonly PaneRun[] = [];
  private stopped = false;
  private madeFrom = {
    grid: -1,
    markers: -1,
    panes: [] as readonly PaneSetup[],
    countVisits: false,
    own: null as OwnSearch | null,
  };
  private beforeGesture: { target: number; fingerprint: MapFingerprint } | null = null;

  constructor(parts: Parts) {
    this.parts = parts;
    this.live = signal(this.snapshot());
    this.state = signal(this.live.value);
    effect(() => this.followInputs());
  }

  get hasWork(): boolean {
    return this.mustResume || !this.setUp.idle.value || !this.playback.settled || !this.tasks.idle.value;
  }

  /** Whether a search has yet to reach the timeline's position. */
  get behind(): boolean {
    return !this.playback.settled;
  }

  get activity(): Activity | null {
    const { playback, setUp, tasks } = this;
    const { settled, playing, target, length } = this.state.value;
    if (!setUp.idle.value) return { kind: 'searching', progress: setUp.progress, cancel: () => this.stop() };
    if (!settled && !playing) {
      const end = Math.min(target, length ?? Infinity);
      const cancel = (): void => this.seek(Math.min(playback.position, playback.target));
      return { kind: 'searching', progress: end === Infinity ? null : playback.position / end, cancel };
    }
    if (tasks.idle.value || playing) return null;
    return { kind: 'measuring', progress: tasks.progress, cancel: () => tasks.cancelAll() };
  }

  private get mustResume(): boolean {
    return this.stopped && (this.playback.playing || this.playback.target > 0);
  }

  runOf(pane: number): PaneRun {
    return this.state.value.runs[pane] ?? NO_RUN;
  }

  /** Acts on the playback, and shows the outcome. */
  control(action: (playback: Playback) => void): void {
    batch(() => {
      this.followInputs();
      action(this.playback);
      this.publish('both');
    });
  }

  seek(position: number): void {
    this.control((playback) => playback.seek(position));
  }

  /** Drops the searches until they are next played or stepped. */
  stop(): void {
    this.control((playback) => {
      this.restart();
      this.setUp.cancelAll();
      this.stopped = true;
      playback.seek(0);
    });
  }

  tick(nowMs: number): void {
    this.playback.tick(nowMs, this.parts.settings.speed.value);
  }

  work(hasTime: () => boolean): void {
    if (this.mustResume) this.restart();
    this.setUp.work(hasTime);
    if (!this.setUp.idle.value) return;
    this.playback.work(hasTime);
    if (hasTime()) this.tasks.work(hasTime);
  }

  snapshot(): PlaybackState {
    // Copies, so that a control that is handed a run sees that its player has moved on.
    const runs = this.runs.map(({ player, refusal }) => ({
      player,
      refusal: refusal ?? player?.summary?.failure ?? null,
    }));
    const { cursor, target, length, playing, rewinding, settled, finished } = this.playback;
    const players = runs.flatMap(({ player }) => player ?? []);
    return { runs, players, grid: this.grid, cursor, target, length, playing, rewinding, settled, finished };
  }

  publish(shown: 'picture' | 'text' | 'both'): void {
    const state = this.snapshot();
    batch(() => {
      if (shown !== 'text') this.live.value = state;
      if (shown !== 'picture') this.state.value = state;
    });
  }

  /** After an edit, a finished run is solved again and an unfinished one starts over. */
  private followInputs(): void {
    const { editing, settings, preferences } = this.parts;
    const { playback, madeFrom: before } = this;
    const now = {
      grid: editing.versions.grid.value,
      markers: editing.versions.markers.value,
      panes: settings.panes.value,
      own: this.own.value,
      // Counting how often each cell is examined takes memory and time, so it is done only while it is on show.
      countVisits: preferences.chosen.value.shading === 'visits',
    };
    const [busy, fingerprint] = [editing.busy.value, editing.fingerprint.value];
    const edited = now.grid !== before.grid || now.markers !== before.markers || now.panes !== before.panes;
    this.madeFrom = now;
    untracked(() => {
      if (busy) this.beforeGesture ??= { target: playback.target, fingerprint };
      if (now.grid !== before.grid) this.grid = null;
      if (!this.grid || now.panes !== before.panes || now.countVisits !== before.countVisits) this.reusable = [];
      if (edited && playback.target !== Infinity) playback.target = 0;
      if (edited || now.countVisits !== before.countVisits || now.own !== before.own) this.restart();
      if (busy || !this.beforeGesture) return;
      // A gesture that changed nothing, such as the first finger of a pinch, leaves the run where it was.
      if (this.beforeGesture.fingerprint === fingerprint)
        playback.target = Math.max(playback.target, this.beforeGesture.target);
      this.beforeGesture = null;
      this.publish('both');
    });
  }

  private restart(): void {
    this.runs = [];
    this.stopped = false;
    this.playback.setPlayers([]);
    batch(() => {
      this.tasks.cancelAll();
      this.setUp.start('runs', this.createRuns(), (runs) => this.adopt(runs));
      this.generation.value++;
      this.publish('both');
    });
  }

  private *createRuns(): Task<PaneRun[]> {
    const { map } = this.parts.editing;
    const { panes, countVisits, own } = this.madeFrom;
    const memory = { historyBytes: HISTORY_BYTES / panes.length, countVisits };
    this.grid ??= yield* compileGrid(map, map.rules.moves);
    const query = queryOf(map);
    const runs: PaneRun[] = [];
    for (const [index, pane] of panes.entries()) {
      if (query && isOwn(pane)) {
        runs.push(yield* createOwnRun(this.grid, own, versionOf(this.parts.editing), query, memory));
        continue;
      }
      if (query) this.reusable[index]?.player?.setQuery(query);
      runs.push(query ? (this.reusable[index] ?? (yield* createRun(this.grid, pane, query, memory))) : NO_RUN);
    }
    this.reusable = query ? runs : [];
    return runs;
  }

  private adopt(runs: readonly PaneRun[]): void {
    this.runs = runs;
    const { players } = this.snapshot();
    this.playback.setPlayers(players);
    if (players.length === 0) this.playback.playing = false;
    for (const [index, player] of players.entries()) {
      this.tasks.start(`profile ${index}`, profile(player, this.parts.now), (measured) => {
        player.profile = measured;
        player.summary ??= measured.summary;
      });
    }
  }
}
