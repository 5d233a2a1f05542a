import { expect, test } from 'vitest';
import { MeiroError } from '../../src/base/error.ts';
import { generate, generateCarved } from '../../src/generate/generate.ts';
import { GENERATOR_IDS, GENERATORS } from '../../src/generate/generators.ts';
import { createMap, FLOOR, WALL } from '../../src/grid/map.ts';
import { solve } from '../../src/search/by-id.ts';

const SIDES = [1, 2, 3, 4, 5, 6, 7, 15, 20, 61];

test.each(GENERATOR_IDS)('%s leaves a path at any size; a maze is a tree that its carving replays', (generator) => {
  for (const [width, height] of SIDES.flatMap((a) => SIDES.map((b) => [a, b]))) {
    const { map, carving } = generateCarved({ generator, seed: `${width}x${height}`, settings: {} }, { width, height });
    const { found, examined } = solve(map, { algorithm: 'bfs', flood: true });
    expect(found).toBe(true);
    if (!carving) continue;
    const { cells } = map;
    const open = [...cells.keys()].filter((cell) => cells[cell] !== WALL);
    const across = open.filter((cell) => (cell + 1) % width > 0 && cells[cell + 1] !== WALL);
    const down = open.filter((cell) => cells[cell + width] < WALL);
    expect([examined, across.length + down.length + 1]).toEqual([open.length, open.length]);
    expect([...carving.order.toSorted()]).toEqual([...cells.keys()].filter((cell) => cells[cell] !== carving.from));
  }
});

test.each(GENERATOR_IDS)('%s leaves a path between two cells at the ends of each setting', (id) => {
  const extremes = Object.entries(GENERATORS[id].settings).flatMap(([name, { min, max }]) =>
    [min, max].map((value) => (name === 'min' || name === 'max' ? { min: value, max: value } : { [name]: value })),
  );
  const sizes = [...SIDES.map((side) => [side, 2]), [1, 2], [1, 4096], [4096, 3], [33, 48]];
  for (const settings of [{}, ...extremes]) {
    for (const [width, height] of sizes) {
      const map = generate(id, { width, height, seed: width, ...settings });
      expect(solve(map).steps, JSON.stringify([width, height, settings])).toBeGreaterThan(0);
    }
  }
});

test.each(GENERATOR_IDS)('%s makes the same map watched or not, and another from another seed', (generator) => {
  const size = { width: 31, height: 22 };
  const map = generate(generator, { ...size, seed: 11 });
  expect(generateCarved({ generator, seed: '11', settings: {} }, size).map).toEqual(map);
  expect(generate(generator, { ...size, seed: 111 }).cells).not.toEqual(map.cells);
});

test('an accent is the same seed however it was typed', () => {
  const from = (seed) => generate('shuffle', { width: 6, height: 6, seed });
  expect(from('e\u0301')).toEqual(from('\u00e9'));
});

test('weights laid over a map keep its walls, markers and rules, and leave it alone', () => {
  const make = () => ({
    ...generate('prim', { width: 21, height: 15, seed: 1 }),
    rules: { moves: '8' as const, countStart: false },
  });
  const over = make();
  for (const id of ['marsh', 'shuffle', 'terrain'] as const) {
    const weights = generate(id, { width: 21, height: 15, seed: 2 }).cells.map((value) =>
      value === WALL ? FLOOR : value,
    );
    const cells = weights.map((weight, cell) => (over.cells[cell] === WALL ? WALL : weight));
    expect(generate(id, { seed: 2, over })).toEqual({ ...over, cells });
  }
  expect(over).toEqual(make());
});

const SMALL = { width: 5, height: 5, seed: 1 };

test.each([
  ['maze', SMALL, 'no generator called "maze"'],
  ['constructor', SMALL, 'no generator called "constructor"'],
  ['prim', undefined, 'but found undefined'],
  ['prim', { width: 5, seed: 1 }, 'Expected height to be a number of cells'],
  ['prim', { ...SMALL, width: 4097 }, '4097 × 5'],
  ['prim', { ...SMALL, height: 2.5 }, '5 × 2.5'],
  ['prim', { ...SMALL, seed: undefined }, 'this one is undefined'],
  ['prim', { ...SMALL, seed: Number.NaN }, 'this one is NaN'],
  ['prim', { ...SMALL, density: 0.5 }, 'no setting called "density". It has braid'],
  ['prim', { ...SMALL, braid: 2 }, 'from 0 to 1, but it was given 2'],
  ['prim', { ...SMALL, braid: '1' }, 'given "1"'],
  ['rooms', { ...SMALL, scale: 7.5 }, 'whole number'],
  ['shuffle', { ...SMALL, min: 10 }, '(min, 10) is above the highest (max, 9)'],
  ['prim', { seed: 1, over: createMap(5, 5) }, 'instead of prim'],
  ['terrain', { seed: 1, over: 'S.G' }, 'takes a map'],
  ['terrain', { seed: 1, over: null }, 'takes a map'],
  ['terrain', { seed: 1, over: { ...createMap(5, 5), width: 6 } }, 'takes a map'],
  ['terrain', { ...SMALL, over: createMap(6, 5) }, 'a map of 6 × 5'],
])('generate(%j) refuses bad arguments, case %#', (id, options, words) => {
  const call = () => generate(id as never, options as never);
  expect(call).toThrow(MeiroError);
  expect(call).toThrow(words);
});
