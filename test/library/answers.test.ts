import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMap, solve } from '../../src/index.ts';
import { inProject } from '../cli/command.ts';

const read = (name) => readFileSync(inProject(`test/cases/${name}`));
const rows = String(read('answers.tsv'))
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));

test.each(rows)('%s %s gives %s', (name, flags, expected) => {
  const options = Object.fromEntries(
    [...flags.matchAll(/--(\w+) (\S+)/g)].map(([, key, value]) => [
      key,
      value.includes(',') ? value.split(',').map(Number) : value,
    ]),
  );
  const answer = () => solve(readMap(read(name), options), options);
  if (expected.startsWith('refused '))
    return expect(answer).toThrow(new RegExp(expected.slice('refused '.length), 'i'));
  const result = answer();
  for (const [key, value] of expected.split(' ').map((pair) => pair.split('=')))
    expect(Number(result[key])).toBeCloseTo(Number(JSON.parse(value)));
});
