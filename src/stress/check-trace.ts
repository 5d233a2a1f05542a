import type { Message } from '../base/message.ts';
import type { Task } from '../base/task.ts';
import { checkPath } from '../check/check.ts';
import { checkMessage } from '../check/messages.ts';
import { type GridMap, type Point, samePoint } from '../grid/map.ts';
import { isOpen } from '../grid/moves.ts';
import { EXPAND, PATH } from '../search/core/operations.ts';
import { firstMistakeIn, type Mistake } from './first-mistake.ts';
import { stressMessage } from './messages.ts';
import { type JudgedAlgorithm, POLICIES } from './policies.ts';
import { reread, type Trace } from './read-trace.ts';

export interface TraceVerdict {
  /** With x and y put right, if the program prints them another way. */
  readonly trace: Trace;
  readonly mistake: Mistake | null;
  /** The mistake, or that there is none. */
  readonly message: Message;
  readonly notes: Message[];
}

/** The ways to read a trace's points that put its first on the start, the likeliest first, or else the plain way. */
export function readingsOf(map: GridMap, trace: Trace): Pick<TraceVerdict, 'trace' | 'notes'>[] {
  const { start } = map;
  const [x, y] = [trace.xs[0], trace.ys[0]];
  const readings = [0, 1].flatMap((base) =>
    (trace.isNamed ? [false] : [false, true])
      .filter((rowFirst) => samePoint(start, rowFirst ? [y - base, x - base] : [x - base, y - base]))
      .map((rowFirst) => ({
        trace: reread(trace, rowFirst, base),
        notes: [...(rowFirst ? [checkMessage('readRowFirst')] : []), ...(base ? [stressMessage('readFromOne')] : [])],
      })),
  );
  const misses = ({ xs, ys }: Trace): number => xs.filter((column, step) => !isOpen(map, [column, ys[step]])).length;
  if (readings.length > 1) readings.sort((a, b) => misses(a.trace) - misses(b.trace));
  return readings.length > 0 ? readings : [{ trace, notes: [] }];
}

/** Points with their order spelt out, so that the checker does not also try them row first. */
export function spelledOut(points: readonly Point[]): string {
  return points.length > 0 ? JSON.stringify({ path: points.map(([x, y]) => ({ x, y })) }) : 'no path';
}

/** The points of the `path` steps, from the start. */
export function pathOf({ start }: GridMap, { codes, xs, ys }: Trace): Point[] {
  const points = codes.flatMap((code, index): Point[] => (code === PATH ? [[xs[index], ys[index]]] : []));
  return samePoint(points[0] ?? null, start) ? points : points.reverse();
}

function pathMistake(map: GridMap, trace: Trace, algorithm: JudgedAlgorithm): Mistake | null {
  const points = pathOf(map, trace);
  if (points.length === 0) return null;
  const { ok, message, at } = checkPath(map, spelledOut(points));
  const mayBeDearer = POLICIES[algorithm][0].stops === 'found' && message.code === 'check.dearer';
  return ok || mayBeDearer ? null : { message, at: at ?? points[0], index: trace.codes.indexOf(PATH) };
}

/** Finds the first step of a trace that the algorithm could not have taken, under any order of neighbours and ties. */
export function* checkTrace(map: GridMap, given: Trace, algorithm: JudgedAlgorithm): Task<TraceVerdict> {
  let best: TraceVerdict | null = null;
  for (const reading of readingsOf(map, given)) {
    const { trace } = reading;
    const mistake = (yield* firstMistakeIn(map, trace, POLICIES[algorithm])) ?? pathMistake(map, trace, algorithm);
    const examined = trace.codes.filter((code) => code === EXPAND).length;
    if (!mistake) return { ...reading, mistake, message: stressMessage('noMistake', examined) };
    // One more step may be chance.
    if (!best?.mistake || mistake.index > best.mistake.index + 1)
      best = { ...reading, mistake, message: mistake.message };
  }
  return best as TraceVerdict;
}
