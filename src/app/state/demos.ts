import { computed, signal } from '@preact/signals';
import type { Animated } from '../jobs/frame-scheduler.ts';
import type { EditorState } from './editor-state.ts';
import type { PaneSettings } from './pane-settings.ts';
import type { Walker } from './race.ts';

export const DEMO_IDS = ['crowd', 'range'] as const;

export type DemoId = (typeof DEMO_IDS)[number];

export function isDemo(name: unknown): name is DemoId {
  return DEMO_IDS.includes(name as DemoId);
}

/** What a demo adds to the bare map. */
export interface DemoPicture {
  readonly walkers: readonly Walker[];
  /** By cell within a walker's range: its cost. */
  readonly range?: ReadonlyMap<number, number>;
}

export interface Demo extends Animated {
  readonly picture: DemoPicture;
  togglePause?(): void;
}

/** A query for games, shown on the map in place of a search. Its code is loaded when it is first shown. */
export class Demos {
  /** It needs a single pane, with no search. */
  readonly shown = computed((): DemoId | null => {
    const panes = this.settings.panes.value;
    return panes.length === 1 && panes[0].algorithm === null ? this.chosen.value : null;
  });
  readonly running = signal<Demo | null>(null);
  private readonly chosen = signal<DemoId | null>(null);
  private readonly settings: PaneSettings;

  constructor(editing: EditorState, settings: PaneSettings) {
    this.settings = settings;
    computed(() => editing.origin).subscribe(({ lesson }) => this.choose(lesson?.id));
  }

  /** Any name but a demo's puts the demo away. */
  choose(name: unknown): void {
    this.chosen.value = isDemo(name) ? name : null;
  }
}
