import type { Message } from '../../base/message.ts';
import type { Task } from '../../base/task.ts';
import type { GridMap } from '../../grid/map.ts';
import { EXPAND } from '../../search/core/operations.ts';
import { checkTrace } from '../../stress/check-trace.ts';
import { firstMistakeAmong, type Mistake } from '../../stress/first-mistake.ts';
import { stressMessage } from '../../stress/messages.ts';
import { type JudgedAlgorithm, POLICIES } from '../../stress/policies.ts';
import type { Trace } from '../../stress/read-trace.ts';
import type { Recording } from './recorder.ts';
import type { SearchOutcome } from './sandbox.ts';
import { recordingOf } from './trace-recording.ts';

export interface FoundMistake {
  readonly mistake: Mistake | null;
  readonly messages: readonly Message[];
  /** Of playback, just after the mistake. */
  readonly position: number;
  /** For a trace, which is to be played anew, as the check may have settled which number is the row. */
  readonly recording?: Recording;
}

export function* findMistake(
  map: GridMap,
  steps: SearchOutcome | Trace,
  algorithm: JudgedAlgorithm,
): Task<FoundMistake> {
  if (!('states' in steps)) {
    const { trace, mistake, message, notes } = yield* checkTrace(map, steps, algorithm);
    const { recording, positions } = recordingOf(map, trace);
    const position = positions[mistake?.index ?? 0] ?? recording.codes.length + 1;
    return { mistake, messages: [message, ...notes], position, recording };
  }
  const { codes } = steps.recording;
  const mistake = yield* firstMistakeAmong(map, steps.states, POLICIES[algorithm]);
  let left = mistake?.index ?? 0;
  const found = codes.findIndex((code) => code === EXPAND && left-- === 0);
  const message = mistake?.message ?? stressMessage('noMistake', steps.states.length);
  // Finding the start comes before the recording.
  return { mistake, messages: [message], position: 1 + (found < 0 ? codes.length : found + 1) };
}
