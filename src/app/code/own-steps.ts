import { assertFileSize } from '../../formats/limits.ts';
import { readingsOf } from '../../stress/check-trace.ts';
import { stressMessage } from '../../stress/messages.ts';
import type { JudgedAlgorithm } from '../../stress/policies.ts';
import { readTrace } from '../../stress/read-trace.ts';
import { findMistake } from './find-mistake.ts';
import { playing } from './own-algorithms.ts';
import { isOwn } from './own-pane.ts';
import type { CodeSession } from './session.ts';
import { recordingOf } from './trace-recording.ts';

/** Plays a trace in place of the user's code. */
export async function openTrace(session: CodeSession, file: Blob): Promise<void> {
  const { runner, parts } = session;
  assertFileSize(file.size);
  const given = readTrace(await file.arrayBuffer());
  const [{ trace, notes }] = readingsOf(runner.searchableMap(), given);
  session.stop();
  runner.forget();
  runner.showPane();
  runner.supply(playing(recordingOf(parts.editing.map, trace).recording));
  runner.steps.value = given;
  runner.report.value = { ok: null, messages: [stressMessage('traceOpened', trace.codes.length), ...notes] };
  parts.searches.seek(0);
  parts.searches.control((playback) => playback.play());
}

/** Pauses at the first step that the algorithm could not have taken, and says why. */
export function goToMistake({ runner, parts }: CodeSession, algorithm: JudgedAlgorithm): void {
  const { editing, searches, settings, camera } = parts;
  const steps = runner.steps.value;
  if (!steps) return;
  searches.tasks.start('mistake', findMistake(editing.map, steps, algorithm), (found) => {
    const { mistake, messages, position, recording } = found;
    runner.report.value = { ok: !mistake, messages, at: mistake?.at, instead: mistake?.instead };
    if (recording) runner.supply(playing(recording));
    if (!mistake) return;
    settings.select(Math.max(0, settings.panes.value.findIndex(isOwn)));
    searches.seek(position);
    camera.reveal(mistake.at);
  });
  // Wakes the frames that do the work.
  searches.publish('both');
}
