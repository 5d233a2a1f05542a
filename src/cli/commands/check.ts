import { assertAnswerSize, checkPath } from '../../index.ts';
import { about, loadMap } from '../input.ts';
import { type Command, MAP_OPTIONS, Refusal } from '../options.ts';
import { readWithin } from '../read-within.ts';
import { coloured, during, note, print, withoutEscapes } from '../terminal.ts';

export const checkCommand: Command = {
  operands: ['FILE', 'ANSWER'],
  about: 'is this answer legal and cheapest? If not, the first fault',
  options: [...MAP_OPTIONS, 'json'],
  examples: ['meiro check maze.txt answer.txt', 'echo 34 | meiro check maze.txt -'],
  async run([file, answerFile], values): Promise<number> {
    if (file === '-' && answerFile === '-') throw new Refusal('Only one of FILE and ANSWER can be standard input.');
    const { map } = await loadMap(file, values);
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
