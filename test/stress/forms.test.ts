import { describe, expect, test } from 'vitest';
import { readSource, solve, WALL } from '../../src/index.ts';
import { formOf } from '../../src/stress/sample-form.ts';
import { stress } from '../../src/stress/stress.ts';

const TILES = { a: 'key', A: 'door', p: 'portal', '>': 'right' };

/** A sample, what every map written like it must match, and how it is read. */
const FORMS = {
  'bare rows': ['S.#\n..G\n', /^([S.#G]+\n)+$/],
  'rows first': ['2 4\nS.#9\n.3.G\n', /^\d+ \d+\n([S.#G39]+\n)+$/],
  'Windows line ends, and none at the end': ['2 4\r\nA.#.\r\n...B', /^\d+ \d+(\r\n[A.#B]+)+$/],
  'ends in the header': ['4 5\n2 2\n3 4\n#####\n#..##\n##..#\n#####\n', /^(\d+ \d+\n){3}#+\n(#[.#]+#\n)+#+\n$/],
  'ends in the header, from 0': ['2 4\n0 1 1 3\n..#.\n#...\n', /^\d+ \d+\n\d+ \d+ \d+ \d+\n([.#]+\n)+$/],
  'fixed corners': ['3 4\n..#.\n#...\n.#..\n', /^\d+ \d+\n\.[.#\n]*\.\n$/],
  'a closed border': ['4 5\n#####\n#S.##\n##.G#\n#####\n', /^\d+ \d+\n#+\n(#[S.#G]+#\n)+#+\n$/],
  'doors in the border': ['#S###\n#...#\n#.#.#\n###G#\n', /^#+S#+\n(#[.#]+#\n)+#+G#+\n$/],
  'floor of spaces': ['#####\n#S  #\n# #G#\n#####\n', /^#+\n(#[S #G]+#\n)+#+\n$/],
  'a square table': ['3\n5 5 4\n3 9 1\n3 2 7\n', /^\d+\n(\d( \d)+\n)+$/, { walls: 'none' }],
  'zeros and ones': ['3 4\n1011\n1010\n1111\n', /^\d+ \d+\n1[01\n]*1\n$/, { walls: '0' }],
  CSV: ['131,673,234\n201,96,342\n', /^(\d+(,\d+)*\n)+$/, { walls: 'none' }],
  'a literal': ['grid = [[0, 1, 0],\n  [0, 0, 0]]\n', /^grid = \[\[[01, \n[\]]+\]\]\n$/, { walls: '1' }],
  strings: ['["S.#",\n "..G"]\n', /^\["[S.#G]+"(,\n "[S.#G]+")*\]\n$/],
  tiles: ['3 5\nSa.p#\n.#A>.\np3..G\n', /^\d+ \d+\n([SG.#3aAp>]+\n)+$/, { legend: TILES }],
};

async function mapsLike(sources, runs = 120) {
  const form = formOf(sources);
  const maps = [];
  const samples = sources.map(({ map }) => map);
  const keep = async (map) => void maps.push(map) ?? null;
  await stress({ samples, traits: form.traits, runs, largest: { width: 12, height: 12 }, test: keep });
  return maps.slice(samples.length).map((map) => ({ map, text: form.write(map) }));
}

/** On a few cells, only a legend tells a reader what the program knows. */
function legendOf({ symbols }) {
  return Object.fromEntries(symbols.map(({ symbol, meanings }) => [symbol, meanings]));
}

describe.each(Object.entries(FORMS))('%s', (_, [sample, pattern, options]) => {
  const source = readSource(sample, options);

  test('the sample is written as it was', () => {
    expect(formOf([source]).write(source.map)).toBe(sample);
  });

  test('every map is written in its form, and reads back', async () => {
    const made = await mapsLike([source]);
    expect(made.length).toBe(120);
    for (const { map, text } of made) {
      expect(text).toMatch(pattern);
      // These fit two readings: a thin table or list, and ends that may count from either 0 or 1.
      if (source.form !== 'characters' && Math.min(map.width, map.height) < 3) continue;
      if (/\n0 1/.test(sample) && ![map.start, ...map.goals].flat().includes(0)) continue;
      const back = readSource(text, { legend: legendOf(source) }).map;
      expect({ ...back, rules: map.rules }, text).toEqual(map);
    }
  });
});

test('the maps grow from tiny to large, and hold the usual traps', async () => {
  const maps = (await mapsLike([readSource(FORMS['rows first'][0])])).map(({ map }) => map);
  expect(Math.max(...maps.slice(0, 20).map(({ cells }) => cells.length))).toBeLessThanOrEqual(12);
  expect(Math.max(...maps.map(({ cells }) => cells.length))).toBeGreaterThan(80);
  const traps = {
    noPath: (map) => !solve(map).found,
    oneRow: ({ height }) => height === 1,
    oneColumn: ({ width }) => width === 1,
    ties: ({ cells, width, height }) => width > 2 && height > 2 && cells.every((value) => value === 1),
    detour: (map) => solve(map).steps > solve(map, { algorithm: 'bfs' }).steps,
  };
  for (const [name, holds] of Object.entries(traps)) expect(maps.some(holds), name).toBe(true);
  expect(new Set(maps.flatMap(({ cells }) => [...cells]))).toEqual(new Set([1, 3, 9, WALL]));
});

test('a header keeps its order, and several cases become one', () => {
  const other = readSource('S..\n#.G\n').map;
  const write = (sample, ...cases) => formOf(cases.map((number) => readSource(sample, { case: number }))).write(other);
  expect(write('4 1\nS.#G\n', 1)).toBe('3 2\nS..\n#.G\n');
  expect(write('2\n1 4\nS.#G\n2 2\nS.\n.G\n', 1, 2)).toBe('1\n2 3\nS..\n#.G\n');
  expect(write('4 1\nS.#G\n2 2\nS.\n.G\n0 0\n', 1, 2)).toBe('3 2\nS..\n#.G\n0 0\n');
});

test('a small table is not taken for the header of the case after it', () => {
  const { map, cases } = readSource(
    '3\n5 5 4\n3 9 1\n3 2 7\n5\n3 7 2 0 1\n2 8 0 9 1\n1 2 1 8 1\n9 8 9 2 0\n3 6 5 1 5\n0\n',
    { case: 1 },
  );
  expect([map.width, cases.length]).toEqual([3, 2]);
});

test.each([
  ['+--+--+\n|S    |\n+  +  +\n|  | G|\n+--+--+\n', 'unwritableForm'],
  ['S#G\n', 'noGround'],
])('%j is refused', (sample, row) => {
  expect(() => formOf([readSource(sample)])).toThrow(expect.objectContaining({ code: `stress.${row}` }));
});

test('ends that are fixed far from the corners keep their places, and ends on one cell are refused', async () => {
  const source = readSource(`${'.'.repeat(40)}\n`.repeat(40));
  Object.assign(source.map, { start: [15, 2], goals: [[39, 25]] });
  for (const { map } of await mapsLike([source], 10)) {
    expect([map.start, map.goals]).toEqual([[15, 2], [[map.width - 1, map.height - 15]]]);
  }
  source.map.goals = [[15, 2]];
  await expect(mapsLike([source])).rejects.toMatchObject({ code: 'stress.noRoom' });
});
