import { signal } from '@preact/signals';
import type { Task } from '../../base/task.ts';

/** Long work that the page shows with a progress bar and a way out. */
export interface Activity {
  readonly kind: 'searching' | 'measuring' | 'generating' | 'opening' | 'exporting' | 'checking' | 'comparing';
  /** From 0 to 1, or null when it cannot be told. */
  readonly progress: number | null;
  cancel(): void;
}

interface QueuedTask {
  readonly task: Task<unknown>;
  finish(result: unknown): void;
  progress: number;
}

/** Named tasks that take turns on the main thread. Starting one drops any other of its name. */
export class TaskQueue {
  readonly idle = signal(true);
  private readonly running = new Map<string, QueuedTask>();

  /** The progress of the slowest. */
  get progress(): number {
    return Math.min(1, ...[...this.running.values()].map((queued) => queued.progress));
  }

  start<Result>(name: string, task: Task<Result>, finish: (result: Result) => void): void {
    this.running.set(name, { task, finish, progress: 0 });
    this.idle.value = false;
  }

  cancel(name: string): void {
    this.running.delete(name);
    this.idle.value = this.running.size === 0;
  }

  cancelAll(): void {
    this.running.clear();
    this.idle.value = true;
  }

  work(hasTime: () => boolean): void {
    // A task put back at the end of the map comes round again in this same loop.
    for (const [name, queued] of this.running) {
      this.running.delete(name);
      const step = queued.task.next();
      if (step.done) queued.finish(step.value);
      else this.running.set(name, Object.assign(queued, { progress: step.value }));
      if (!hasTime()) break;
    }
    this.idle.value = this.running.size === 0;
  }
}
