import { batch, effect, signal, untracked } from '@preact/signals-core';
import type { CheckResult } from '../check/check.ts';
import type { Change } from '../editor/editor.ts';
import { cellAt, type Rect, type Size, samePoint } from '../grid/map.ts';
import { Background } from './background.ts';
import { Camera } from './camera.ts';
import type { Activity } from './chores.ts';
import { Clipboard } from './clipboard.ts';
import { Documents } from './documents.ts';
import { Drawing } from './drawing.ts';
import { Exports } from './exports.ts';
import { Generating } from './generating.ts';
import type { Host } from './host.ts';
import { Inquiries } from './inquiries.ts';
import { Notices } from './notices.ts';
import { Opening } from './opening.ts';
import { Preferences } from './preferences.ts';
import { Searches } from './searches.ts';
import { Shelf } from './shelf.ts';

const SLICE_MS = 8;
const FRAME_WORK_MS = 4;
/** The frame after an edit may take this long, so that a finished run follows the pointer without a gap. */
const RESOLVE_MS = 28;
/** While the searches are behind, pictures are this far apart, and the time between goes to them. */
const BUSY_FRAME_MS = 100;
/** During fast play, text is rewritten only this often: nobody reads it faster, and it costs more than the picture. */
const TEXT_MS = 200;
/** A larger map is not searched again until a stroke is over. */
const MOST_CELLS_SOLVED_LIVE = 1024 * 1024;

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
  readonly drawing: Drawing;
  readonly searches: Searches;
  readonly inquiries: Inquiries;
  readonly background: Background;
  readonly documents = new Documents(this);
  readonly generating = new Generating(this);
  readonly opening = new Opening(this);
  readonly clipboard = new Clipboard(this);
  readonly exports = new Exports(this);
  readonly shelf: Shelf | null;

  /** False until the first map is on show. */
  readonly ready = signal(false);
  readonly layout = signal<Layout>({ stage: { width: 0, height: 0 }, viewports: [], pixelRatio: 1 });
  readonly dialog = signal<Dialog | null>(null);
  /** Rises whenever state that is not itself a signal, such as the searches' progress, has changed. */
  readonly pulse = signal(0);
  /** Rises with every new picture of the searches. During play that is more often than `pulse`. */
  readonly progress = signal(0);
  private pulsedMs = 0;
  private unpublished = false;
  private shown = { generation: 0, position: 0, settled: true, atMs: 0 };
  private beforeGesture = { target: 0, checked: null as CheckResult | null };

  constructor(host: Host) {
    this.host = host;
    this.searches = new Searches(() => this.drawing.map, host.now);
    this.drawing = new Drawing({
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
    this.background = new Background(host);
    this.shelf = host.store && new Shelf(host.store, this);
    this.followSettings();
  }

  get activity(): Activity | null {
    return this.background.activities.value[0] ?? (this.held ? null : this.searches.activity);
  }

  /** Whether `work` has something to do before the next frame. */
  get hasWork(): boolean {
    return this.searches.hasWork && !this.held;
  }

  /** Whether another frame is needed even if nothing more is touched. */
  get inMotion(): boolean {
    return this.hasWork || this.unpublished || this.searches.race.playing || this.drawing.carving !== null;
  }

  private get held(): boolean {
    return this.drawing.busy && !this.searches.terrain && this.drawing.map.cells.length > MOST_CELLS_SOLVED_LIVE;
  }

  redraw(): void {
    this.pulse.value = this.pulse.peek() + 1;
  }

  /** Reads every signal that the picture depends on, so that the calling effect runs when it goes stale. */
  followPicture(): unknown[] {
    const { drawing, inquiries, preferences } = this;
    const signals = [
      ...[
        this.pulse,
        this.progress,
        this.layout,
        this.ready,
        this.camera.view,
        this.searches.selected,
        this.searches.panes,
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

  work(budgetMs: number = SLICE_MS): void {
    if (!this.hasWork) return;
    const deadline = this.host.now() + budgetMs;
    try {
      this.searches.work(() => this.host.now() < deadline);
    } catch (error) {
      // Most likely the device has run out of memory. Stopping keeps it from failing again on every frame.
      this.searches.stop();
      this.notices.report(error);
    }
    this.unpublished = true;
  }

  /** Brings the state up to the time of a frame, and signals it if there is something new to show. */
  frame(nowMs: number): void {
    const { searches, drawing, inquiries } = this;
    const { race } = searches;
    const live = drawing.map.cells.length <= MOST_CELLS_SOLVED_LIVE;
    const edited = searches.generation !== this.shown.generation;
    this.carve(nowMs);
    race.tick(nowMs, searches.speed.peek());
    this.work(edited && live ? RESOLVE_MS : FRAME_WORK_MS);
    inquiries.followResults(drawing.map);
    const inspected = race.playing || drawing.busy ? null : drawing.inspected;
    inquiries.followCell(inspected && cellAt(drawing.map, inspected), samePoint(inspected, drawing.cursor.peek()));
    if (edited || this.unpublished) this.publish(nowMs, edited);
  }

  private publish(nowMs: number, edited: boolean): void {
    const { race, generation, speed } = this.searches;
    const { shown } = this;
    const arrived = race.settled && (race.position !== shown.position || !shown.settled);
    const pauseMs = race.settled ? TEXT_MS : BUSY_FRAME_MS;
    if (!edited && !arrived && this.hasWork && nowMs - shown.atMs < pauseMs) return;
    this.unpublished = false;
    this.shown = { generation, position: race.position, settled: race.settled, atMs: nowMs };
    this.progress.value++;
    if (race.playing && !edited && speed.peek() > 1000 / TEXT_MS && nowMs - this.pulsedMs < TEXT_MS) return;
    this.pulsedMs = nowMs;
    this.redraw();
  }

  private carve(nowMs: number): void {
    const { drawing } = this;
    if (!drawing.carving) return;
    drawing.noteChangedCells(drawing.carving.advance(nowMs));
    if (drawing.carving.done || this.searches.race.playing) drawing.carving = null;
    this.redraw();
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
      const settings = [searches.panes.value, searches.speed.value];
      if (settings && this.ready.value) untracked(() => this.documents.noteSettings());
    });
    effect(() => {
      const countVisits = preferences.chosen.value.shading === 'visits';
      if (countVisits !== searches.countVisits) searches.recount(countVisits);
    });
  }
}
