import { expect, test } from 'vitest';
import { EXAMPLE_IDS, exampleDocument } from '../../src/app/examples.ts';
import { solve } from '../../src/search/by-id.ts';

/** What each lesson says, given the results of its panes and a way to solve its map otherwise. */
const CLAIMS = {
  equal: ([bfs, dijkstra]) => bfs.found && bfs.cost === dijkstra.cost && bfs.promise.kind === 'cheapest',
  marsh: ([bfs, dijkstra]) =>
    bfs.path.every(([, y]) => y === bfs.path[0][1]) && dijkstra.steps > bfs.steps && dijkstra.cost < bfs.cost,
  table: ([relax], other) => relax.examined === 64 && other({ algorithm: 'dijkstra' }).examined <= 36,
  greedy: ([greedy, astar]) => greedy.steps > astar.steps * 1.4,
  overestimate: ([plain, tripled]) =>
    tripled.examined < plain.examined && tripled.cost > plain.cost && tripled.promise.kind !== 'cheapest',
  jump: ([astar, jps]) => Math.abs(astar.cost - jps.cost) < 1e-9 && jps.examined < astar.examined / 10,
  corners: ([{ cost }], other) =>
    cost > other({ moves: '8-cut' }).cost && other({ moves: '8-cut' }).cost > other({ moves: '8-squeeze' }).cost,
  zero: ([bfs, astar], other) =>
    astar.steps > bfs.steps && astar.cost < bfs.cost && astar.cost === other({ algorithm: 'dijkstra' }).cost,
  sealed: ([oneWay, twoWay]) => !oneWay.found && !twoWay.found && twoWay.examined < oneWay.examined / 2,
  million: ([dijkstra, astar], _, map) =>
    map.cells.length === 1e6 && Math.abs(dijkstra.cost - astar.cost) < 1e-6 && astar.examined < dijkstra.examined / 2,
};

test.each(EXAMPLE_IDS)('the lesson of %s is true', (id) => {
  const { map, panes } = exampleDocument(id, '');
  const results = panes.filter((pane) => pane.algorithm).map((pane) => solve(map, pane));
  const figures = JSON.stringify(results.map(({ cost, steps, examined }) => ({ cost, steps, examined })));
  expect(
    CLAIMS[id](results, (options) => solve(map, options), map),
    figures,
  ).toBe(true);
});
