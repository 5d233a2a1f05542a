import { batch, effect, signal, untracked } from '@preact/signals-core';
import type { CheckResult } from '../check/check.ts';
import type { Change } from '../editor/editor.ts';
import type { Rect, Size } from '../grid/map.ts';
import { Camera } from './camera.ts';
import { Clipboard } from './clipboard.ts';
import { Documents } from './documents.ts';
import { EditorState } from './editor-state.ts';
import { Exports } from './exports.ts';
import { Generating } from './generating.ts';
import type { Host } from './host.ts';
import { Inquiries } from './inquiries.ts';
import { Notices } from './notices.ts';
import { Opening } from './opening.ts';
import { Pacer } from './pacer.ts';
import { Preferences } from './preferences.ts';
import { Searches } from './searches.ts';
import { Shelf } from './shelf.ts';
import { WorkerJobs } from './worker-jobs.ts';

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
  readonly drawing: EditorState;
  readonly searches: Searches;
  readonly inquiries: Inquiries;
  readonly background: WorkerJobs;
  readonly documents = new Documents(this);
  readonly generating = new Generating(this);
  readonly opening = new Opening(this);
  readonly clipboard = new Clipboard(this);
  readonly exports = new Exports(this);
  readonly pacer = new Pacer(this);
  readonly shelf: Shelf | null;

  /** False until the first map is on show. */
  readonly ready = signal(false);
  readonly layout = signal<Layout>({ stage: { width: 0, height: 0 }, viewports: [], pixelRatio: 1 });
  readonly dialog = signal<Dialog | null>(null);
  /** Rises whenever state that is not itself a signal, such as the searches' progress, has changed. */
  readonly pulse = signal(0);
  private beforeGesture = { target: 0, checked: null as CheckResult | null };

  constructor(host: Host) {
    this.host = host;
    this.searches = new Searches(() => this.drawing.map, host.now);
    this.drawing = new EditorState({
      changed: (change) => this.mapChanged(change),
      gestureBegan: () => {
        this.beforeGesture = { target: this.searches.race.target, checked: this.inquiries.checked.peek() };
      },
      gestureEnded: (cancelled) => {
        // A cancelled gesture, such as the first finger of a pinch, leaves the run and a checked answer as they were.
        if (cancelled && this.documents.unchanged) {
          this.searches.race.target = Math.max(this.searches.race.target, this.beforeGesture.target);
          this.inquiries.checked.value = this.beforeGesture.checked;
        }
        this.documents.settle();
        this.redraw();
      },
    });
    this.inquiries = new Inquiries(this.searches, this.notices);
    this.background = new WorkerJobs(host);
    this.shelf = host.store && new Shelf(host.store, this);
    this.followSettings();
  }

  redraw(): void {
    this.pulse.value = this.pulse.peek() + 1;
  }

  /** Reads every signal that the picture depends on, so that the calling effect runs when it goes stale. */
  followPicture(): unknown[] {
    const { drawing, inquiries, preferences, searches } = this;
    const signals = [
      ...[
        this.pulse,
        this.pacer.progress,
        this.layout,
        this.ready,
        this.camera.view,
        searches.selected,
        searches.panes,
      ],
      ...[drawing.revision, drawing.hover, drawing.cursor, drawing.resizing, drawing.tool, drawing.brushSize],
      ...[inquiries.breakpoints, inquiries.parting, inquiries.blockade, inquiries.checked],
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
    const { drawing, searches, inquiries } = this;
    if (cells || replaced || rules || markers) {
      searches.invalidate(cells || replaced || rules ? 'terrain' : 'query');
      inquiries.forget();
      this.redraw();
    }
    if (replaced) {
      this.camera.setMap(drawing.map);
      inquiries.setBreakpoints(new Set());
    }
    if (!drawing.busy) this.documents.settle();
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
