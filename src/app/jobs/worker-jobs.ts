import { signal } from '@preact/signals';
import type { Host } from '../host.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';
import type { Activity } from './task-queue.ts';

/** Runs jobs off the main thread. Exports run side by side; any other job takes the place of one of its kind. */
export class WorkerJobs {
  readonly activities = signal<readonly Activity[]>([]);
  private readonly host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  cancel(kind: Activity['kind']): void {
    for (const activity of this.activities.peek()) if (activity.kind === kind) activity.cancel();
  }

  /** Resolves to null if the job is cancelled, or another of its kind takes its place. */
  async run<Name extends JobName>(
    kind: Activity['kind'],
    name: Name,
    input: JobInput<Name>,
  ): Promise<JobOutput<Name> | null> {
    if (kind !== 'exporting') this.cancel(kind);
    let abandon = (): void => {};
    const abandoned = new Promise<null>((resolve) => {
      abandon = (): void => resolve(null);
    });
    const others = (): Activity[] => this.activities.peek().filter((activity) => activity.cancel !== cancel);
    const show = (progress: number | null): void => {
      this.activities.value = [...others(), { kind, progress, cancel }];
    };
    const job = this.host.startJob(name, input, show);
    const cancel = (): void => {
      job.cancel();
      abandon();
    };
    show(null);
    try {
      return await Promise.race([job.result, abandoned]);
    } finally {
      job.cancel();
      this.activities.value = others();
    }
  }
}
