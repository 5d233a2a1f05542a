import { expect, it } from 'vitest';
import { createMap, type Point, WALL } from '../../src/grid/map.ts';
import { solve, solveLazily } from '../../src/search/by-id.ts';
import { ALGORITHM_IDS } from '../../src/search/registry.ts';

const SIDE = 101;

/** One corridor that winds down the whole map, and its cells in order. */
function serpentine() {
  const map = createMap(SIDE, SIDE, WALL);
  const corridor: Point[] = [];
  for (let y = 0; y < SIDE; y++) {
    const row = Array.from({ length: SIDE }, (_, x): Point => [y % 4 < 2 ? x : SIDE - 1 - x, y]);
    corridor.push(...(y % 2 === 0 ? row : row.slice(-1)));
  }
  for (const [x, y] of corridor) map.cells[y * SIDE + x] = 3;
  return { map, corridor };
}

it.each(ALGORITHM_IDS)('%s traces a route of thousands of cells, as a list or lazily', (algorithm) => {
  const { map, corridor } = serpentine();
  const options = { algorithm, start: corridor[0], goal: corridor.at(-1), countStart: true };
  const listed = solve(map, options);
  const lazy = solveLazily(map, options);
  expect([listed.cost, lazy.cost]).toEqual([3 * corridor.length, 3 * corridor.length]);
  // An any-angle path has only the corners, which are the ends of the long rows.
  const expected = corridor.filter(([x, y]) => algorithm !== 'theta' || (x % (SIDE - 1) === 0 && y % 2 === 0));
  for (const path of [listed.path, lazy.path, lazy.path]) expect([...path].join(' ')).toBe(expected.join(' '));
});
