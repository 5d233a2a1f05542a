import { expose, transfer } from 'comlink';
import { JOBS, type JobInput, type JobName } from '../app/jobs/jobs.ts';
import { MeiroError, type Place } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import type { CellGrid } from '../grid/map.ts';
import { decodePicture } from './decode-picture.ts';

const PROGRESS_INTERVAL_MS = 80;

/** A thrown error would lose its class on the way back, so a refusal travels as data. */
type Reply = { readonly output: unknown } | { readonly reason: Message; readonly place?: Place };

async function run(name: JobName, input: unknown, onProgress: (progress: number) => void): Promise<Reply> {
  let reportedMs = 0;
  const report = (progress: number): void => {
    if (performance.now() - reportedMs < PROGRESS_INTERVAL_MS) return;
    reportedMs = performance.now();
    onProgress(progress);
  };
  try {
    const order = input as JobInput<'read'>;
    const ready = name === 'read' ? { ...order, file: await decodePicture(order.file) } : input;
    const output = await JOBS[name](ready as never, report);
    // A map's cells are handed over rather than copied.
    const { map } = Object(output) as { map?: CellGrid };
    return transfer({ output }, map?.cells ? [map.cells.buffer] : []);
  } catch (error) {
    if (!(error instanceof MeiroError)) throw error;
    return { reason: error.reason, place: error.place };
  }
}

export type RunJob = typeof run;

expose(run);
