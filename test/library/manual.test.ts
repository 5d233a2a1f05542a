import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import * as core from '../../src/core.ts';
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
  const named = new Set(manual.match(/\w+/g));
  expect(Object.keys({ ...library, ...core }).filter((name) => !named.has(name))).toEqual([]);
});

const PAGES = readdirSync(inProject('docs')).map((name) => `docs/${name}`);
const read = (page) => readFileSync(inProject(page), 'utf8');

/** A page's headings, as the fragments that link to them. */
function anchorsOf(page) {
  return [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test.each(['README.md', 'README.ja.md', 'CHANGELOG.md', ...PAGES])('the links in %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? posix.join(posix.dirname(page), file) : page;
    return !existsSync(inProject(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README lists every page', () => {
  expect(PAGES.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('the changelog begins with this version', () => {
  expect(/^## (.*)/m.exec(read('CHANGELOG.md'))[1]).toBe(JSON.parse(read('package.json')).version);
});
