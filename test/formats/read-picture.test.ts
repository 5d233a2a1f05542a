import { encode as encodeJpeg } from 'jpeg-js';
import { expect, test } from 'vitest';
import { adviceFor } from '../../src/cli/advice.ts';
import { inspectSource, readMap, readSource } from '../../src/formats/read.ts';
import { generate } from '../../src/generate/generate.ts';
import { WALL } from '../../src/grid/map.ts';
import { solve } from '../../src/index.ts';
import { errorOf } from './arbitraries.ts';
import { BLACK, drawnMaze, GREEN, RED, sheetOf, WHITE } from './draw-maze.ts';

const ROWS = ['#.#######', '#...#...#', '###.#.#.#', '#.....#.#', '#.#####.#', '#...#...#', '#######.#'];

function blocks(rows, side, margin = 0, colours = {}) {
  const sheet = sheetOf(rows[0].length * side + 2 * margin, rows.length * side + 2 * margin, WHITE);
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of [...row].entries()) {
      sheet.rect(margin + x * side, margin + y * side, side, side, { '#': BLACK, ...colours }[cell] ?? WHITE);
    }
  }
  return sheet;
}

const rowsOf = ({ width, cells }) =>
  Array.from(cells, (cell) => (cell === WALL ? '#' : '.'))
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'));
const codesOf = ({ notes }) => notes.map(({ code }) => code.replace('formats.', ''));

test('a maze drawn in any way reads as itself, is asked about or says that no grid was found', () => {
  // Floor that could pass for walls, an outer wall for a frame, walls for marks, and grids that hide in finer ones.
  const hard = [
    908, 1130, 1462, 2873, 6381, 21313, 21370, 21405, 22043, 22323, 23786, 30715, 30718, 30999, 31060, 31437, 34778,
    35902, 36572, 51871, 52143, 53287, 61780, 62121,
  ];
  const seeds = [...Array(150).keys(), ...hard];
  const read = seeds.filter((seed) => {
    const { map, ends, style, file } = drawnMaze(seed);
    const source = inspectSource(file);
    if (['formats.eitherColour', 'formats.hiddenLine'].includes(source.refusal?.reason.code)) return false;
    if (codesOf(source).some((code) => code.startsWith('noGrid'))) return false;
    const about = JSON.stringify({ seed, ...style });
    expect(rowsOf(source.map), about).toEqual(rowsOf(map));
    expect([source.map.start, ...source.map.goals].sort(), about).toEqual(ends.sort());
    return true;
  });
  expect(read.length).toBeGreaterThanOrEqual(0.95 * seeds.length);
});

test.each(['scatter', 'caves', 'rooms'])('a map from %s keeps every cell, at any whole scale', (generator) => {
  for (let seed = 0; seed < 12; seed++) {
    const rows = rowsOf(generate(generator, { width: 40, height: 31, seed }));
    expect(rowsOf(readMap(blocks(rows, [1, 2, 5][seed % 3]))), `seed ${seed}`).toEqual(rows);
  }
});

test('each guess is a note', () => {
  const source = readSource(blocks(ROWS, 6, 20, { '#': [0, 120, 60] }));
  expect([source.format, ...codesOf(source)]).toEqual([
    'pixels',
    'usedPart',
    'usedColours',
    'usedScale',
    'usedOpenings',
  ]);
});

test('green starts and red ends, whatever route is drawn between them', () => {
  const rows = ['#######', '#R**#.#', '###*#.#', '#..**G#', '#######'];
  const { start, goals } = readMap(blocks(rows, 8, 0, { G: GREEN, R: RED, '*': [60, 60, 255] }));
  expect([start, goals]).toEqual([[5, 3], [[1, 1]]]);
});

test('a side that is cropped open is not a gap', () => {
  const rows = ROWS.map((row) => row.slice(0, -1));
  const map = readMap(blocks(rows, 7, 15));
  expect([rowsOf(map), map.start, map.goals]).toEqual([rows, [1, 0], [[7, 6]]]);
});

test('grey blocks are walls, though black lines are ruled round every cell', () => {
  const sheet = blocks(ROWS, 16, 0, { '#': [128, 128, 128] });
  for (let at = 0; at < sheet.width; at += 16) {
    sheet.rect(at, 0, 1, sheet.height, BLACK);
    sheet.rect(0, at, sheet.width, 1, BLACK);
  }
  expect(rowsOf(readMap(sheet))).toEqual(ROWS);
});

test('a margin in a third shade is left out', () => {
  const sheet = blocks(ROWS, 8, 20);
  for (const x of [0, sheet.width - 20]) sheet.rect(x, 0, 20, sheet.height, [128, 128, 128]);
  for (const y of [0, sheet.height - 20]) sheet.rect(0, y, sheet.width, 20, [128, 128, 128]);
  expect(rowsOf(readMap(sheet))).toEqual(ROWS);
});

test('an arrow that points into the entrance is not part of the maze', () => {
  const sheet = blocks(ROWS, 10, 30);
  sheet.rect(44, 10, 2, 21, BLACK);
  expect(rowsOf(readMap(sheet))).toEqual(ROWS);
});

test('a narrow door in a long wall is not lost to a coarser grid', () => {
  const rows = Array.from({ length: 33 }, (_, y) =>
    Array.from({ length: 33 }, (_, x) => ((x % 8 && y % 8) || (x === 8 && y === 3) ? '.' : '#')).join(''),
  );
  expect(rowsOf(readMap(blocks(rows, 1)))).toEqual(rows);
});

test('a round maze is read pixel by pixel, with no way round the outside', () => {
  const sheet = sheetOf(140, 140, WHITE);
  // The outer ring opens at two places close together, with a wall between them, so the way leads right round.
  for (let degrees = 0; degrees < 360; degrees += 0.5) {
    const dot = (radius) =>
      sheet.rect(69 + radius * Math.cos(degrees / 57.3), 69 + radius * Math.sin(degrees / 57.3), 3, 3, BLACK);
    if (Math.abs(Math.abs(degrees - 180) - 25) > 6) dot(55);
    dot(35);
  }
  sheet.rect(14, 69, 22, 3, BLACK);
  const source = readSource(sheet);
  expect(codesOf(source)).toContain('noGridInside');
  expect(solve(source.map).steps).toBeGreaterThan(200);
});

test('the walls can be named', () => {
  const inverse = ROWS.map((row) => row.replace(/./g, (cell) => (cell === '#' ? '.' : '#')));
  expect(rowsOf(readMap(blocks(inverse, 3), { walls: 'white' }))).toEqual(ROWS);
  const open = ['..#..', '#....', '...##'];
  expect(rowsOf(readMap(blocks(open, 3), { walls: 'black' }))).toEqual(open);
  expect(rowsOf(readMap(blocks(open, 3), { walls: 'white' }))).toEqual(['##.##', '.####', '###..']);
});

test('light obstacles on dark ground are asked about, with the flag that settles it', () => {
  const rows = rowsOf(generate('scatter', { width: 30, height: 20, seed: 1, density: 0.25 }));
  const sheet = blocks(rows, 4, 0, { '#': WHITE, '.': BLACK });
  const error = errorOf(() => readMap(sheet));
  expect([error.code, error.findings.picture.walls]).toEqual(['formats.eitherColour', null]);
  expect(adviceFor(error).join()).toContain('--walls white');
  expect(rowsOf(readMap(sheet, { walls: 'white' }))).toEqual(rows);
});

test('one odd patch among the tiles of a route is no goal', () => {
  const rows = ['#.#####', '#*.*.*#', '#.....#', '#*..R.#', '#######'];
  expect(readMap(blocks(rows, 8, 0, { R: RED, '*': [60, 60, 255] })).goals).toEqual([]);
});

test('a JPEG is turned upright as its EXIF data says', () => {
  const mirrored = (rows) => rows.map((row) => [...row].reverse().join(''));
  const flipped = (rows) => rows.toReversed();
  const turned = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  const four = (rows) => [rows, mirrored(rows), flipped(mirrored(rows)), flipped(rows)];
  for (const [at, upright] of [...four(ROWS), ...four(turned(ROWS))].entries()) {
    const tiff =
      at % 2
        ? `4d4d002a0000000800010112000300000001000${at + 1}0000`
        : `49492a0008000000010012010300010000000${at + 1}000000`;
    const { data } = encodeJpeg({ ...blocks(ROWS, 8), exifBuffer: Buffer.from(`00${tiff}`, 'hex') }, 90);
    expect(rowsOf(readMap(data)), `orientation ${at + 1}`).toEqual(upright);
  }
});

test('a picture of many shades is refused', () => {
  const sheet = sheetOf(256, 64, WHITE);
  for (let x = 0; x < 256; x++) sheet.rect(x, 0, 1, 64, [x, x, x]);
  expect(errorOf(() => readMap(sheet)).code).toBe('formats.notTwoColours');
});

test('a JPEG is refused if it is cut short, and from its header if it is too large', () => {
  const { data } = encodeJpeg(blocks(ROWS, 8), 80);
  expect(errorOf(() => readMap(data.subarray(0, -200))).code).toBe('formats.badJpeg');
  data.writeUint32BE(0x70007000, data.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  expect(errorOf(() => readMap(data)).code).toBe('formats.jpegTooLarge');
});

test.each([
  ['GIF', 'GIF89a\x01\0'],
  ['WebP', 'RIFF\n\0\0\0WEBPVP8 '],
  ['BMP', 'BM:\0\0\0\0\0\0\0'],
  ['TIFF', 'II*\0'],
  ['SVG', '<?xml version="1.0"?>\n<svg width="1">'],
])('%s is refused by name', (format, head) => {
  expect(errorOf(() => readMap(Buffer.from(head, 'latin1'))).message).toContain(`${format} picture`);
});

test('bad pixels are refused', () => {
  expect(errorOf(() => readMap({ width: 2, height: 2, data: new Uint8Array(4) })).code).toBe('base.badArgument');
});

test('a drawing with no grid is not cut down to a room that looks like an outer wall', () => {
  const sheet = sheetOf(140, 90, WHITE);
  const ring = (x, y, side) => {
    for (const at of [0, side]) {
      sheet.rect(x + at, y, 1, side + 1, BLACK);
      sheet.rect(x, y + at, side + 1, 1, BLACK);
    }
  };
  ring(5, 10, 70);
  ring(18, 21, 37);
  // A slanting wall fits no grid, and a corridor leads away from the room.
  for (let x = 20; x < 50; x++) sheet.rect(x, x + 3, 3, 1, BLACK);
  for (let x = 76; x < 135; x++) for (const y of [30, 47]) sheet.rect(x, y + (x - 76) / 4, 1, 2, BLACK);
  expect(readMap(sheet, { walls: 'black' }).width).toBeGreaterThanOrEqual(130);
});
