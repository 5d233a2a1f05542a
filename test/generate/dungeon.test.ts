import { expect, test } from 'vitest';
import { generate } from '../../src/generate/generate.ts';
import { assertSearchable } from '../../src/grid/validate.ts';
import { referenceCost } from '../grid/reference.ts';

const SIZES = [
  [3, 1],
  [1, 3],
  [4, 4],
  [5, 6],
  [7, 7],
  [2, 30],
  [9, 14],
  [15, 15],
  [21, 21],
  [40, 23],
];

test.each(SIZES)('a dungeon of %i × %i can be solved, and not without any one of its keys', (width, height) => {
  for (let seed = 0; seed < 12; seed++) {
    const map = generate('dungeon', { width, height, seed, scale: 4 + (seed % 4) });
    assertSearchable(map);
    const keys = map.tiles.filter((tile) => tile.kind === 'key');
    expect(keys.length).toBeGreaterThan(0);
    expect(referenceCost(map)).toBeLessThan(Infinity);
    for (const key of keys) {
      const tiles = map.tiles.filter((tile) => tile !== key);
      expect(referenceCost({ ...map, tiles, rules: { moves: '8-squeeze', countStart: false } })).toBe(Infinity);
    }
  }
});

test('a dungeon of the usual size has keys, doors and portals', () => {
  for (let seed = 0; seed < 100; seed++) {
    const { tiles } = generate('dungeon', { width: 21, height: 21, seed });
    expect(new Set(tiles.map((tile) => tile.kind))).toEqual(new Set(['key', 'door', 'portal']));
  }
});

test('weights laid over a dungeon keep its tiles', () => {
  const over = generate('dungeon', { width: 21, height: 21, seed: 1 });
  expect(generate('terrain', { seed: 1, over }).tiles).toEqual(over.tiles);
});
