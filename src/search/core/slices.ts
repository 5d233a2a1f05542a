import type { Task } from '../../base/task.ts';

/** Does `work` on consecutive ranges of at most `size` that cover 0 to `count`, pausing between them. */
export function* inSlices(count: number, size: number, work: (from: number, to: number) => void): Task<void> {
  for (let from = 0; from < count; from += size) {
    if (from > 0) yield from / count;
    work(from, Math.min(count, from + size));
  }
}

/** Runs a task as the part of a larger one that lies between two marks of its progress. */
export function* stage<Result>(from: number, to: number, task: Task<Result>): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}
