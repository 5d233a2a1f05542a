import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { DEMO_IDS, type DemoId } from '../../grid/document.ts';
import type { Animated } from '../jobs/frame-scheduler.ts';
import type { PaneSettings } from './pane-settings.ts';
import type { Walker } from './race.ts';

/** What a demo adds to the bare map. */
export interface DemoPicture {
  readonly walkers: readonly Walker[];
  /** By cell within a walker's range: its cost. */
  readonly range?: ReadonlyMap<number, number>;
  /** The cell that a field leads to from this one, or -1. */
  nextCell?(cell: number): number;
}

export interface Demo extends Animated {
  readonly picture: DemoPicture;
  togglePause?(): void;
}

/** A query for games, shown on the map in place of a search. Its code is loaded when it is first shown. */
export class Demos {
  /** A demo needs the Watch tab, and the stage to itself. */
  readonly offered = computed(() => (this.watching.value && this.settings.panes.value.length === 1 ? DEMO_IDS : []));
  readonly shown = computed((): DemoId | null => {
    const [pane] = this.settings.panes.value;
    return this.offered.value.length > 0 && pane.algorithm === null ? (pane.demo ?? null) : null;
  });
  readonly walkers = computed(() => this.settings.panes.value[0]?.walkers ?? 400);
  readonly budget = computed(() => this.settings.panes.value[0]?.budget ?? 12);
  readonly running = signal<Demo | null>(null);
  private readonly settings: PaneSettings;
  private readonly watching: ReadonlySignal<boolean>;

  constructor(settings: PaneSettings, watching: ReadonlySignal<boolean>) {
    this.settings = settings;
    this.watching = watching;
  }

  /** The id of the algorithm or the demo that a pane shows. */
  idOf(pane: number): string | null {
    return this.shown.value ?? this.settings.panes.value[pane]?.algorithm ?? null;
  }

  set(name: 'walkers' | 'budget', value: number): void {
    this.settings.setPane(0, { ...this.settings.panes.value[0], [name]: value });
  }
}
