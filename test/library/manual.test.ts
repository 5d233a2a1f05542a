import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { inProject } from '../cli/command.ts';

const manual = ['library', 'games'].map((page) => readFileSync(inProject(`docs/${page}.md`), 'utf8')).join('');
const examples = [...(manual + readFileSync(inProject('README.md'), 'utf8')).matchAll(/```js\n(.*?)```/gs)].map(
  ([, code]) => code,
);

test.each(examples)('example %# runs on the built package', (input) => {
  const { stderr, status } = spawnSync(process.execPath, ['--input-type=module'], {
    input,
    cwd: inProject(''),
    encoding: 'utf8',
  });
  expect([stderr, status]).toEqual(['', 0]);
});

test('the manual names every export', () => {
  expect(Object.keys(library).filter((name) => !manual.includes(name))).toEqual([]);
});
