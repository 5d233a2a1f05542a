import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MeiroError } from '../../src/base/error.ts';
import { checkPath } from '../../src/check/check.ts';
import { drawPath } from '../../src/formats/draw-path.ts';
import { writePng } from '../../src/formats/pictures/png.ts';
import { readMap, readSource } from '../../src/formats/read.ts';
import { writeMap } from '../../src/formats/write.ts';
import { solve } from '../../src/search/by-id.ts';
import { errorOf } from './arbitraries.ts';

const CASES = new URL('../cases/', import.meta.url);
const sample = (name) => readFileSync(new URL(name, CASES));
const files = readdirSync(new URL('files/', CASES)).map((name) => `files/${name}`);
const shape = (text, options) => writeMap(readMap(text, options), 'csv', { lossy: true }).trim().replaceAll('\n', '/');

test.each(files.filter((name) => !/short-rows|zero-one/.test(name)))('%s is the clean maze or table', (name) => {
  expect([readMap(sample('core/maze.txt')), readMap(sample('core/table.csv'))]).toContainEqual(readMap(sample(name)));
});

const TABLE = '1,2,3/4,5,6';
const MAZE = '#,#,#,#/#,S,.,#/#,#,G,#';
test.each([
  ['int a[2][3] = {\n  {1, 2, 3}, // top row (0)\n  {4, 5, 6}\n};', TABLE],
  ['grid = [\n  [1, 2, 3],  # top row\n  [4, 5, 6],\n]', TABLE],
  ['np.array([[1., 2., 3.],\n       [4., 5., 6.]])', TABLE],
  ['[[1 2 3]\n [4 5 6]]', TABLE],
  ['A = [1 2 3; 4 5 6]', TABLE],
  ['["123", "456"]', TABLE],
  [',0,1,2\n0,1,2,3\n1,4,5,6', TABLE],
  ['a,b,c\n1,2,3\n4,5,6', TABLE],
  ['A,B,C\n1,2,3\n4,5,6', TABLE],
  ['sep=;\n1,0;2,0;3,0\n4,0;5,0;6,0', TABLE],
  ['Costs (2 by 3)\n\n,1,2,3,,\n,4,5,6,,\n', TABLE],
  ['| a | b | c |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |', TABLE],
  ['+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 | 5 | 6 |\n+---+---+---+', TABLE],
  ['1.0e+00 2.0e+00 3.0e+00\n4.0e+00 5.0e+00 6.0e+00', TABLE],
  ['１、２、３\n４、５、６', TABLE],
  ['2\n3\n1 2 3\n4 5 6', TABLE],
  ['1,\t2,\t3\n4,\t5,\t6', TABLE],
  ['1,2,3\r4,5,6\r', TABLE],
  ['2 2\n1 2\n3 4', '1,2/3,4'],
  ['1 2\n3 4\n5 6', '1,2/3,4/5,6'],
  ['1 2\n3 4', '1,2/3,4'],
  ['# 2x3\n2024-01-05\n1,2,3\n4,5,6', TABLE],
  ['#####\n#S G#\n#####\n\n2\n0 0', '#,#,#,#,#/#,S,.,G,#/#,#,#,#,#'],
  ['2,2\n1,2\n3,4', '2,2/1,2/3,4'],
  ['1,inf\n2,3', '1,#/2,3'],
  ['maze = [\n  "####",\n  "#S #",\n  "##G#",\n]', MAZE],
  ["[['#','#','#','#'],['#','S',' ','#'],['#','#','G','#']]", MAZE],
  ['"####"\n"#S.#"\n"##G#"', MAZE],
  ['####\n    #S #\n    ##G#', MAZE],
  ['\t####\n\t#S #\n\t##G#', MAZE],
  ['XXXX\nXA X\nXXBX', MAZE],
  ['# Maze 1\n####\n#S.#\n##G#\n\nAnswer: 2', MAZE],
  ['迷路\n====\n■■■■\n■Ｓ□■\n■■Ｇ■', MAZE],
  ['# # # #\n# S   #\n# # G #', MAZE],
  ['1\n3 4\n####\n#S.#\n##G#', MAZE],
  ['%%%%\n%Po%\n%%.%', MAZE],
  ['S*G\n\n*', 'S,#,G/.,.,./#,.,.'],
  ['+  +--+\n|     |\n+--+  +', '#,S,#,#,#/#,.,.,.,#/#,#,#,G,#'],
  ['┌┬┐\n│╵│\n└─┘', '#,#,#,#,#/#,S,#,.,#/#,.,#,.,#/#,.,.,G,#/#,#,#,#,#'],
  ['3 4\n2 2\n3 3\n####\n#..#\n##.#', MAZE],
])('reads %j', (text, expected) => expect(shape(text)).toBe(expected));

test.each([
  ['0,1\n0,0', '1', 'S,#/.,G'],
  ['10\n11', '0', 'S,#/.,G'],
  ['3,-1\n4,5', '-1', '3,#/4,5'],
  ['S~\n-G', '~', 'S,#/.,G'],
])('reads %j with walls %s', (text, walls, expected) => expect(shape(text, { walls })).toBe(expected));

test.each([
  ['', 'empty'],
  ['Just some words', 'noMap'],
  ['PK\x03\x04\0\0', 'notText'],
  ['0 1\n1 0\n1 1', 'zeroOrOne'],
  ['1,2,3\n4,5,6\n7,N/A,9', 'unknownCell', 3, 3],
  ['1,abc,3\n4,5,6\n7,8,9', 'unknownCell', 1, 3],
  ['1,2,3\n4,,6\n7,8,9', 'emptyCell', 2, 3],
  ['1;2\n3;1,000', 'ambiguousNumber', 2, 3],
  ['1;2\n3;1,5', 'fraction', 2, 3],
  ['4,5\n1,2,3\n7,8,9\n1,2,3\n1,2,3\n1,2,3', 'headerMismatch', 1, 1],
  ['4 4\n####\n#SG#\n####', 'headerMismatch', 1, 1],
  ['#####\n#S.#\n#..G#', 'ragged', 2, 1],
  ['1 2 3\n4 5 6\n7 8', 'ragged', 3, 1],
  ['1,2\n3,4\n\n5,6,7\n8,9,1', 'severalMaps', 4],
  ['####\n#SG#\n#### <- wall', 'doubtfulLine', 3, 1],
  ['123\n45\n678', 'ragged', 2, 1],
  ['One\n#S.G#\n#####\nTwo\n#...#\n#####', 'severalMaps', 5],
  ['[[1, 2],\n [3, null]]', 'unknownCell', 2, 6],
  [`S${'.'.repeat(4096)}G`, 'tooWide', 1, 1],
  ['.#\n'.repeat(5000), 'tooTall', 4097, 1],
])('refusal %# names its cause and place', (text, code, line, column) => {
  const error = errorOf(() => readMap(text));
  expect([error.code, error.line, error.column]).toEqual([`formats.${code}`, line, column]);
});

test('bad arguments throw typed errors', () => {
  for (const work of [
    () => readMap(undefined),
    () => readMap([[1]]),
    () => writeMap('S.G'),
    () => writePng(null),
    () => drawPath(readSource('S.G'), [[9, 9]]),
    () => readMap('1', { walls: 1 }),
  ]) {
    expect(errorOf(work).code).toBe('base.badArgument');
  }
});

describe('drawing a path', () => {
  test.each(files.filter((name) => !name.includes('zero-one')))('on %s gives an answer that passes', (name) => {
    const source = readSource(sample(name));
    expect(checkPath(source.map, drawPath(source, solve(source.map).path)).message.code).toBe('check.cheapest');
  });

  test.each([
    ['Title\r\n#S..G#\r\n', 'Title\r\n#S$$G#\r\n'],
    ['S*G\n *\n\n**', 'S*G\n$*$\n$$$\n**'],
    ['S,#,G\n,#\n,,', 'S,#,G\n$,#,$\n$,$,$'],
    ['%%%%%\n%PG.%\n%%%%%', '%%%%%\n%P$.%\n%%%%%'],
    ['S..G\n$$$$', 'S$$G\n....'],
    ['+---+---+\n| S   G |\n+---+---+', '+---+---+\n| S $ G |\n+---+---+'],
    ['10,99\n11,12', ' $,99\n $, $'],
  ])('on %j changes only its cells', (text, expected) => {
    const source = readSource(text);
    expect(drawPath(source, solve(source.map).path)).toBe(expected);
  });
});

test('a mutated file gives a map or a typed error, as a map and as an answer', () => {
  const maze = readMap(sample('core/maze.txt'));
  const seeds = [
    ...files.map(sample),
    writePng(readMap('S#\n.G')),
    ...[
      writeMap(maze, 'json'),
      writeMap(maze, 'movingai', { lossy: true }),
      '+--+--+\n|S   G|\n+--+--+',
      '┌─┬─┐\n│ ╵ │\n└───┘',
      '(1, 1) (1, 2)',
      'DDRR',
    ].map((text) => Buffer.from(text)),
  ];
  const insert = fc.oneof(
    fc.constantFrom(...'\n\r\t ,;|"\'[]{}#$SG09-+.é█').map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(9999), fc.constantFrom(0, 0, 1, 2, 30, 999), insert), {
    minLength: 1,
    maxLength: 4,
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...seeds), edits, (seed, changes) => {
      let bytes = seed;
      for (const [place, cut, added] of changes) {
        const at = place % (bytes.length + 1);
        bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
      }
      const asMap = () => {
        const source = readSource(bytes);
        expect(source.map.cells.length).toBe(source.map.width * source.map.height);
        drawPath(source, solve(source.map).path);
      };
      for (const work of [asMap, () => checkPath(maze, bytes)]) {
        try {
          work();
          outcomes.add('read');
        } catch (error) {
          if (!(error instanceof MeiroError)) throw error;
          outcomes.add(error.code);
        }
      }
    }),
    { seed: 11, numRuns: 1500 },
  );
  expect(outcomes).toContain('read');
  expect(outcomes.size).toBeGreaterThan(10);
});

test.each([
  ',west,east\n1,5,7\n2,9,3\n',
  '"";"west";"east"\r\n"1";5;7\r\n"2";9;3\r\n',
  '   west  east\n0     5     7\n1     9     3\n',
])('the index column under worded headings is no part of the map: %j', (text) => {
  expect([...readMap(text).cells]).toEqual([5, 7, 9, 3]);
});

test('a first column that counts up under a plain title is data', () => {
  expect([...readMap('My map\n1 5 7\n2 9 3\n').cells]).toEqual([1, 5, 7, 2, 9, 3]);
});
