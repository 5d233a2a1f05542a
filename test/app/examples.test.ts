import { expect, test } from 'vitest';
import { EXAMPLE_IDS, exampleDocument } from '../../src/app/examples.ts';
import { WALL } from '../../src/grid/map.ts';
import { createSolver, solve } from '../../src/search/by-id.ts';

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
  key: ([{ found, path }]) => found && new Set(path.map(String)).size < path.length,
  break: ([{ path }], other, map) =>
    !other({ breaks: 0 }).found && path.filter(([x, y]) => map.cells[y * map.width + x] === WALL).every(([x]) => x > 8),
  turns: ([bfs, dijkstra]) => dijkstra.steps > bfs.steps && dijkstra.cost < bfs.cost,
  goals([, astar], other, { start, goals: [left, nearest, right] }) {
    const legs = [
      [start, nearest],
      [nearest, left],
      [left, right],
    ].map(([start, goal]) => other({ start, goal, visit: 'nearest' }).cost);
    return astar.cost === 16 && legs[0] + legs[1] + legs[2] === 20;
  },
  dungeon: ([{ found, examined }], _, { cells }) => found && examined > cells.filter((cell) => cell !== WALL).length,
  crowd(_, other, map) {
    const solver = createSolver(map);
    const field = solver.field();
    const before = field.cost(map.start);
    for (let y = 1; y < map.height; y++) solver.set([28, y], WALL);
    const way = [map.start];
    for (let at = field.next(map.start); at; at = field.next(at)) way.push(at);
    return (
      Math.abs(before - other({}).cost) < 1e-9 && way.join(' ').includes('28,0') && `${way.at(-1)}` === `${map.goals}`
    );
  },
  range(_, __, map) {
    const paved = { ...map, cells: map.cells.map((cell) => (cell === WALL ? WALL : 1)) };
    return createSolver(map).reach(map.start, 12).length < 0.8 * createSolver(paved).reach(map.start, 12).length;
  },
  angle: ([astar, theta]) => theta.cost < astar.cost - 1 && theta.path.length < astar.path.length / 3,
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
