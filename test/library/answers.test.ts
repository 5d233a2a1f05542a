import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { describe, expect, test } from 'vitest';
import { adviceFor } from '../../src/cli/advice.ts';
import { RULE_OPTIONS, readOptionsOf } from '../../src/cli/options.ts';
import { rulesOf } from '../../src/cli/rules.ts';
import { checkPath, MeiroError, readMap, solve } from '../../src/index.ts';
import { inProject } from '../cli/command.ts';

const TEXT = { type: 'string' } as const;
const NAMES = ['walls', 'case', 'algorithm', 'heuristic', 'start', 'goal', ...RULE_OPTIONS];
const FLAGS = Object.fromEntries(NAMES.map((name) => [name, TEXT]));

/** What a row's command comes to: a refusal with its advice, a verdict on an answer, or a search's result. */
function outcomeOf(read, name, flags, checks) {
  try {
    if (checks) return { verdict: checkPath(readMap(read(name)), read(flags)) };
    const args = flags.split(' ').filter(Boolean);
    const { values } = parseArgs({ args, options: { ...FLAGS, legend: { ...TEXT, multiple: true } } });
    const { algorithm, heuristic } = values;
    const [start, goal] = [values.start, values.goal].map((point) => point?.split(',').map(Number));
    return {
      result: solve(readMap(read(name), readOptionsOf(values)), {
        algorithm,
        heuristic,
        start,
        goal,
        ...rulesOf(values),
      }),
    };
  } catch (error) {
    if (!(error instanceof MeiroError)) throw error;
    return { refusal: [error.message, ...adviceFor(error)].join(' ') };
  }
}

function agrees({ refusal, verdict, result }, expected) {
  const [kind, ...words] = expected.split(' ');
  const matches = (text) => new RegExp(words.join(' '), 'is').test(text);
  if (kind === 'refused') return refusal !== undefined && matches(refusal);
  if (kind === 'passes') return verdict?.ok === true;
  if (kind === 'fails')
    return verdict?.ok === false && matches([verdict.message, ...verdict.causes].map(({ text }) => text));
  const pairs = expected.split(' ').map((pair) => pair.split('='));
  return pairs.every(([key, value]) => Math.abs(Number(result?.[key]) - Number(JSON.parse(value))) < 0.005);
}

describe.each(['test/cases', 'test/cases/everyday', 'test/cases/rules'])('%s', (folder) => {
  const read = (name) => readFileSync(inProject(`${folder}/${name}`));
  const rows = String(read('answers.tsv'))
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t'));

  test.each(rows)('%s %s gives %s', (name, flags, expected) => {
    const outcome = outcomeOf(read, name, flags, /^(passes|fails)/.test(expected));
    const found = outcome.refusal ?? outcome.verdict?.message.text ?? `cost ${outcome.result.cost}`;
    expect(
      expected.split(' or ').some((one) => agrees(outcome, one)),
      found,
    ).toBe(true);
  });
});
