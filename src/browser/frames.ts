import { effect } from '@preact/signals-core';
import type { Playground } from '../app/playground.ts';

/**
 * Runs the playground: a frame when something has changed or is moving, slices of work between frames, and nothing
 * at all when it is idle. `draw` returns whether it wants another frame.
 */
export function runFrames(playground: Playground, draw: (nowMs: number) => boolean): void {
  const { scheduler } = playground;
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
      if (stale) stale = draw(nowMs);
      if (!drawnOnce && !stale && playground.ready.peek()) drawnOnce = Boolean(performance.mark('meiro-drawn'));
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
  document.addEventListener('visibilitychange', () => playground.searches.playback.skipTime());
  effect(() => {
    playground.followPicture();
    stale = true;
    requestFrame();
  });
}
