import { formatNumber } from '../base/message.ts';

/** Two timings closer than this, in milliseconds or as a ratio, could come out either way round. */
const [LEAST_GAP_MS, LEAST_RATIO] = [0.1, 1.25];
/** A timing is repeated until the clock has ticked this often. */
const LEAST_TICKS = 5;

export function isFaster(ms: number, otherMs: number): boolean {
  return otherMs - ms > LEAST_GAP_MS && otherMs > ms * LEAST_RATIO;
}

/** Two significant figures, which is all that a timing is good for. */
export function formatMs(ms: number): string {
  const rounded = Number(ms.toPrecision(2));
  return rounded < 1 ? String(rounded) : formatNumber(rounded);
}

/** The shortest time that this clock measures well. Browsers round theirs, to as much as a millisecond. */
export function shortestTimingMs(): number {
  const startMs = performance.now();
  let nowMs = startMs;
  while (nowMs === startMs) nowMs = performance.now();
  return Math.min(1, nowMs - startMs) * LEAST_TICKS;
}
