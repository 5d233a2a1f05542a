import { expect, it } from 'vitest';
import { complete } from '../../src/base/task.ts';
import { generate } from '../../src/generate/generate.ts';
import { cellAt, createMap, type Point, WALL } from '../../src/grid/map.ts';
import { createSolver, solve } from '../../src/search/by-id.ts';
import { prepareById } from '../../src/search/prepare-by-id.ts';
import { compileGrid } from '../../src/search/rules/compile-grid.ts';
import { drawn, preparedOn } from './fixtures.ts';

it('notes the weights of open cells', () => {
  const grid = complete(compileGrid(drawn(['3#', '70']), '4'));
  expect(grid).toMatchObject({ lowestWeight: 0, highestWeight: 7, openCells: 3, uniform: false });
  expect(complete(compileGrid(createMap(2, 2, WALL), '8'))).toMatchObject({ openCells: 0, uniform: true });
});

it.each([{ algorithm: 'prepared' }, { algorithm: 'astar', heuristic: 'landmarks' }] as const)(
  'shares one build of the tables for %o between tasks that interleave or are dropped',
  (options) => {
    const map = generate('scatter', { width: 150, height: 150, seed: 'tables' });
    const grid = complete(compileGrid(map, '4'));
    const [dropped, one, other] = [0, 1, 2].map(() => prepareById(grid, options));
    for (const task of [dropped, one, other, dropped, one]) expect(task.next().done).toBe(false);
    dropped.return(null as never);
    for (const prepared of [complete(other), complete(one)]) {
      const search = prepared.createSearch();
      search.begin(cellAt(map, map.start as Point), [cellAt(map, map.goals[0])], false);
      search.advance(Infinity);
      expect(search.outcome().cost).toBe(solve(map).cost);
    }
    expect(prepareById(grid, options).next().done).toBe(true);
  },
);

it('draws the prepared graph around the corners of walls', () => {
  const map = drawn(['S..', '.#.', '..G']);
  const { graph } = preparedOn(map, { algorithm: 'prepared' });
  expect([graph?.nodes.join(), graph?.edges.join()]).toEqual(['0,2,6,8', '0,2,0,6,2,8,6,8']);
  expect(preparedOn(map, { algorithm: 'jps' }).graph).toBeNull();
});

it('examines far fewer cells of a maze with landmarks', () => {
  const map = generate('kruskal', { width: 101, height: 101, seed: 'landmarks' });
  const examined = (heuristic: 'auto' | 'landmarks') => solve(map, { algorithm: 'astar', heuristic }).examined;
  expect(examined('landmarks')).toBeLessThan(examined('auto') / 2);
});

it('is not misled by old step counts once they have wrapped round', () => {
  const solver = createSolver(createMap(256, 256), { algorithm: 'bfs' });
  for (let query = 0; query < 520; query++) expect(solver.cost([query % 2, 0], [255, 255])).toBe(510 - (query % 2));
});
