import { proxy, transfer, wrap } from 'comlink';
import type { Sandbox } from '../app/code/sandbox.ts';
import type { Host, RunningJob } from '../app/host.ts';
import type { JobInput, JobName, JobOutput } from '../app/jobs/jobs.ts';
import { appMessage } from '../app/messages.ts';
import { MeiroError } from '../base/error.ts';
import { download } from './files.ts';
import { IndexedMapStore } from './map-store.ts';
import { LOCAL } from './web-storage.ts';
import type { RunJob } from './worker.ts';
import workerAddress from './worker.ts?worker&url';

function startWorker(): Worker {
  const address = new URL(workerAddress, location.href).href;
  // In a sandboxed frame the page's own files are of another origin, which a worker may import but not start from.
  const importing = `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(address)}`)}`;
  return new Worker(origin === 'null' ? importing : address, { type: 'module' });
}

async function withSvgDrawn(input: JobInput<'read'>): Promise<JobInput<'read'>> {
  const { rasteriseSvg } = await import('./decode-picture.ts');
  return { ...input, file: await rasteriseSvg(input.file) };
}

/** Each job has a worker of its own: cancelling is instant, and its memory goes with it. */
function startJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  onProgress: (progress: number) => void,
): RunningJob<JobOutput<Name>> {
  const worker = startWorker();
  let running = true;
  const report = proxy((progress: number): void => {
    if (running) onProgress(progress);
  });
  const result = new Promise<JobOutput<Name>>((resolve, reject) => {
    worker.onerror = (event): void =>
      reject(event.message ? new Error(event.message) : new MeiroError(appMessage('notLoaded')));
    // A picture's pixels are handed over rather than copied.
    const { pixels } = input as Partial<JobInput<'export'>>;
    if (pixels) transfer(input, [pixels.data.buffer as ArrayBuffer]);
    const run = (ready: unknown): ReturnType<RunJob> => wrap<RunJob>(worker)(name, ready, report);
    // Other jobs are sent at once, while their input is still as it was given.
    (name === 'read' ? withSvgDrawn(input as JobInput<'read'>).then(run) : run(input)).then((reply) => {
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

function createSandbox(): Sandbox {
  const loading = import('./sandbox.ts').then(({ FrameSandbox }) => new FrameSandbox()).catch(() => null);
  const notLoaded = { kind: 'failed', fault: { message: appMessage('notLoaded') } } as const;
  return {
    run: (...given) => loading.then((sandbox) => sandbox?.run(...given) ?? notLoaded),
    stop: () => void loading.then((sandbox) => sandbox?.stop()),
    prepare: () => void loading.then((sandbox) => sandbox?.prepare()),
  };
}

export function createHost(): Host {
  const embedded = new URLSearchParams(location.search).has('embed');
  const address = location.href.replace(/[?#].*/s, '');
  return {
    store: embedded ? null : new IndexedMapStore(),
    local: embedded ? null : LOCAL,
    embedded,
    address,
    now: () => performance.now(),
    startJob,
    createSandbox,
    download,
    async writeClipboard(text): Promise<void> {
      const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: 'text/plain' }));
      // A write that is refused at once never looks at the text, whose own failure is then no news.
      blob.catch(() => {});
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    },
    readClipboard: async () => navigator.clipboard.readText(),
    showAddress: (fragment) => embedded || history.replaceState(null, '', `${address}#${fragment}`),
    clearAddress(): void {
      if (!embedded && location.href !== address) history.replaceState(null, '', address);
    },
  };
}
