import { batch, effect, signal, untracked } from '@preact/signals-core';
import type { CheckResult } from '../check/check.ts';
import type { Change } from '../editor/editor.ts';
import type { Rect, Size } from '../grid/map.ts';
import type { Host } from './host.ts';
import { Exports } from './jobs/exports.ts';
import { FrameScheduler } from './jobs/frame-scheduler.ts';
import { WorkerJobs } from './jobs/worker-jobs.ts';
import { Camera } from './state/camera.ts';
import { Clipboard } from './state/clipboard.ts';
import { EditorState } from './state/editor-state.ts';
import { Generating } from './state/generating.ts';
import { Inspection } from './state/inspection.ts';
import { Notices } from './state/notices.ts';
import { Preferences } from './state/preferences.ts';
import { Searches } from './state/searches.ts';
import { Documents } from './storage/documents.ts';
import { Opening } from './storage/opening.ts';
import { SavedMaps } from './storage/saved-maps.ts';

/** Where things lie on the stage, in CSS pixels. */
interface Layout {
  readonly stage: Size;
  readonly viewports: readonly Rect[];
  readonly pixelRatio: number;
}

export type Reading = '1' | '0' | 'none';

export type Dialog =
  | { readonly name: 'examples' | 'maps' | 'export' | 'share' | 'check' | 'trials' | 'help' }
  /** `readings` are the values of the `walls` option to choose from; with none, the user types one. */
  | { readonly name: 'walls'; readonly file: File; readonly readings: readonly Reading[] };

/** The whole state of the page, with no DOM. Input calls its parts; the scene and the controls only read them. */
export class Playground {
  readonly host: Host;
  readonly preferences = new Preferences();
  readonly notices = new Notices();
  readonly camera = new Camera();
  readonly editing: EditorState;
  readonly searches: Searches;
  readonly inspection: Inspection;
  readonly jobs: WorkerJobs;
  readonly documents = new Documents(this);
  readonly generating = new Generating(this);
  readonly opening = new Opening(this);
  readonly clipboard = new Clipboard(this);
  readonly exports = new Exports(this);
  readonly scheduler = new FrameScheduler(this);
  readonly savedMaps: SavedMaps | null;

  /** False until the first map is on show. */
  readonly ready = signal(false);
  readonly layout = signal<Layout>({ stage: { width: 0, height: 0 }, viewports: [], pixelRatio: 1 });
  readonly dialog = signal<Dialog | null>(null);
  /** Rises whenever state that is not itself a signal, such as the searches' progress, has changed. */
  readonly pulse = signal(0);
  private beforeGesture = { target: 0, checked: null as CheckResult | null };

  constructor(host: Host) {
    this.host = host;
    this.searches = new Searches(() => this.editing.map, host.now);
    this.editing = new EditorState({
      changed: (change) => this.mapChanged(change),
      gestureBegan: () => {
        this.beforeGesture = { target: this.searches.playback.target, checked: this.inspection.checked.peek() };
      },
      gestureEnded: (cancelled) => {
        // A cancelled gesture, such as the first finger of a pinch, leaves the run and a checked answer as they were.
        if (cancelled && this.documents.unchanged) {
          this.searches.playback.target = Math.max(this.searches.playback.target, this.beforeGesture.target);
          this.inspection.checked.value = this.beforeGesture.checked;
        }
        this.documents.settle();
        this.redraw();
      },
    });
    this.inspection = new Inspection(this.searches, this.notices);
    this.jobs = new WorkerJobs(host);
    this.savedMaps = host.store && new SavedMaps(host.store, this);
    this.followSettings();
  }

  redraw(): void {
    this.pulse.value = this.pulse.peek() + 1;
  }

  /** Reads every signal that the picture depends on, so that the calling effect runs when it goes stale. */
  followPicture(): unknown[] {
    const { editing, inspection, preferences, searches } = this;
    const signals = [
      ...[
        this.pulse,
        this.scheduler.progress,
        this.layout,
        this.ready,
        this.camera.view,
        searches.selected,
        searches.panes,
      ],
      ...[editing.revision, editing.hover, editing.cursor, editing.resizing, editing.tool, editing.brushSize],
      ...[inspection.breakpoints, inspection.divergence, inspection.noPathReport, inspection.checked],
      ...[preferences.chosen, preferences.palette],
    ];
    return signals.map(({ value }) => value);
  }

  setLayout(layout: Layout): void {
    batch(() => {
      this.layout.value = layout;
      if (layout.viewports.length > 0) this.camera.setPane(layout.viewports[0], layout.pixelRatio);
    });
  }

  private mapChanged({ cells, replaced, markers, rules }: Change): void {
    const { editing, searches, inspection } = this;
    if (cells || replaced || rules || markers) {
      searches.invalidate(cells || replaced || rules ? 'terrain' : 'query');
      inspection.forget();
      this.redraw();
    }
    if (replaced) {
      this.camera.setMap(editing.map);
      inspection.setBreakpoints(new Set());
    }
    if (!editing.busy) this.documents.settle();
  }

  private followSettings(): void {
    const { searches, preferences } = this;
    effect(() => {
      const settings = { panes: searches.panes.value, selected: searches.selected.value, speed: searches.speed.value };
      if (this.ready.value) untracked(() => this.documents.noteSettings(settings));
    });
    effect(() => {
      const countVisits = preferences.chosen.value.shading === 'visits';
      if (countVisits !== searches.countVisits) searches.recount(countVisits);
    });
  }
}
