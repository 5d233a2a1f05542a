import { signal } from '@preact/signals-core';
import { cellAt, samePoint } from '../../grid/map.ts';
import type { Playground } from '../playground.ts';
import type { Activity } from './task-queue.ts';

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

/** Shares the main thread between searching, drawing and text. */
export class FrameScheduler {
  /** Rises with every new picture of the searches. During play that is more often than `pulse`. */
  readonly progress = signal(0);
  private pulsedMs = 0;
  private unpublished = false;
  private shown = { generation: 0, position: 0, settled: true, atMs: 0 };
  private readonly playground: Playground;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  get activity(): Activity | null {
    return this.playground.jobs.activities.value[0] ?? (this.held ? null : this.playground.searches.activity);
  }

  /** Whether `work` has something to do before the next frame. */
  get hasWork(): boolean {
    return this.playground.searches.hasWork && !this.held;
  }

  /** Whether another frame is needed even if nothing more is touched. */
  get inMotion(): boolean {
    const { searches, editing } = this.playground;
    return this.hasWork || this.unpublished || searches.playback.playing || editing.carving !== null;
  }

  private get held(): boolean {
    const { editing, searches } = this.playground;
    return editing.busy && !searches.grid && !this.solvedLive;
  }

  private get solvedLive(): boolean {
    return this.playground.editing.map.cells.length <= MOST_CELLS_SOLVED_LIVE;
  }

  work(budgetMs: number = SLICE_MS): void {
    if (!this.hasWork) return;
    const deadline = this.playground.host.now() + budgetMs;
    try {
      this.playground.searches.work(() => this.playground.host.now() < deadline);
    } catch (error) {
      // Most likely the device has run out of memory. Stopping keeps it from failing again on every frame.
      this.playground.searches.stop();
      this.playground.notices.report(error);
    }
    this.unpublished = true;
  }

  /** Brings the state up to the time of a frame, and signals it if there is something new to show. */
  frame(nowMs: number): void {
    const { searches, editing, inspection } = this.playground;
    const { playback } = searches;

    const edited = searches.generation !== this.shown.generation;
    this.carve(nowMs);
    playback.tick(nowMs, searches.speed.peek());
    this.work(edited && this.solvedLive ? RESOLVE_MS : FRAME_WORK_MS);
    inspection.followResults(editing.map);
    const inspected = playback.playing || editing.busy ? null : editing.inspected;
    inspection.followCell(inspected && cellAt(editing.map, inspected), samePoint(inspected, editing.cursor.peek()));
    if (edited || this.unpublished) this.publish(nowMs, edited);
  }

  private publish(nowMs: number, edited: boolean): void {
    const { playback, generation, speed } = this.playground.searches;
    const { shown } = this;
    const arrived = playback.settled && (playback.position !== shown.position || !shown.settled);
    const pauseMs = playback.settled ? TEXT_MS : BUSY_FRAME_MS;
    if (!edited && !arrived && this.hasWork && nowMs - shown.atMs < pauseMs) return;
    this.unpublished = false;
    this.shown = { generation, position: playback.position, settled: playback.settled, atMs: nowMs };
    this.progress.value++;
    if (playback.playing && !edited && speed.peek() > 1000 / TEXT_MS && nowMs - this.pulsedMs < TEXT_MS) return;
    this.pulsedMs = nowMs;
    this.playground.redraw();
  }

  private carve(nowMs: number): void {
    const { editing } = this.playground;
    if (!editing.carving) return;
    editing.noteChangedCells(editing.carving.advance(nowMs));
    if (editing.carving.done || this.playground.searches.playback.playing) editing.carving = null;
    this.playground.redraw();
  }
}
