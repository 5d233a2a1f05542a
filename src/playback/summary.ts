import type { Message } from '../base/message.ts';
import type { Task } from '../base/task.ts';
import { UNSEEN } from '../grid/marks.ts';
import type { Outcome, Search } from '../search/core/search.ts';
import { chunkOf, type SearchSpec, startSearch } from './replay.ts';

const MOST_QUEUE_SAMPLES = 256;
const COST_SAMPLES = 8191;
/** Browsers round their clocks, so a quick search is repeated until this much time has passed. */
const SHORTEST_TIMING_MS = 1;
/** A short search is timed again, and its best time kept, since one run of it mostly measures warming up. */
const MOST_OPERATIONS_RETIMED = 20_000;
/** A search is timed again in one piece, so one of more chunks than this must have been quick. */
const MOST_SLOW_CHUNKS_RETIMED = 5;
const LONGEST_RETIMED_MS = 20;
const TIMINGS = 10;

export interface Summary extends Outcome {
  /** Why the search stopped short, or null. With one, `found: false` does not mean that there is no path. */
  readonly failure: Message | null;
  readonly operations: number;
  readonly examined: number;
  readonly peakQueueSize: number;
  /** About the highest cost any cell ends with: the top of the colour scale. */
  readonly highestCost: number;
}

export interface Profile {
  readonly summary: Summary;
  /** The time of the search alone, with nothing drawn or recorded. */
  readonly ms: number;
  /** `queueSizes[n]` is the size after `n * interval` operations. */
  readonly queueSizes: readonly number[];
  readonly interval: number;
}

export function summaryOf(search: Search, cellCount: number): Summary {
  const outcome = search.outcome();
  let highestCost = 1;
  const consider = (cell: number): void => {
    if (search.markOf(cell) !== UNSEEN) highestCost = Math.max(highestCost, search.costOf(cell));
  };
  const stride = Math.ceil(cellCount / COST_SAMPLES) | 1;
  for (let cell = 0; cell < cellCount; cell += stride) consider(cell);
  if (outcome.found) consider(search.route[0]);
  const { failure, operations, examined, peakQueueSize } = search;
  return { ...outcome, failure, operations, examined, peakQueueSize, highestCost };
}

function timeWhole(spec: SearchSpec, search: Search, now: () => number): number {
  const startedMs = now();
  let runs = 0;
  do {
    startSearch(spec, search).advance(Infinity);
    runs++;
  } while (now() - startedMs < SHORTEST_TIMING_MS);
  return (now() - startedMs) / runs;
}

/** Runs a search of its own to the end, so that totals are known before playback gets there. */
export function* profile(spec: SearchSpec, now: () => number): Task<Profile> {
  const search = startSearch(spec);
  let queueSizes = [0];
  let interval = 1;
  let ms = 0;
  while (!search.done) {
    const startedMs = now();
    search.advance(Math.min(chunkOf(spec), queueSizes.length * interval - search.operations));
    ms += now() - startedMs;
    if (search.operations === queueSizes.length * interval) queueSizes.push(search.queueSize);
    if (queueSizes.length > MOST_QUEUE_SAMPLES) {
      queueSizes = queueSizes.filter((_, index) => index % 2 === 0);
      interval *= 2;
    }
    yield search.examined / spec.query.cellCount;
  }
  const summary = summaryOf(search, spec.query.cellCount);
  const isBrief = ms <= LONGEST_RETIMED_MS || search.operations <= MOST_SLOW_CHUNKS_RETIMED * chunkOf(spec);
  if (isBrief && search.operations <= MOST_OPERATIONS_RETIMED) {
    ms = Infinity;
    for (let timing = 0; timing < TIMINGS; timing++) {
      ms = Math.min(ms, timeWhole(spec, search, now));
      yield 1;
    }
  }
  return { summary, ms, queueSizes, interval };
}
