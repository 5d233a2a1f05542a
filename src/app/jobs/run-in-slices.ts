import type { Task } from '../../base/task.ts';

/** The page has the time between two slices. */
const SLICE_MS = 20;

/** Runs a task apart from the frames. Resolves to null if it is called off during a pause. */
export async function runInSlices<Result>(
  task: Task<Result>,
  now: () => number,
  isCancelled: () => boolean,
  onPause?: (progress: number) => void,
): Promise<Result | null> {
  for (let pauseAtMs = now() + SLICE_MS; !isCancelled(); ) {
    const step = task.next();
    if (step.done) return step.value;
    if (now() < pauseAtMs) continue;
    onPause?.(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    pauseAtMs = now() + SLICE_MS;
  }
  return null;
}
