import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink } from '../../src/formats/saved/link.ts';
import { fromRecord, toRecord } from '../../src/formats/saved/record.ts';
import { mapOf } from '../../src/generate/generate.ts';
import {
  documentOf,
  generate,
  lossesOf,
  readMap,
  readSource,
  writeDocument,
  writeLink,
  writeMap,
  writePng,
} from '../../src/index.ts';
import { anyRuledMap } from '../grid/reference.ts';
import { errorOf } from './arbitraries.ts';
import { TILED_SAMPLE } from './tiles-sample.ts';

const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), 'utf8');
const dungeon = () => generate('dungeon', { width: 21, height: 21, seed: 'heron' });

test('any tiles and rules survive a file, a link and a record', () => {
  fc.assert(
    fc.property(anyRuledMap, (map) => {
      const document = documentOf(map, '');
      expect(readMap(writeMap(map, 'json'))).toStrictEqual(map);
      expect(readLink(writeLink(document), mapOf).map).toStrictEqual(map);
      expect(fromRecord(structuredClone(toRecord(document))).map).toStrictEqual(map);
    }),
    { seed: 2, numRuns: 150 },
  );
});

test('the frozen samples of version 2 still open', () => {
  const record = JSON.parse(frozen('v2.record.json'));
  expect(readSource(frozen('v2.meiro.json')).document).toEqual(TILED_SAMPLE);
  expect(readLink(frozen('v2.link.txt'), mapOf)).toEqual(TILED_SAMPLE);
  expect(fromRecord({ ...record, cells: Uint16Array.from(record.cells) })).toEqual(TILED_SAMPLE);
  expect(readLink(frozen('v2.recipe-link.txt'), mapOf).map).toEqual(dungeon());
});

test.each([
  [{}, 1],
  [{ rules: { moves: '8', countStart: true, breaks: 0 }, tiles: [] }, 1],
  [{ rules: { moves: 'knight', countStart: false } }, 2],
  [{ rules: { moves: '4', countStart: false, unitSize: 2 } }, 2],
  [{ tiles: [{ at: [1, 0], kind: 'key', label: 'a' }] }, 2],
])('a map with %j is written as version %i', (changes, version) => {
  const document = documentOf({ ...readMap('S.G'), ...changes }, '');
  expect(JSON.parse(writeDocument(document)).meiro).toBe(version);
  expect(writeLink(document).slice(0, 3)).toBe(`v${version}.`);
});

test('a file whose tiles were edited by hand no longer counts as its recipe', () => {
  const file = writeDocument({ ...TILED_SAMPLE, untouched: true });
  expect(readSource(file).document.untouched).toBe(true);
  expect(readSource(file.replace('"to":"R"', '"to":"L"')).document.untouched).toBe(false);
});

test.each([
  ['"turnCost"', '"turncost"', 'formats.badField'],
  ['"breaks":2', '"breaks":-1', 'formats.badField'],
  ['"kind":"key"', '"kind":"coin"', 'formats.badField'],
  ['"label":"a"', '"label":"ab"', 'base.badArgument'],
  ['"at":[1,0]', '"at":[2,0]', 'rules.tileOnWall'],
  ['"at":[1,0]', '"at":[3,0]', 'rules.twoTiles'],
  ['"at":[1,0]', '"at":[5,0]', 'rules.tileOutside'],
])('a file with %s changed to %s is refused', (from, to, code) => {
  expect(errorOf(() => readMap(frozen('v2.meiro.json').replace(from, to))).code).toBe(code);
});

test.each(['maze', 'csv', 'movingai'] as const)('%s names the tiles and each rule that it would lose', (format) => {
  const words = lossesOf(TILED_SAMPLE.map, format)
    .map(({ text }) => text)
    .join(' ');
  for (const lost of ['5 tiles', 'diagonals', 'turn cost of 10', 'facing up', '2 walls', 'every goal'])
    expect(words).toContain(lost);
  const table = { ...readMap('1,2\n3,4'), tiles: [{ at: [1, 0], kind: 'key', label: 'a' }] };
  expect(lossesOf(table, format).map(({ code }) => code)).toContain('saved.losesTiles');
});

test('a picture keeps tiles and rules, whatever their labels', () => {
  const map = { ...dungeon(), rules: TILED_SAMPLE.map.rules };
  map.tiles = map.tiles.map((tile) => (tile.kind === 'portal' ? { ...tile, label: '🌀' } : tile));
  expect(readMap(writePng(map))).toEqual(map);
});
