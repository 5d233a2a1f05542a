import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const FLAG = /(?<![-\w+])--[a-z]/;

/** Every sentence of a table, and the source of every function that makes one. */
function sentencesOf(value) {
  return value && typeof value === 'object' ? Object.values(value).flatMap(sentencesOf) : [String(value)];
}

test('no message or word of the page names a command-line flag', async () => {
  const files = readdirSync('src', { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /messages\.ts$|^ui\/translations\/.*\.ts$/.test(file) && !file.startsWith('cli/'));
  const tables = await Promise.all(files.map((file) => import(/* @vite-ignore */ `../../src/${file}`)));
  const sentences = tables.flatMap(sentencesOf);
  expect(sentences.length).toBeGreaterThan(500);
  expect(sentences.filter((sentence) => FLAG.test(sentence))).toEqual([]);
});
