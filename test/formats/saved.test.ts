import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { readSource } from '../../src/formats/read.ts';
import { checksum } from '../../src/formats/saved/checksum.ts';
import { readLink, writeLink } from '../../src/formats/saved/link.ts';
import { fromRecord, toRecord } from '../../src/formats/saved/record.ts';
import { writeDocument } from '../../src/formats/write.ts';
import { generate, mapOf } from '../../src/generate/generate.ts';
import { documentOf } from '../../src/grid/document.ts';
import { createMap, WALL } from '../../src/grid/map.ts';
import { anyDocument, errorOf, SEEDED } from './arbitraries.ts';

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), 'utf8');
const SAMPLE = {
  name: '沼 "one"',
  map: {
    width: 14,
    height: 2,
    cells: Uint16Array.of(1, WALL, 0, 65534, 12, ...Array(23).fill(1)),
    start: [0, 0],
    goals: [
      [13, 1],
      [2, 0],
    ],
    rules: { moves: '8-cut', countStart: true },
  },
  recipe: { generator: 'prim', seed: 'heron', settings: { braid: 0.25 } },
  untouched: false,
  panes: [{ algorithm: null }, { algorithm: 'astar', heuristic: 'octile', weight: 1.5, order: 'ULDR', flood: true }],
  speed: 40,
  selected: 0,
  position: 7,
};

test('any document survives a file, a link and a record', () => {
  fc.assert(
    fc.property(anyDocument, (document) => {
      expect(readSource(new TextEncoder().encode(writeDocument(document))).document).toEqual(document);
      expect(readLink(writeLink(document), () => document.map)).toEqual(document);
      expect(fromRecord(structuredClone(toRecord(document)))).toEqual(document);
    }),
    SEEDED,
  );
});

test('the frozen samples of version 1 still open', () => {
  const record = JSON.parse(frozen('v1.record.json'));
  expect(readSource(frozen('v1.meiro.json')).document).toEqual(SAMPLE);
  expect(readLink(frozen('v1.link.txt'), mapOf)).toEqual(SAMPLE);
  expect(fromRecord({ ...record, cells: Uint16Array.from(record.cells) })).toEqual(SAMPLE);
  expect(readLink(frozen('v1.recipe-link.txt'), mapOf).map).toEqual(
    generate('prim', { width: 21, height: 11, seed: 'heron', braid: 0.25 }),
  );
});

test('a newer version is refused by name', () => {
  expect(() => readSource('{"meiro": 3}')).toThrow('version 3');
  expect(() => readLink('v3.anything', mapOf)).toThrow('version 3');
  expect(() => fromRecord({ meiro: 3 })).toThrow('version 3');
});

test.each([
  null,
  'text',
  {},
  { ...toRecord(SAMPLE), cells: [] },
  { ...toRecord(SAMPLE), start: [14, 0] },
  { ...toRecord(SAMPLE), panes: [] },
])('damaged record %# is refused', (record) => expect(errorOf(() => fromRecord(record)).code).toBe('formats.badField'));

test('a file may be pasted with a fence around it', () => {
  expect(readSource(`~~~json\n${writeDocument(SAMPLE)}~~~`).document).toEqual(SAMPLE);
});

test('a file edited by hand no longer counts as its recipe', () => {
  const edited = writeDocument({ ...SAMPLE, untouched: true }).replace('65534', '7');
  expect(readSource(edited).document.untouched).toBe(false);
});

test('every cut or altered link is refused', () => {
  const link = writeLink(SAMPLE);
  for (let at = 3; at < link.length; at++) {
    const altered = link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1);
    for (const bad of [link.slice(0, at), altered])
      expect(errorOf(() => readLink(bad, mapOf)).code).toBe('formats.linkDamaged');
  }
});

test('a link survives escaping, wrapping and the punctuation after it', () => {
  const link = writeLink(SAMPLE);
  for (const mangled of [
    `#${link}).`,
    link.replaceAll('.', '%2E'),
    link.replace(/.{40}/g, '$&\r\n> '),
    link.replace(/[_.-]/g, '\\$&'),
  ]) {
    expect(readLink(mangled, mapOf)).toEqual(SAMPLE);
  }
});

test('a link that unpacks past the limit is refused', () => {
  const payload = Buffer.from(deflateSync(new Uint8Array(8e6).fill(10))).toString('base64url');
  expect(errorOf(() => readLink(`v1.${payload}.${checksum(payload)}`, mapOf)).code).toBe('formats.linkDamaged');
});

test('a large plain map fits in a link, and a large noisy one asks for a file', () => {
  const plain = documentOf(createMap(2048, 2048), '');
  expect(writeLink(plain).length).toBeLessThan(400);
  const noisy = documentOf(generate('shuffle', { width: 300, height: 300, seed: 1 }), '');
  expect(errorOf(() => writeLink(noisy)).code).toBe('formats.linkTooLong');
});
