/** Long work that pauses every few milliseconds, yielding its progress from 0 to 1, so the page can slice it. */
export type Task<Result> = Generator<number, Result, void>;

/** Runs a task without pausing. */
export function complete<Result>(task: Task<Result>, onProgress?: (progress: number) => void): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
