import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { adviceFor } from '../../src/cli/advice.ts';
import { readOptionsOf } from '../../src/cli/options.ts';
import { drawPath } from '../../src/formats/draw-path.ts';
import { inspectSource, readMap, readSource } from '../../src/formats/read.ts';
import { readScenarios } from '../../src/formats/scenarios.ts';
import { cutAnswerGrid } from '../../src/formats/text/answer-grid.ts';
import { writeMap } from '../../src/formats/write.ts';
import { solve } from '../../src/search/by-id.ts';
import { errorOf } from './arbitraries.ts';

const shape = (text, options) => writeMap(readMap(text, options), 'csv', { lossy: true }).trim().replaceAll('\n', '/');
const codesOf = (text, options) => readSource(text, options).notes.map(({ code }) => code.replace('formats.', ''));

test.each([
  ['@~\n#T', { legend: { '@': 'start', '~': 5, T: 'goal' } }, 'S,5/#,G'],
  ['Sab\n#cd', { legend: { 'a-c': 3, d: 'goal' } }, 'S,3,3/#,3,G'],
  ['S#G', { legend: { '#': 'floor' } }, 'S,.,G'],
  ['SAB\n..G', { legend: { AB: 'wall' } }, 'S,#,#/.,.,G'],
  ['10,11,12\n13,10,10', { legend: { '11,12': 'wall', 10: 'floor', 13: 4 } }, 'S,#,#/4,1,G'],
  ['grass,rock\ngrass,grass', { legend: { grass: 'floor', rock: 'wall' } }, 'S,#/.,G'],
  ['🐭🌲\n⬜️🧀', { legend: { '🐭': 'start', '🌲': 'wall', '🧀': 'goal' } }, 'S,#/.,G'],
  ['type octile\nheight 1\nwidth 3\nmap\n.WT', { legend: { W: 4 } }, '.,4,#'],
  ['Name,c1,c2\nA,2,3\nB,5,6', {}, '2,3/5,6'],
  [',A,B\nA,2,3\nB,5,6', {}, '2,3/5,6'],
  ['#####\n#S#G#\n\n#####', {}, '#,#,#,#,#/#,S,#,G,#/#,#,#,#,#'],
  [' _ _\n|S|G|', {}, '#,#,#,#,#/#,S,#,G,#/#,#,#,#,#'],
  ['weights\n0100101', {}, 'weights/0,1,0,0,1,0,1'],
  ['Weights\n0,1\n1,0', {}, 'weights/0,1/1,0'],
  ['First\nS.G\nSecond\nS#\n.G', { case: 2 }, 'S,#/.,G'],
  ['2\n\n1 3\nS.G\n\n2 2\nS#\n.G\n0 0', { case: 2 }, 'S,#/.,G'],
  ['S.\n.G\n\nS#\n.G', { case: 2 }, 'S,#/.,G'],
  ['a = [[2, 3, 4]]\nb = [[5, 6, 7]]', { case: 2 }, '5,6,7'],
  ['dirs = [(0, 1), (1, 0)]\ng = [[5, 6, 7]]', {}, '5,6,7'],
  ['int[][] g = { new int[]{2, 3, 4}, new int[]{5, 6, 7} };', {}, '2,3,4/5,6,7'],
  ['\x1b[2J\n\x1b[1mA maze\x1b[0m\nS.#\n..G', {}, 'S,.,#/.,.,G'],
  ['Level 1 [draft\nS.#\n..G', {}, 'S,.,#/.,.,G'],
  ['Too hard :(\n2,3\n4,5', {}, '2,3/4,5'],
  ['x xx \nS x  \nx    \n  xF ', {}, '#,.,#,#,./S,.,#,.,./#,.,.,.,./.,.,#,G,.'],
  ['+--+--+\n|1  G |\n+--+--+', { legend: { 1: 'start' } }, '#,#,#,#,#/#,S,.,G,#/#,#,#,#,#'],
  ['[2, 3, 4]\n[5, 6, 7]', {}, '2,3,4/5,6,7'],
  ['+---+\n|S.#|\n|..G|\n+---+', {}, '#,#,#,#,#/#,S,.,#,#/#,.,.,G,#/#,#,#,#,#'],
  ['  012\n0 S.#\n1 ...\n2 #.G', {}, 'S,.,#/.,.,./#,.,G'],
  ['██████████\n██S   G ██\n██████████', {}, '#,#,#,#,#/#,S,.,G,#/#,#,#,#,#'],
  ['3 4\n1 1\n1 2\n####\n#..#\n####', {}, '#,#,#,#/#,S,G,#/#,#,#,#'],
])('reads %j with %j', (text, options, expected) => expect(shape(text, options)).toBe(expected));

test('a symbol may have a weight and a marker, and keeps its place under a drawn path', () => {
  const source = readSource('@.T', { legend: { '@': 'start', T: ['goal', 7] } });
  expect(solve(source.map).cost).toBe(8);
  expect(drawPath(source, solve(source.map).path)).toBe('@$T');
});

test.each([
  ['S.G', { wall: '#' }, 'base.unknownOption'],
  ['S.G', { legend: { '.': 'lava' } }, 'base.badArgument'],
  ['S.G', { legend: [] }, 'base.badArgument'],
  ['S.G', { case: 0 }, 'base.badArgument'],
  ['S.G', { case: 2 }, 'formats.noSuchCase'],
  ['S.G', { legend: { '.': ['wall', 'goal'] } }, 'formats.legendConflict'],
  ['S~~\n..G', { walls: 'X' }, 'formats.unknownCell'],
  ['####\n#S*#\n#.G#\n####', {}, 'formats.unknownCell'],
  ['Maze\nS..#\n....\n#..G', { walls: '#' }, 'formats.doubtfulLine'],
  ['0,1,2,3,4\n9,5,7,2,8\n3,3,1,8,2', {}, 'formats.doubtfulHeading'],
  ['{"walls": [[1, 2], [3, 4], [5, 6]]}', {}, 'formats.noGrid'],
  ['[4, 5, 6],\n[7, 8, 9]]', {}, 'formats.cutOff'],
  ['2,0,0,1\n1,1,0,1\n0,0,0,0\n0,1,1,3', {}, 'formats.codes'],
  ['S**\n##*\nG**', {}, 'formats.unknownCell'],
  ['$$$$$\n$S G$\n$$$$$', {}, 'formats.unknownCell'],
  ['.....\n.S G.\n.....', {}, 'formats.unknownCell'],
  ['**X\nX**\nXX*', { legend: { X: 'wall' } }, 'formats.unknownCell'],
  ['+--+--+\n|1  G |\n+--+--+', {}, 'formats.unknownCell'],
  ['walls\n(1,2)\n(1,5)\n(2,5)', {}, 'formats.listOfPoints'],
  ['walls = [(1, 2), (1, 5), (2, 5)]', {}, 'formats.listOfPoints'],
  ['grid = [\n2 3 4\n5 6 7', {}, 'formats.cutOff'],
  ['x,y\n0,0\n1,0\n1,2', {}, 'formats.listOfCells'],
  ['P1\n3 2\n0 1 0\n0 0 0', {}, 'formats.zeroOrOne'],
  ['| 1 | 2 | 3 |\n|---|---|---|\n| 4 | 5 | 6 |', {}, 'formats.doubtfulHeading'],
  [' ___\n|S G|', {}, 'formats.unevenDrawing'],
  ['#####\n#1.2#\n#####', {}, 'formats.codes'],
  [`${'13,'.repeat(12)}60,61,62,25,17,14,15,13\n`.repeat(20), {}, 'formats.codes'],
  ['#DIV/0!,2,3\n4,5,6\n7,8,9', {}, 'formats.unknownCell'],
  ['m = [\n "S..",\n "..', {}, 'formats.cutOff'],
  ['<?xml version="1.0"?><svg/>', {}, 'formats.otherXml'],
])('refuses %j with %j', (text, options, code) => expect(errorOf(() => readMap(text, options)).code).toBe(code));

test('S and G stay the markers when they are given only a weight', () => {
  const { start, goals, cells } = readMap('.GS', { legend: { 'SG.': 0 } });
  expect([start, goals, [...cells]]).toEqual([[2, 0], [[1, 0]], [0, 0, 0]]);
});

test('a name or an option that has no effect is reported', () => {
  expect(codesOf('S#G', { walls: 'X' })).toEqual(['unusedName']);
  expect(shape('S#G', { walls: 'X' })).toBe('S,#,G');
  expect(codesOf('S#G', { legend: { '~': 5 }, layer: 1 })).toEqual(['unusedOption', 'unusedName']);
});

test('code round a literal is reported, but not its declaration', () => {
  expect(codesOf('g = [\n"S.",\n".G"\n]')).toEqual([]);
  expect(codesOf('g = [\n"S.",\n".G"\n]\ng.reverse()')).toEqual(['ignoredLines']);
});

test('ends given as numbers beside the map are not replaced by its corners', () => {
  const { map, notes } = readSource('...\n.#.\n...\nstart: (0, 2)');
  expect([map.start, notes.at(-1).code]).toEqual([null, 'formats.namesEnds']);
});

describe('inspecting', () => {
  test('a refused file gives its symbols and lines as plain data', () => {
    const inspection = inspectSource('River\n\n2 4\nS~~X\nX..G\nThe end');
    expect(structuredClone(inspection)).toMatchObject({
      form: 'characters',
      map: null,
      guessed: true,
      refusal: { reason: { code: 'formats.unknownCell' }, place: { line: 4, column: 2 } },
    });
    expect(inspection.symbols.map(Object.values).map(String)).toEqual([
      '~,2,,unknown',
      '.,2,floor,usual',
      'X,2,wall,guessed',
      'G,1,goal,usual',
      'S,1,start,usual',
    ]);
    expect(inspection.lines.map(Object.values).join(' ')).toBe('1,1,title 2,2,blank 3,3,header 4,5,row 6,6,trailer');
  });

  test('a plain file needs no guess, and several maps are listed', () => {
    expect(inspectSource('S.#\n..G')).toMatchObject({ guessed: false, refusal: null, notes: [] });
    expect(inspectSource('1 3\nS.G\n\n1 2\nSG', { case: 2 }).guessed).toBe(false);
    expect(inspectSource('First\nS.G\nSecond\nS#\n.G').cases).toEqual([
      { line: 2, rows: 1 },
      { line: 4, rows: 2 },
    ]);
  });
});

test.skipIf(process.platform === 'win32')(
  'the advised legend survives a shell, and is refused until it is filled in',
  () => {
    const text = "S'`\n=!G";
    const line = adviceFor(errorOf(() => readMap(text)))
      .at(-1)
      .replace(/^.*?: /, '');
    const words = String(execFileSync('sh', ['-c', `printf '%s\\n' ${line}`]))
      .trim()
      .split('\n');
    const legend = words.filter((word) => word !== '--legend');
    expect(errorOf(() => readMap(text, readOptionsOf({ legend }))).code).toBe('base.badArgument');
    expect(shape(text, readOptionsOf({ legend: legend.map((entry) => entry.replace('?', '2')) }))).toBe('S,2,2/2,2,G');
  },
);

test.each([
  ['0 1 2 3 4\n1 inf 3.5 -1 1000000000', 'inf'],
  ['0,1,2\nNone,None,None', 'None'],
  ['Found it\n#####\n#Svo#\n###G#\nin 3 steps', 'S'],
])('an answer grid keeps its cells as written: %j', (text, cell) =>
  expect(cutAnswerGrid(text).textAt(1, 1)).toBe(cell),
);

test('millions of blank lines and a very long comment are passed over', () => {
  expect(readScenarios(`version 1${'\n'.repeat(3e6)}0 a.map 4 3 0 1 2 2 2.41`)[0].line).toBe(3e6 + 1);
  for (const filler of ['a b ', ' ', '# ', '/*', "'"]) {
    expect(shape(`g = [ // ${filler.repeat(1e6)}\n[2, 3, 4]]`)).toBe('2,3,4');
    expect(shape(`# a note ${filler.repeat(1e6)}\nS.G`)).toBe('S,.,G');
  }
});

describe('tiles', () => {
  const tilesOf = (text, legend) => readMap(text, { legend }).tiles.map((tile) => Object.values(tile).join(' '));
  const tiled = (data) =>
    JSON.stringify({
      orientation: 'orthogonal',
      tilewidth: 8,
      tileheight: 8,
      layers: [{ type: 'tilelayer', name: 'a', width: data.length, height: 1, data }],
    });

  test.each([
    [
      'S^v\n<>G',
      { '^': 'up', v: 'down', '<': 'left', '>': 'right' },
      ['1,0 arrow U', '2,0 arrow D', '0,1 arrow L', '1,1 arrow R'],
    ],
    [
      'SbBP\nP..G',
      { 'a-c': 'key', 'A-C': 'door', P: 'portal' },
      ['1,0 key b', '2,0 door b', '3,0 portal P', '0,1 portal P'],
    ],
    ['bcd\nS.G\n...', { 'a-f': 'key' }, ['0,0 key b', '1,0 key c', '2,0 key d']],
    [
      'S,k10,k9,a\nd9,d10,.,G',
      { 'k9,k10,a': 'key', 'd9,d10': 'door' },
      ['1,0 key c', '2,0 key b', '3,0 key a', '0,1 door b', '1,1 door c'],
    ],
    ['type octile\nheight 1\nwidth 3\nmap\np@p', { p: 'portal' }, ['0,0 portal p', '2,0 portal p']],
    [
      tiled([3, 4, 12, 7]),
      { 3: 'key', 4: 'door', '7,12': 'portal' },
      ['0,0 key a', '1,0 door a', '2,0 portal a', '3,0 portal 7'],
    ],
  ])('reads %j with %j', (text, legend, expected) => expect(tilesOf(text, legend)).toEqual(expected));

  test('one symbol is a weight, a tile and a goal', () => {
    const { cells, goals, tiles } = readMap('S.a', { legend: { a: [4, 'key', 'goal'] } });
    expect([cells[2], goals, tiles]).toEqual([4, [[2, 0]], [{ at: [2, 0], kind: 'key', label: 'a' }]]);
  });

  test('they are never guessed, and a door with no key is noted', () => {
    expect(errorOf(() => readMap('S>.\n#.G')).code).toBe('formats.unknownCell');
    expect(readMap('S.G')).not.toHaveProperty('tiles');
    expect(codesOf('SKDG', { legend: { K: 'key', D: 'door' } })).toEqual(['doorsWithoutKey']);
  });

  test.each([
    ['S?G', { '?': ['key', 'door'] }, 'formats.legendConflict'],
    ['S?G', { '?': ['wall', 'up'] }, 'formats.legendConflict'],
    ['Sabcdefghijklmnopqrstuvwxyz?G', { 'a-z?': 'key' }, 'rules.tooManyKeys'],
    [`${'>'.repeat(400)}\n`.repeat(251), { '>': 'right' }, 'rules.tooManyTiles'],
  ])('refuses case %#', (text, legend, code) => expect(errorOf(() => readMap(text, { legend })).code).toBe(code));
});

test('the symbols of a Moving AI map are counted', () => {
  const { symbols } = readSource('type octile\nheight 2\nwidth 4\nmap\n.@TT\n..S@');
  expect(symbols.map(({ symbol, count }) => symbol + count)).toEqual(['.3', '@2', 'T2', 'S1']);
});

test('a list of one string is a row', () => {
  const legend = { '@': 'start', a: 'goal', A: 3 };
  expect(shape('["@.Aa"]', { legend })).toBe('S,1,3,G');
  expect(shape('["@Aa"]', { legend })).toBe('S,3,G');
});

test('labels beside a maze mark the gaps that they point at', () => {
  const text = ['       #####', '       # #   <- Exit', '       # # #', 'START->    #', '       #####'].join('\n');
  expect(shape(text)).toBe('#,#,#,#,#/#,.,#,.,G/#,.,#,.,#/S,.,.,.,#/#,#,#,#,#');
  expect(codesOf(text)).toEqual(expect.arrayContaining(['usedStart', 'usedGoal']));
  expect(inspectSource(text.replace('-> ', '->#')).map).toBeNull();
});

test('a lone number above a maze may be its width, as a guess', () => {
  expect(shape('4\nS..#\n.#.G')).toBe('S,.,.,#/.,#,.,G');
  expect(codesOf('4\nS..#\n.#.G')).toEqual(['usedWidthHeader']);
  expect(inspectSource('4\nS..#\n.#.G').guessed).toBe(true);
  expect(inspectSource('2\nS.\n.G').guessed).toBe(false);
  for (const text of ['5\nS..#\n.#.G', '3\n1,2,3\n4,5,6'])
    expect(errorOf(() => readMap(text)).code).toBe('formats.headerMismatch');
});

test.each([
  ['skip much of their range', '2,1,3,50,2,4,1,3\n4,2,2,1,3,51,4,1\n1,50,3,4,2,1,3,2\n3,4,1,2,51,3,2,4'],
  ['are two but for lone ones', '3,1,1,2,1,1\n2,2,1,2,1,2\n1,1,1,1,1,2\n1,2,2,2,1,1\n1,1,1,2,1,4'],
])('weights are a guess if the values %s', (_, text) => {
  expect(codesOf(text)).toContain('usedWeights');
  expect(inspectSource(text).guessed).toBe(true);
  expect(inspectSource(text, { walls: 'none' }).guessed).toBe(false);
  expect(inspectSource(writeMap(readMap(text), 'csv')).guessed).toBe(false);
});
