import { proxy, wrap } from 'comlink';
import type { Host, RunningJob } from '../app/host.ts';
import type { JobInput, JobName, JobOutput } from '../app/jobs.ts';
import { MeiroError } from '../base/error.ts';
import { download } from './files.ts';
import { IndexedMapStore } from './map-store.ts';
import type { RunJob } from './worker.ts';

/** Each job has a worker of its own: cancelling is instant, and its memory goes with it. */
function startJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  onProgress: (progress: number) => void,
): RunningJob<JobOutput<Name>> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let running = true;
  const report = proxy((progress: number): void => {
    if (running) onProgress(progress);
  });
  const result = new Promise<JobOutput<Name>>((resolve, reject) => {
    worker.onerror = (event): void => reject(new Error(event.message || 'A part of the page did not load. Reload it.'));
    wrap<RunJob>(worker)(name, input, report).then((reply) => {
      if ('output' in reply) resolve(reply.output as JobOutput<Name>);
      else reject(new MeiroError(reply.reason, reply.place));
    }, reject);
  });
  const cancel = (): void => {
    running = false;
    worker.terminate();
  };
  return { result, cancel };
}

export function createHost(embedded: boolean): Host {
  const address = location.href.replace(/[?#].*/s, '');
  return {
    store: embedded ? null : new IndexedMapStore(),
    address,
    now: () => performance.now(),
    startJob,
    download,
    writeClipboard: async (text) => navigator.clipboard.writeText(text),
    readClipboard: async () => navigator.clipboard.readText(),
    clearAddress(): void {
      if (!embedded && location.href !== address) history.replaceState(null, '', address);
    },
  };
}
