import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { inspectSource, readMap } from '../../src/formats/read.ts';
import { writeMap } from '../../src/formats/write.ts';
import { errorOf } from './arbitraries.ts';

/** Tile 2 blocks. Two of them are flipped. */
const IDS = [1, 0x80000002, 1, 1, 0x60000002, 1, 1, 0, 1];
const EXPECTED = 'S#.\n.#.\n..G\n';
const bytes = Buffer.from(Uint32Array.from(IDS).buffer);
/** A frame of one block that is stored as it is. */
const zstd = (data) =>
  Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, data.length, (data.length * 8 + 1) & 255, data.length >> 5, 0, ...data]);
const PACKED = Object.entries({ '': bytes, zlib: deflateSync(bytes), gzip: gzipSync(bytes), zstd: zstd(bytes) });

const layer = (data, name = 'ground') => `<layer name="${name}" width="3" height="3">${data}</layer>`;
const CSV = `<data encoding="csv">\n${IDS}\n</data>`;
const tmx = (inside, orientation = 'orthogonal') =>
  `<?xml version="1.0"?>\n<map orientation="${orientation}" tilewidth="8" tileheight="8">${inside}</map>`;
const tmj = (fields, more = {}) =>
  JSON.stringify({
    tilewidth: 8,
    tileheight: 8,
    layers: [{ name: 'ground', width: 3, height: 3, ...fields }],
    ...more,
  });
const tileset = (name, value) =>
  `<tileset firstgid="1"><tile id="1"><properties><property name="${name}" value="${value}"/></properties></tile></tileset>`;
const read = (text, options) => writeMap(readMap(text, options));

test.each([
  tmx(layer(CSV)),
  tmx(`<group>${layer(`<data>${IDS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`)}</group>`),
  tmx(
    layer(
      `<data encoding="csv"><chunk x="-3" y="0" width="3" height="1">${IDS.slice(0, 3)}</chunk><chunk x="-3" y="1" width="3" height="2">${IDS.slice(3)}</chunk></data>`,
    ),
  ),
  tmj({ data: IDS }),
  ...PACKED.flatMap(([compression, data]) => [
    tmx(layer(`<data encoding="base64" compression="${compression}">\n ${data.toString('base64')}\n</data>`)),
    tmj({ encoding: 'base64', compression, data: data.toString('base64') }),
  ]),
])('spelling %# of a layer gives the same map, once the walls are named', (text) => {
  expect(errorOf(() => readMap(text)).code).toBe('formats.tileNumbers');
  expect(read(text, { walls: '2' })).toBe(EXPECTED);
  expect(read(text, { legend: { 2: 'wall' } })).toBe(EXPECTED);
});

test('a property of an embedded tileset says which tiles block', () => {
  const tilesets = [{ firstgid: 1, tiles: [{ id: 1, properties: [{ name: 'solid', value: true }] }] }];
  expect(read(tmj({ data: IDS }, { tilesets }))).toBe(EXPECTED);
  expect(read(tmx(tileset('collides', true) + layer(CSV)))).toBe(EXPECTED);
  expect(read(tmx(tileset('walkable', false) + layer(CSV)))).toBe(EXPECTED);
  expect(read(tmx(tileset('rock', true) + layer(CSV)), { walls: 'rock' })).toBe(EXPECTED);
  expect(read(tmx(tileset('collides', true) + layer(CSV)), { legend: { 2: 4 } })).toBe(EXPECTED.replaceAll('#', '4'));
});

test('one of several layers is chosen by name or place', () => {
  const text = tmx(layer(`<data encoding="csv">${Array(9).fill(70000)}</data>`) + layer(CSV, 'rocks'));
  expect(inspectSource(text)).toMatchObject({
    layers: ['ground', 'rocks'],
    refusal: { reason: { code: 'formats.severalLayers' } },
  });
  for (const choice of ['rocks', 2, '2']) expect(read(text, { layer: choice, walls: '2' })).toBe(EXPECTED);
  expect(read(text, { layer: 1, legend: { 70000: 'floor' } })).toBe('S..\n...\n..G\n');
});

test('objects place the start and goal', () => {
  const objects =
    '<objectgroup><object name="Start" x="17" y="1"/><object type="goal" gid="1" x="0" y="8" width="8" height="8"/></objectgroup>';
  expect(read(tmx(layer(CSV) + objects), { walls: '2' })).toBe('G#S\n.#.\n...\n');
});

test.each([
  [tmx(layer(CSV)).slice(0, -20), 'formats.badTiled'],
  [tmj({ data: IDS.slice(1) }), 'formats.badTiled'],
  [
    tmj({ encoding: 'base64', compression: 'zlib', data: deflateSync(Buffer.alloc(1e6)).toString('base64') }),
    'formats.badTiled',
  ],
  [tmj({ data: IDS, width: 90000 }), 'grid.badSize'],
  [tmx(layer(CSV), 'hexagonal'), 'formats.notSquareTiles'],
  [tmx(''), 'formats.noLayers'],
])('damaged or unsuitable map %# is refused', (text, code) => {
  expect(errorOf(() => readMap(text, { walls: '2' })).code).toBe(code);
});
