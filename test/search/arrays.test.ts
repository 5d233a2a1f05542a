import { expect, test } from 'vitest';
import { complete } from '../../src/base/task.ts';
import { generate } from '../../src/generate/generate.ts';
import { cellAt } from '../../src/grid/map.ts';
import { solve } from '../../src/search/by-id.ts';
import { enlargedInPlace } from '../../src/search/core/resizable.ts';
import { prepareById } from '../../src/search/prepare-by-id.ts';
import { compileGrid } from '../../src/search/rules/compile-grid.ts';

test('a long array grows where it lies until its reserve is used up, and keeps its numbers', () => {
  const first = enlargedInPlace(Uint8Array.of(7, 8), 2 ** 20);
  const second = enlargedInPlace(first, 2 ** 21);
  const third = enlargedInPlace(second, 2 ** 26 + 1);
  expect([second.buffer === first.buffer, third.buffer === second.buffer]).toEqual([true, false]);
  expect([third.length, third[0], third[1], third[2 ** 20], third.at(-1)]).toEqual([2 ** 26 + 1, 7, 8, 0, 0]);
});

test('a watched search of over half a million states grows in place, and runs again as a solver does', () => {
  const plain = generate('terrain', { width: 400, height: 400, seed: 'wren' });
  const map = { ...plain, rules: { ...plain.rules, turnCost: 3 } };
  const { cost, operations } = solve(map, { algorithm: 'dijkstra' });
  const search = complete(prepareById(complete(compileGrid(map)), { algorithm: 'dijkstra' })).createSearch();
  for (let run = 0; run < 2; run++) {
    search.begin(cellAt(map, map.start), [cellAt(map, map.goals[0])], false);
    search.advance(Infinity);
    expect([search.outcome().cost, search.operations]).toEqual([cost, operations]);
  }
  expect([search.loop.costs, search.loop.graph.table.slots].map(({ buffer }) => buffer.resizable)).toEqual([
    true,
    true,
  ]);
});
