import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { complete } from '../../src/base/task.ts';
import { GifWriter } from '../../src/formats/pictures/gif.ts';
import { writeDrawnPng, writePng } from '../../src/formats/pictures/png.ts';
import { writeSvg } from '../../src/formats/pictures/svg.ts';
import { readMap } from '../../src/formats/read.ts';
import { generate } from '../../src/generate/generate.ts';
import { WALL } from '../../src/grid/map.ts';
import { errorOf } from './arbitraries.ts';

const maze = generate('prim', { width: 11, height: 9, seed: 'heron' });

/** Opaque pixels, each of the colour that `colourAt` gives as red, green and blue. */
function pixelsOf(width, height, colourAt) {
  const channels = Array.from({ length: width * height }, (_, at) => [...colourAt(at), 255]);
  return { width, height, data: Uint8Array.from(channels.flat()) };
}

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
  expect(readMap(writePng(map))).toEqual(map);
});

test('a picture of weights is not misread as a maze', () => {
  for (const png of [
    writePng(readMap('S9G')),
    writeDrawnPng(
      readMap('S9G'),
      pixelsOf(3, 1, () => [0, 0, 0]),
    ),
  ])
    expect(errorOf(() => readMap(png)).code).toBe('formats.pngNotPlain');
});

test('a picture past the limit is refused from its header, and one with too much data while unpacking', () => {
  const png = Buffer.from(encode({ width: 1000, height: 1000, data: new Uint8Array(1e6), channels: 1 }));
  png.writeUint32BE(900_000, 16);
  expect(errorOf(() => readMap(png)).code).toBe('formats.pngTooLarge');
  png.writeUint32BE(1, 16);
  expect(errorOf(() => readMap(png)).code).toBe('formats.badPng');
});

test('what the page drew of a plain maze reads back, until it is painted over', () => {
  const png = writeDrawnPng(
    maze,
    pixelsOf(40, 30, (at) => [at % 256, 90, 40]),
  );
  expect(readMap(png)).toEqual(maze);
  const other = decode(drawn(5, 5, 0, 3));
  const repainted = encode({
    ...other,
    text: decode(
      writeDrawnPng(
        readMap('S#G'),
        pixelsOf(3, 1, () => [0, 0, 0]),
      ),
    ).text,
  });
  expect(readMap(repainted).cells).toEqual(maze.cells);
});

test('tiles are drawn, and a label stays text in SVG', () => {
  const bare = readMap('S...G');
  const tiles = [
    { at: [1, 0], kind: 'portal', label: '<' },
    { at: [2, 0], kind: 'arrow', to: 'R' },
  ];
  expect(writeSvg({ ...bare, tiles })).toContain('>&#60;</text>');
  expect(decode(writePng({ ...bare, tiles })).data).not.toEqual(decode(writePng(bare)).data);
  expect(readMap(writePng({ ...bare, tiles }))).toEqual({ ...bare, tiles });
});

test("a GIF keeps a frame's commonest colour exact, and an unchanged frame adds little but its palette", () => {
  const frame = () => pixelsOf(100, 100, (at) => (at % 2 ? [12, 34, 57] : [at % 251, at % 241, at % 239]));
  const [one, two] = [1, 2].map((frames) => {
    const gif = new GifWriter();
    for (let count = 0; count < frames; count++) complete(gif.add(frame(), 80));
    return Buffer.from(gif.finish());
  });
  expect([one.toString('latin1', 0, 6), one.readUint16LE(6), ...one.subarray(13, 16)]).toEqual([
    'GIF89a',
    100,
    12,
    34,
    57,
  ]);
  expect(two.length - one.length).toBeLessThan(3 * 256 + 300);
});
