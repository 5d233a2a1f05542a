import { checkPath, complete, type GridMap, solve } from '../../index.ts';
import { assertAnswerSize } from '../../internal.ts';
import { assertJudged, checkTrace, JUDGED_ALGORITHMS, readTrace } from '../../stress/index.ts';
import { about, loadMap, readBytes, readWithin } from '../input.ts';
import { MAP_OPTIONS, Refusal, type Values } from '../options.ts';
import type { ExtendedCommand } from '../own-options.ts';
import { coloured, during, note, print, progress, withoutEscapes } from '../terminal.ts';

async function checkTraceFile(map: GridMap, file: string, { algorithm, json }: Values): Promise<number> {
  assertJudged(algorithm);
  // Refuses rules that do not go together.
  solve(map);
  const bytes = await readBytes(file);
  const { trace, mistake, message, notes } = await about(file, () =>
    complete(checkTrace(map, readTrace(bytes), algorithm), progress('checking')),
  );
  const line = mistake && (trace.lines[mistake.index] ?? null);
  const step = mistake && mistake.index + 1;
  const where = !mistake ? '' : line ? `Step ${step}, line ${line}: ` : 'After the last step: ';
  const { at = null, instead = null } = mistake ?? {};
  const texts = notes.map(({ text }) => text);
  const result = { ok: !mistake, code: message.code, message: message.text, step, line, at, instead, notes: texts };
  if (!json) texts.forEach(note);
  await print(`${json ? JSON.stringify(result) : coloured(where + message.text, mistake ? 'red' : 'green')}\n`);
  return mistake ? 1 : 0;
}

export const checkCommand: ExtendedCommand = {
  operands: ['FILE', 'ANSWER'],
  about: 'is this answer legal and cheapest? If not, the first fault',
  ownOptions: {
    algorithm: {
      value: 'ID',
      about: `ANSWER is a trace: find the first step impossible for ${JUDGED_ALGORITHMS.join(', ')}`,
    },
  },
  options: [...MAP_OPTIONS, 'json'],
  examples: [
    'meiro check maze.txt answer.txt',
    'echo 34 | meiro check maze.txt -',
    'meiro check maze.txt trace.txt --algorithm dijkstra',
  ],
  async run([file, answerFile], values): Promise<number> {
    if (file === '-' && answerFile === '-') throw new Refusal('Only one of FILE and ANSWER can be standard input.');
    const { map } = await loadMap(file, values);
    if (values.algorithm !== undefined) return checkTraceFile(map, answerFile, values);
    const answer = await about(answerFile, () => readWithin(answerFile, (bytes) => assertAnswerSize(bytes, map)));
    const result = await about(answerFile, () => during('checking', () => checkPath(map, answer)));
    const [causes, notes] = [result.causes, result.notes].map((list) => list.map(({ text }) => withoutEscapes(text)));
    const { ok, message } = result;
    const json = (): string => JSON.stringify({ ...result, code: message.code, message: message.text, causes, notes });
    if (!values.json) for (const line of notes) note(line);
    await print(`${values.json ? json() : [coloured(message.text, ok ? 'green' : 'red'), ...causes].join('\n')}\n`);
    return ok ? 0 : 1;
  },
};
