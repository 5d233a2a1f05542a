import type { Message } from '../base/message.ts';
import { Random } from '../generate/random.ts';
import type { GridMap, Size } from '../grid/map.ts';
import { type Draft, finish } from './draft.ts';
import { endsOf, familyOf, type Traits } from './family.ts';
import { makeDraft } from './make.ts';
import { shrink } from './shrink.ts';

export const DEFAULT_RUNS = 300;
/** Unless told otherwise, maps grow to the sample's size, but to no less and no more than these. */
const LARGEST_SIDE = { least: 30, most: 128 };
/** A failure with more cells than this may be a large instance of a fault that also has small ones. */
const SMALL_AREA = 12;
const SMALLER_TRIES = 150;
/** Ends the testing of a family that has fewer different maps than were asked for. */
const MOST_TURNS_PER_RUN = 20;
/** Shrinking more cells than this would take too many runs. */
const MOST_CELLS_SHRUNK = 256 * 256;

/** Why a program failed on a map. */
export interface Fault {
  readonly message: Message;
  readonly causes: readonly Message[];
}

export interface Failure<Found extends Fault> {
  readonly map: GridMap;
  readonly fault: Found;
}

export type Progress =
  | { readonly stage: 'testing'; readonly done: number; readonly total: number }
  | ({ readonly stage: 'shrinking' } & Size);

export interface StressOptions<Found extends Fault> {
  /** With their starts and goals. */
  readonly samples: readonly GridMap[];
  readonly traits: Traits;
  readonly runs?: number;
  readonly seed?: string;
  readonly largest?: Size;
  /** Maps that this turns down are neither run nor counted. */
  allows?(map: GridMap): boolean;
  /** Runs the program. Null if it passes. To stop early, throw. */
  test(map: GridMap): Promise<Found | null>;
  /** Whether `test` may be given the next map before it has answered, so that making it costs no time. */
  readonly queues?: boolean;
  onSampleFault?(fault: Found): void;
  onProgress?(progress: Progress): void;
}

export interface StressResult<Found extends Fault> {
  /** How many different maps were made and run. */
  readonly tried: number;
  readonly largest: Size;
  readonly failure: Failure<Found> | null;
}

function areaOf({ width, height }: Size): number {
  return width * height;
}

function keyOf({ width, cells, start, goals, tiles }: GridMap): string {
  return JSON.stringify([width, start, goals, tiles]) + cells.join();
}

function defaultLargest(samples: readonly GridMap[]): Size {
  const longest = Math.max(...samples.flatMap(({ width, height }) => [width, height]));
  const side = Math.min(LARGEST_SIDE.most, Math.max(LARGEST_SIDE.least, longest));
  return { width: side, height: side };
}

/** Tests a program on the samples and on seeded maps like them, from tiny to large, and shrinks the first failure. */
export async function stress<Found extends Fault>(options: StressOptions<Found>): Promise<StressResult<Found>> {
  const { samples, traits, test, allows = () => true, onProgress } = options;
  const { runs = DEFAULT_RUNS, seed = '1', largest = defaultLargest(samples) } = options;
  const family = familyOf(samples, traits);
  const random = new Random(seed);
  const faults = new Map<string, Promise<Found | null>>();

  /** Small maps come up again and again, and each is run once. */
  async function failureOn(draft: Draft): Promise<Failure<Found> | null> {
    const map = finish(family, draft);
    if (!map || !allows(map)) return null;
    const key = keyOf(map);
    if (!faults.has(key)) faults.set(key, test(map));
    const fault = await faults.get(key);
    return fault ? { map, fault } : null;
  }

  async function shrunk(draft: Draft, first: Failure<Found>): Promise<Failure<Found>> {
    let failure = first;
    await shrink(family, draft, async (simpler) => {
      onProgress?.({ stage: 'shrinking', width: failure.map.width, height: failure.map.height });
      const found = await failureOn(simpler);
      failure = found ?? failure;
      return found !== null;
    });
    return failure;
  }

  async function smallest(draft: Draft, first: Failure<Found>): Promise<Failure<Found>> {
    let failure = await shrunk(draft, first);
    const isSmall = ({ width, height }: Size): boolean =>
      (family.closed ? (width - 2) * (height - 2) : width * height) <= SMALL_AREA;
    for (let turn = 0; turn < SMALLER_TRIES && !isSmall(failure.map); turn++) {
      const side = Math.ceil(Math.sqrt(areaOf(failure.map)));
      const size = { width: Math.min(side, largest.width), height: Math.min(side, largest.height) };
      const other = makeDraft(family, turn, 1, size, random);
      const found = areaOf(other) < areaOf(failure.map) ? await failureOn(other) : null;
      if (found) failure = await shrunk(other, found);
    }
    return failure;
  }

  let onSample: Failure<Found> | null = null;
  for (const map of samples) {
    const fault: Found | null = onSample ? null : await test(map);
    if (!fault) continue;
    onSample = { map, fault };
    options.onSampleFault?.(fault);
  }

  /** The first made map that fails. */
  async function firstFailure(): Promise<[Draft, Failure<Found>] | null> {
    const waiting: [Draft, Promise<Failure<Found> | null>][] = [];
    for (let turn = 0; ; turn++) {
      const hasMore = faults.size < runs && turn < MOST_TURNS_PER_RUN * runs;
      if (hasMore) {
        onProgress?.({ stage: 'testing', done: faults.size, total: runs });
        // A family may have few different small maps, so repeats count for something too.
        const share = Math.min(1, Math.max(faults.size + 1, turn / 3) / runs);
        const [before, draft] = [faults.size, makeDraft(family, turn, share ** 2, largest, random)];
        const running = failureOn(draft);
        // If an earlier test throws, this one is never awaited.
        running.catch(() => {});
        if (faults.size > before) waiting.push([draft, running]);
        if (waiting.length <= Number(options.queues ?? false)) continue;
      }
      const [draft, running] = waiting.shift() ?? [];
      if (!draft) return null;
      const failure = await running;
      if (failure) return [draft, failure];
    }
  }

  const first = await firstFailure();
  const tried = faults.size;
  if (first) return { tried, largest, failure: await smallest(...first) };
  if (!onSample || areaOf(onSample.map) > MOST_CELLS_SHRUNK) return { tried, largest, failure: onSample };
  const { map } = onSample;
  const draft = { ...map, tiles: map.tiles ?? [], ends: endsOf(map, traits, family.closed) };
  return { tried, largest, failure: await smallest(draft, onSample) };
}
