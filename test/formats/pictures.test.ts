import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { complete } from '../../src/base/task.ts';
import { writeGif } from '../../src/formats/pictures/gif.ts';
import { writePng } from '../../src/formats/pictures/png.ts';
import { writeSvg } from '../../src/formats/pictures/svg.ts';
import { readMap } from '../../src/formats/read.ts';
import { generate } from '../../src/generate/generate.ts';
import { createMap, WALL } from '../../src/grid/map.ts';
import { DARK_PALETTE, LIGHT_PALETTE } from '../../src/paint/palette.ts';
import { errorOf } from './arbitraries.ts';

const maze = generate('prim', { width: 11, height: 9, seed: 'heron' });
const row = readMap('S..G');
const search = { markOf: () => 3, costOf: (cell) => cell, current: -1, route: [3, 2, 1, 0], drawn: 4 };

/** The maze in black on white paper, with walls and rooms of the given widths. */
function drawn(wall, room, margin, channels) {
  const tiles = (count) => [
    ...Array(margin).fill(-1),
    ...Array.from({ length: count }, (_, tile) => Array(tile % 2 ? room : wall).fill(tile)).flat(),
    ...Array(margin).fill(-1),
  ];
  const [columns, rows] = [tiles(maze.width), tiles(maze.height)];
  const greys = rows.flatMap((y) =>
    columns.map((x) => (x >= 0 && y >= 0 && maze.cells[y * maze.width + x] === WALL ? 0 : 255)),
  );
  const data = Uint8Array.from(
    greys.flatMap((grey) => (channels === 4 ? [0, 0, 0, 255 - grey] : Array(channels).fill(grey))),
  );
  return encode({ width: columns.length, height: rows.length, data, channels });
}

test.each([
  [1, 1, 0, 1],
  [5, 5, 3, 3],
  [2, 14, 0, 4],
  [1, 6, 7, 1],
])('walls of %i and rooms of %i pixels read as tiles', (...sizes) => {
  expect(readMap(drawn(...sizes)).cells).toEqual(maze.cells);
});

test.each([9, 121, 301, 901])('a PNG of a plain maze %i wide reads back', (width) => {
  const map = generate('backtracker', { width, height: 9, seed: 1 });
  for (const palette of [LIGHT_PALETTE, DARK_PALETTE])
    expect(readMap(writePng(map, { palette, title: 'Maze' }))).toEqual(map);
});

test('a picture of weights or of a search is not misread as a maze', () => {
  for (const png of [writePng(readMap('S9G')), writePng(row, { search })])
    expect(errorOf(() => readMap(png)).code).toBe('formats.pngNotPlain');
});

test('a picture past the limit is refused from its header, and one with too much data while unpacking', () => {
  const png = Buffer.from(encode({ width: 1000, height: 1000, data: new Uint8Array(1e6), channels: 1 }));
  png.writeUint32BE(900_000, 16);
  expect(errorOf(() => readMap(png)).code).toBe('formats.pngTooLarge');
  png.writeUint32BE(1, 16);
  expect(errorOf(() => readMap(png)).code).toBe('formats.badPng');
});

test('the path is drawn in its colour, and stays thick on a wide map', () => {
  const { data, palette } = decode(
    writePng(
      { ...createMap(3000, 3), start: [0, 0] },
      { search: { ...search, route: Array.from({ length: 3000 }, (_, x) => x), drawn: 3000 } },
    ),
  );
  const red = palette.findIndex((colour) => `#${Buffer.from(colour).toString('hex')}` === LIGHT_PALETTE.path);
  expect(data.filter((index) => index === red).length).toBeGreaterThan(3000 * 5);
});

test('a title stays text in SVG', () => {
  const svg = writeSvg(row, { search, title: '<script>&' });
  expect(svg).toContain('&#60;script&#62;&#38;');
  expect(svg).toContain(`stroke="${LIGHT_PALETTE.path}"`);
});

test('a GIF shows each frame once, with its panes side by side', () => {
  const [shown, shares] = [[], []];
  const panes = [
    { picture: search, title: 'A' },
    { picture: search, title: 'B' },
  ];
  const gif = Buffer.from(
    complete(
      writeGif(row, panes, 4, (frame) => shown.push(frame)),
      (share) => shares.push(share),
    ),
  );
  expect([shown, shares]).toEqual([
    [0, 1, 2, 3],
    [0.25, 0.5, 0.75, 1],
  ]);
  expect([gif.toString('latin1', 0, 6), gif.readUint16LE(6)]).toEqual(['GIF89a', 2 * (4 * 48 + 24)]);
});
