import type { Message } from '../../base/message.ts';
import type { CheckResult } from '../../check/check.ts';
import { type GridMap, type Point, pointOf } from '../../grid/map.ts';
import { spelledOut } from '../../stress/check-trace.ts';
import { stressMessage } from '../../stress/messages.ts';
import { likelyCause } from './causes.ts';
import type { CodeFault, Outcome, SearchOutcome } from './sandbox.ts';

export interface Verdict extends CodeFault {
  readonly ok: boolean;
  readonly causes: readonly Message[];
}

/** What the tab has to say of the latest run, test or look for a mistake. */
export interface Report {
  readonly ok: boolean | null;
  readonly messages: readonly Message[];
  readonly line?: number;
  readonly at?: Point;
  readonly instead?: Point;
  readonly tooHigh?: Int32Array;
}

export function reportOf({ ok, message, causes, line, at }: Verdict): Report {
  return { ok, messages: [message, ...causes], line, at };
}

/** `check` judges an answer on the map, here or in a worker. Given `runOn`, which runs the code again, it looks for the cause. */
export async function verdictOn(
  map: GridMap,
  outcome: Outcome,
  check: (answer: string) => CheckResult | Promise<CheckResult>,
  runOn?: (map: GridMap) => Promise<Outcome | null>,
): Promise<Verdict> {
  if (outcome.kind === 'heuristic') return { ok: outcome.tooHigh.length === 0, message: outcome.message, causes: [] };
  const { fault } = outcome;
  if (fault) {
    const mayBeForWantOfPath = /\.(threw|notAState|notAPath|timedOut)$/.test(fault.message.code);
    const isCutOff = mayBeForWantOfPath && (await check('no path')).ok;
    return { ...fault, ok: false, causes: isCutOff ? [stressMessage('noPathHere')] : [] };
  }
  const search = outcome as SearchOutcome;
  const path = Array.from(search.recording.path, (cell) => pointOf(map, cell));
  const { ok, message, at } = await check(spelledOut(path));
  return { ok, message, at: at ?? undefined, causes: ok || !runOn ? [] : await likelyCause(map, search, runOn) };
}
