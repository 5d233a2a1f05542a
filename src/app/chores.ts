import type { Task } from '../base/task.ts';

/** Long work that the page shows with a progress bar and a way out. */
export interface Activity {
  readonly kind: 'searching' | 'measuring' | 'generating' | 'opening' | 'exporting' | 'checking' | 'comparing';
  /** From 0 to 1, or null when it cannot be told. */
  readonly progress: number | null;
  cancel(): void;
}

interface Chore {
  readonly task: Task<unknown>;
  finish(result: unknown): void;
  progress: number;
}

/** Named tasks that take turns on the main thread. Starting one drops any other of its name. */
export class Chores {
  private readonly running = new Map<string, Chore>();

  get idle(): boolean {
    return this.running.size === 0;
  }

  /** The progress of the slowest. */
  get progress(): number {
    return Math.min(1, ...[...this.running.values()].map((chore) => chore.progress));
  }

  start<Result>(name: string, task: Task<Result>, finish: (result: Result) => void): void {
    this.running.set(name, { task, finish, progress: 0 });
  }

  cancel(name: string): void {
    this.running.delete(name);
  }

  cancelAll(): void {
    this.running.clear();
  }

  work(hasTime: () => boolean): void {
    // A chore put back at the end of the map comes round again in this same loop.
    for (const [name, chore] of this.running) {
      this.running.delete(name);
      const step = chore.task.next();
      if (step.done) chore.finish(step.value);
      else this.running.set(name, Object.assign(chore, { progress: step.value }));
      if (!hasTime()) return;
    }
  }
}
