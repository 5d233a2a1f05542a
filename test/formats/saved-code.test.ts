import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLink } from '../../src/formats/saved/link.ts';
import { fromRecord, toRecord } from '../../src/formats/saved/record.ts';
import { documentOf, readMap, readSource, writeDocument, writeLink } from '../../src/index.ts';

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), 'utf8');

const SAMPLE = {
  name: 'Mine',
  map: readMap('S3\n#G'),
  recipe: { generator: 'marsh', seed: 'heron', settings: {} },
  untouched: false,
  panes: [{ algorithm: 'own' }, { algorithm: 'dijkstra' }],
  selected: 0,
  speed: 30,
  position: 0,
  code: '// 探索 "meiro": </script>\nfunction search(problem) {\n\treturn null;\n}\n',
};

test('code comes back from a file, a link and a record', () => {
  expect(readSource(writeDocument(SAMPLE)).document).toEqual(SAMPLE);
  expect(readLink(writeLink(SAMPLE))).toEqual(SAMPLE);
  expect(fromRecord(toRecord(SAMPLE))).toEqual(SAMPLE);
});

test('the frozen samples with code still open', () => {
  expect(readSource(frozen('v2.code.meiro.json')).document).toEqual(SAMPLE);
  expect(readLink(frozen('v2.code-link.txt'))).toEqual(SAMPLE);
});

test('only work with code needs the newer version, which an older reader refuses rather than lose it', () => {
  expect([writeLink(documentOf(SAMPLE.map)), writeLink(SAMPLE)].map((link) => link.slice(0, 2))).toEqual(['v1', 'v2']);
});
