import { clamp } from '../../grid/map.ts';
import type { EditorState } from '../state/editor-state.ts';
import type { Notices } from '../state/notices.ts';
import type { PaneSettings } from '../state/pane-settings.ts';
import type { Searches } from '../state/searches.ts';
import type { Activity } from './task-queue.ts';

const SLICE_MS = 8;
const FRAME_WORK_MS = 4;
/** The frame after an edit may take this long, so that a finished run follows the pointer without a gap. */
const RESOLVE_MS = 28;
/** While the searches are behind, pictures are this far apart, and the time between goes to them. */
const BUSY_FRAME_MS = 100;
/** A slow picture is followed by a gap this many times as long as it took, up to a limit. */
const [GAP_PER_DRAWING, LONGEST_GAP_MS] = [4, 600];
/** During fast play, text is rewritten only this often: nobody reads it faster, and it costs more than the picture. */
const TEXT_MS = 200;
/** A picture this many operations on from the last is slow to paint, so its text waits for a frame of its own. */
const LARGE_ADVANCE = 100_000;
/** A larger map is not searched again until a stroke is over. */
const MOST_CELLS_SOLVED_LIVE = 1024 * 1024;

interface Parts {
  readonly editing: EditorState;
  readonly settings: PaneSettings;
  readonly searches: Searches;
  readonly notices: Notices;
  animations(): readonly Animated[];
  now(): number;
}

/** Something that moves with time rather than with the searches. */
export interface Animated {
  readonly moving: boolean;
  advance(nowMs: number): void;
}

/** Shares the main thread between searching, drawing and text. */
export class FrameScheduler {
  private readonly parts: Parts;
  private unpublished = false;
  private owesText = false;
  private drawingMs = 0;
  private workedBetweenFrames = false;
  private published = { generation: 0, pictureMs: 0, textMs: 0 };

  constructor(parts: Parts) {
    this.parts = parts;
  }

  get activity(): Activity | null {
    return this.held ? null : this.parts.searches.activity;
  }

  /** Whether `work` has something to do before the next frame. */
  get hasWork(): boolean {
    return this.parts.searches.hasWork && !this.held;
  }

  /** Whether another frame is needed even if nothing more is touched. */
  get inMotion(): boolean {
    const { searches, animations } = this.parts;
    return (
      this.hasWork ||
      this.unpublished ||
      this.owesText ||
      searches.live.value.playing ||
      animations().some(({ moving }) => moving)
    );
  }

  private get held(): boolean {
    const { editing, searches } = this.parts;
    return editing.busy.value && !searches.live.value.grid && !this.solvedLive;
  }

  private get solvedLive(): boolean {
    return this.parts.editing.map.cells.length <= MOST_CELLS_SOLVED_LIVE;
  }

  work(budgetMs: number = SLICE_MS): void {
    if (!this.hasWork) return;
    const { searches, notices, now } = this.parts;
    const deadline = now() + budgetMs;
    try {
      searches.work(() => now() < deadline);
    } catch (error) {
      // Most likely the device has run out of memory. Stopping keeps it from failing again on every frame.
      searches.stop();
      notices.report(error);
    }
    this.unpublished = this.workedBetweenFrames = true;
  }

  /** Brings the state up to the time of a frame, and signals it if there is something new to show. */
  frame(nowMs: number): void {
    const { searches, animations } = this.parts;
    const edited = searches.generation.value !== this.published.generation;
    // Searches that the time between frames did not bring up to date would not catch up within this one.
    const waits = this.workedBetweenFrames && searches.behind && !edited;
    searches.tick(nowMs);
    if (!waits) this.work(edited && this.solvedLive ? RESOLVE_MS : FRAME_WORK_MS);
    this.workedBetweenFrames = false;
    if (this.owesText && !edited) {
      this.owesText = false;
      searches.publish('text');
    } else if (edited || this.unpublished) this.publish(nowMs, edited);
    for (const animation of animations()) if (animation.moving) animation.advance(nowMs);
  }

  /** Runs `draw`, and notes how long it takes. */
  timeDrawing<Result>(draw: () => Result): Result {
    const startedMs = this.parts.now();
    const result = draw();
    this.drawingMs += this.parts.now() - startedMs;
    return result;
  }

  private publish(nowMs: number, edited: boolean): void {
    const { searches, settings } = this.parts;
    const [shown, { settled, cursor, playing }] = [searches.live.value, searches.snapshot()];
    const { pictureMs, textMs } = this.published;
    const arrived = settled && (cursor !== shown.cursor || !shown.settled);
    const gapMs = clamp(GAP_PER_DRAWING * this.drawingMs, settled ? TEXT_MS : BUSY_FRAME_MS, LONGEST_GAP_MS);
    if (!edited && !arrived && this.hasWork && nowMs - pictureMs < gapMs) return;
    const withText = !playing || edited || settings.speed.value <= 1000 / TEXT_MS || nowMs - textMs >= TEXT_MS;
    this.unpublished = false;
    this.drawingMs = 0;
    this.published = { generation: searches.generation.value, pictureMs: nowMs, textMs: withText ? nowMs : textMs };
    this.owesText = withText && !edited && Math.abs(cursor - shown.cursor) > LARGE_ADVANCE;
    searches.publish(withText && !this.owesText ? 'both' : 'picture');
  }
}
