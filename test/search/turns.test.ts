import { expect, it } from 'vitest';
import * as core from '../../src/core.ts';
import { solve } from '../../src/search/by-id.ts';
import { ALGORITHM_IDS } from '../../src/search/registry.ts';
import { diceOf, drawn, randomMap, randomOptions } from './fixtures.ts';

const cornersOf = (path) =>
  path.filter(
    (point, at) =>
      !path[at - 1] ||
      !path[at + 1] ||
      [0, 1].some((axis) => path[at - 1][axis] + path[at + 1][axis] !== 2 * point[axis]),
  );

it.each(ALGORITHM_IDS)('%s gives the corners of its path, and changes nothing else', (algorithm) => {
  for (let seed = 0; seed < 150; seed++) {
    const dice = diceOf(`turns ${seed}`);
    const map = randomMap(dice, algorithm, 24);
    const options = randomOptions(dice, algorithm);
    const whole = solve(map, options);
    const turns = solve(map, { ...options, path: 'turns' });
    expect({ ...turns, ms: 0 }, `seed ${seed}`).toEqual({ ...whole, path: cornersOf(whole.path), ms: 0 });
  }
});

it('keeps both ends of a jump, even one that goes straight on', () => {
  const tiles = [2, 4].map((x) => ({ kind: 'portal', label: 'a', at: [x, 0] }));
  const xsOf = (map, options) => solve(map, { ...options, path: 'turns' }).path.map(([x]) => x);
  expect(xsOf({ ...drawn(['S..#..G']), tiles }, {})).toEqual([0, 2, 4, 6]);
  expect(xsOf(drawn(['S....', '.....', '....G']), { moves: 'knight' })).toEqual([0, 2, 4]);
  expect(xsOf(drawn(['S.#.G']), { breaks: 1 })).toEqual([0, 4]);
});

it('refuses a form of path that it does not have', () => {
  const map = drawn(['S.G']);
  expect(() => solve(map, { path: 'corners' })).toThrow(/Unknown path "corners"/);
  expect(() => core.createSolver(map, { algorithm: core.astar, path: 'turns' })).toThrow(/Unknown path "turns"/);
  expect(core.createSolver(map, { algorithm: core.withRules(core.astar), path: 'turns' }).solve().path).toHaveLength(2);
});
