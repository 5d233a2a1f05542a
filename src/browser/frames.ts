import { effect, type ReadonlySignal } from '@preact/signals';
import type { FrameScheduler } from '../app/jobs/frame-scheduler.ts';
import type { Playground } from '../app/playground.ts';
import type { SceneState } from '../app/state/scene-state.ts';

interface Renderer {
  /** Rises when the same state would be drawn differently. */
  readonly reloads: ReadonlySignal<number>;
  /** Returns whether it wants another frame. */
  draw(state: SceneState, nowMs: number): boolean;
}

/**
 * Asks for a frame when the picture has changed or something is moving, works in slices between frames, and does
 * nothing at all when idle.
 */
export function runFrames(scheduler: FrameScheduler, picture: Playground['scene'], scene: Renderer | null): void {
  const slices = new MessageChannel();
  let frameRequested = false;
  let sliceRequested = false;
  let stale = true;
  /** The first picture is marked on the performance timeline, for measuring how long opening takes. */
  let drawnOnce = false;

  const requestFrame = (): void => {
    if (!frameRequested) requestAnimationFrame(frame);
    frameRequested = true;
  };
  const requestSlice = (): void => {
    if (sliceRequested || !scheduler.hasWork) return;
    sliceRequested = true;
    slices.port2.postMessage(null);
  };
  const frame = (nowMs: number): void => {
    try {
      scheduler.frame(nowMs);
      const state = picture.value;
      if (stale) stale = state !== null && scheduler.timeDrawing(() => scene?.draw(state, nowMs)) === true;
      if (!drawnOnce && !stale && state) drawnOnce = Boolean(performance.mark('meiro-drawn'));
    } finally {
      frameRequested = false;
    }
    if (stale || scheduler.inMotion) requestFrame();
    requestSlice();
  };

  slices.port1.onmessage = (): void => {
    sliceRequested = false;
    scheduler.work();
    requestFrame();
    requestSlice();
  };
  effect(() => {
    void [picture.value, scene?.reloads.value];
    stale = true;
    requestFrame();
  });
  effect(() => void (scheduler.inMotion && requestFrame()));
}
