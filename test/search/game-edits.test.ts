import { describe, expect, it } from 'vitest';
import { complete } from '../../src/base/task.ts';
import * as core from '../../src/core.ts';
import { fromRows } from '../../src/grid/from-rows.ts';
import { cellAt, createMap, pointOf, WALL } from '../../src/grid/map.ts';
import { createSolver } from '../../src/search/by-id.ts';
import { LiveGrid } from '../../src/search/game/live-grid.ts';
import { prepareById } from '../../src/search/prepare-by-id.ts';
import { ALGORITHM_IDS } from '../../src/search/registry.ts';
import { compileGrid } from '../../src/search/rules/compile-grid.ts';
import { diceOf, drawn, randomMap, randomOptions } from './fixtures.ts';
import { ruledMap } from './rule-reference.ts';

const anyPoint = (dice, map) => pointOf(map, dice.below(map.cells.length));
const asShown = (map) => ({ ...map, tiles: map.tiles?.filter(({ at }) => map.cells[cellAt(map, at)] !== WALL) });

/** The result without its time, or the refusal. */
function outcome(query) {
  try {
    return JSON.stringify(query(), (name, value) => (name === 'ms' ? 0 : value));
  } catch (error) {
    if (!error.code) throw error;
    return error.message;
  }
}

/** Makes a few edits to the map and the solver alike: mostly doors, sometimes a new weight that is soon taken back. */
function editorOf(dice, map, solver) {
  const usual = map.cells.find((cell) => cell !== WALL);
  const odd = [];
  const set = (at, weight) => {
    map.cells[cellAt(map, at)] = weight;
    solver.set(at, weight);
  };
  return () => {
    for (const at of dice.below(2) === 0 ? odd.splice(0) : []) set(at, usual);
    for (let edits = dice.pick([0, 1, 1, 1, 3, 9, 80]); edits > 0; edits--) {
      const at = anyPoint(dice, map);
      if (dice.below(25) > 0) set(at, dice.pick([WALL, usual, usual, usual]));
      else set(odd[odd.push(at) - 1], dice.pick([0, 1, 4, 65534]));
    }
  };
}

describe('fromRows', () => {
  it('takes rows of anything, with each place', () => {
    const map = fromRows(['.🌲', '~.'], (tile, x, y) => (tile === '🌲' ? WALL : x + 2 * y));
    expect([map.width, map.height, [...map.cells]]).toEqual([2, 2, [0, WALL, 2, 3]]);
    expect([...fromRows([[1, WALL], Uint8Array.of(0, 9)]).cells]).toEqual([1, WALL, 0, 9]);
  });

  it.each([
    [[[1, 1.5]], /\(1, 0\) has 1\.5.*multiply by 10/],
    [[[1], [-1]], /\(0, 1\) has -1/],
    [[[65536]], /0 to 65,534/],
    [[[Infinity]], /WALL or/],
    [[[true]], /has true/],
    [['12'], /has "1"/],
    [[[1, 1], [1]], /row 1 has 1 where row 0 has 2/],
    [[1, 1], /row 0/],
    [[], /0 × 0/],
    [null, /rows/],
  ])('refuses %j', (rows, message) => {
    expect(() => fromRows(rows)).toThrow(message);
  });
});

it.each([1.5, -1, 65536, Infinity, '2'])('createMap refuses to fill with %s, which its cells would change', (fill) => {
  expect(() => createMap(2, 2, fill)).toThrow(/whole weight/);
});

// Once edited, `auto` may take another path of the same cost.
const costOnly = ({ found, cost, startCost }) => ({ found, cost, startCost });

describe.each(ALGORITHM_IDS)('after edits, %s', (algorithm) => {
  it.each([
    ['plain maps', 30, (dice) => randomMap(dice, algorithm, dice.pick([8, 20, 70]))],
    ['tiles and rules', /jps|prepared|theta/.test(algorithm) ? 600 : 70, (dice) => ruledMap(dice)],
  ])('answers as a fresh solver does, on %s', (name, count, mapOf) => {
    let answered = 0;
    for (let seed = 0; seed < count; seed++) {
      const dice = diceOf(`edits ${algorithm} ${name} ${seed}`);
      const map = mapOf(dice);
      const options = { ...randomOptions(dice, algorithm), path: dice.pick(['steps', 'turns']) };
      if (!outcome(() => createSolver(map, options)).startsWith('{')) continue;
      const solver = createSolver(map, options);
      const edit = editorOf(dice, map, solver);
      for (let round = 0; round < 12; round++) {
        edit();
        const ends = [anyPoint(dice, map), anyPoint(dice, map)];
        const compared = algorithm === 'auto' ? costOnly : (result) => result;
        const ask = (asked) => [compared(asked.solve(...ends)), round % 4 === 0 && asked.distances(ends[0]).join()];
        const expected = outcome(() => ask(createSolver(asShown(map), options)));
        expect(
          outcome(() => ask(solver)),
          `seed ${seed}, round ${round}`,
        ).toBe(expected);
        answered += +expected.includes('"found":true');
      }
    }
    expect(answered).toBeGreaterThan(20);
  });

  it('forgets what many queries have taught it', () => {
    const dice = diceOf(`taught ${algorithm}`);
    const map = createMap(70, 40);
    map.rules = { ...map.rules, moves: '8' };
    const solver = createSolver(map, { algorithm });
    for (let x = 5; x < 65; x += 20) {
      for (let query = 0; query < (algorithm === 'jps' ? 3000 : 30); query++)
        solver.cost([0, dice.below(40)], [69, 20]);
      for (let y = 1; y < 40; y++) {
        solver.set([x, y], WALL);
        map.cells[y * 70 + x] = WALL;
      }
      expect(solver.cost([0, 30], [69, 20])).toBe(createSolver(map, { algorithm }).cost([0, 30], [69, 20]));
    }
  });
});

it('repairs a grid into just what compiling gives', () => {
  const partsOf = ({ tables, blocked, openCells, rules, masks, cells, ...rest }) =>
    JSON.stringify([rest, cells, [masks, rules?.freeMasks, rules?.backwardMasks].map((all) => (all ?? masks).join())]);
  for (let seed = 0; seed < 300; seed++) {
    const dice = diceOf(`repair ${seed}`);
    const map = seed % 4 === 0 ? randomMap(dice, 'astar', 40) : ruledMap(dice, 9);
    const live = new LiveGrid({ ...map, cells: map.cells.slice() });
    const edit = editorOf(dice, map, { set: (at, weight) => live.set(cellAt(map, at), weight) });
    for (let round = 0; round < 8; round++) {
      edit();
      const [repaired, compiled] = [live.current(), complete(compileGrid(asShown(map)))];
      expect(partsOf(repaired), `seed ${seed}`).toBe(partsOf(compiled));
      expect(repaired.openCells).toBeGreaterThanOrEqual(compiled.openCells);
    }
  }
});

it('repairs the rays of jps into just what building them gives', () => {
  const raysOf = (grid) => {
    complete(prepareById(grid, { algorithm: 'jps' }));
    return JSON.stringify([grid.tables.get('turned'), grid.tables.get('jump rays')]);
  };
  for (const [width, height] of [
    [31, 33],
    [32, 64],
    [100, 3],
    [1, 70],
  ]) {
    const dice = diceOf(`rays ${width}`);
    const map = createMap(width, height);
    const live = new LiveGrid(createMap(width, height));
    const grid = live.current();
    for (let round = 0; round < 150; round++) {
      expect(raysOf(grid)).toBe(raysOf(complete(compileGrid(map))));
      for (let edits = 1 + dice.below(4); edits > 0; edits--) {
        const cell = dice.below(map.cells.length);
        map.cells[cell] = dice.pick([WALL, 1, 1]);
        live.set(cell, map.cells[cell]);
      }
      expect(live.current()).toBe(grid);
    }
  }
});

it('keeps its grid, and so its memory, while a door opens and shuts', () => {
  const live = new LiveGrid(createMap(40, 40));
  const grid = live.current();
  for (const weight of [WALL, 1, WALL]) {
    live.set(45, weight);
    expect(live.current()).toBe(grid);
  }
});

it("changes auto's choice with the weights, and leaves the caller's map alone", () => {
  const map = drawn([`S${'.'.repeat(40)}`, `${'.'.repeat(40)}G`], '8');
  const solver = createSolver(map);
  const chosen = [5, 0, 1].map((weight) => {
    solver.set([1, 0], weight);
    return solver.solve().algorithm;
  });
  solver.set([2, 0], WALL);
  expect([chosen, map.cells.every((cell) => cell === 1)]).toEqual([['astar', 'dijkstra', 'jps'], true]);
});

it.each([
  ['4', 'bfs'],
  ['8', 'jps'],
])('with %s moves, gives short trips to astar once edited, and long ones still to %s', (moves, usual) => {
  const solver = createSolver(createMap(60, 60), { moves, heuristic: 'manhattan', weight: 5 });
  const flooding = createSolver(createMap(60, 60), { moves, flood: true });
  const start = [1, 1];
  const chosen = (goals) =>
    [solver.solve(start, goals), solver.begin(start, goals).run(Infinity)].map((result) => result.algorithm);
  expect(chosen([33, 9])).toEqual([usual, usual]);
  for (const edited of [solver, flooding]) edited.set([5, 5], WALL);
  for (const goals of [[33, 9], [[9, 33]]]) expect(chosen(goals)).toEqual(['astar', 'astar']);
  for (const goals of [
    [34, 9],
    [9, 34],
    [
      [2, 2],
      [3, 3],
    ],
  ])
    expect(chosen(goals)).toEqual([usual, usual]);
  expect(solver.solve(start, [9, 9]).promise.kind).toBe('cheapest');
  expect(flooding.solve(start, [9, 9]).algorithm).not.toBe('astar');
  expect(() => solver.solve(start, [2n, 2n])).toThrow(/whole numbers/);
});

it('refuses a bad edit, and is none the worse', () => {
  const solver = createSolver(drawn(['S.G']));
  expect(() => solver.set([3, 0], 1)).toThrow(/\(3, 0\) is outside/);
  expect(() => solver.set([0.5, 0], 1)).toThrow(/whole numbers/);
  expect(() => solver.set([1, 0], 1.5)).toThrow(/multiply/);
  expect(() => solver.set([1, 0])).toThrow(/undefined/);
  expect(solver.cost()).toBe(2);
});

it('starts its operations again after an edit', () => {
  const solver = createSolver(drawn(['S...', '...G']), { algorithm: 'bfs' });
  const operations = solver.operations();
  for (let count = 0; count < 3; count++) operations.next();
  solver.set([1, 0], WALL);
  expect([...operations]).toEqual([...createSolver(drawn(['S#..', '...G']), { algorithm: 'bfs' }).operations()]);
});

it.each([
  ['meiro', createSolver],
  ['meiro/core', (map, options) => core.createSolver(map, { ...options, algorithm: core.astar })],
])('keeps its own start and goals, in %s', (_, create) => {
  const map = drawn(['S...G', '.....']);
  const options = { start: [0, 1], goal: [3, 1] };
  const solvers = [create(map), create(map, options)];
  map.start[0] = map.goals[0][0] = options.start[0] = options.goal[0] = 2;
  for (const solver of solvers) solver.set?.([4, 1], 2);
  expect(solvers.map((solver) => [solver.cost(), solver.solve().steps, solver.distances()[0]])).toEqual([
    [4, 4, 0],
    [3, 3, 1],
  ]);
});

it('keeps its own tiles', () => {
  const map = drawn(['S#.#G']);
  map.tiles = [0, 4].map((x) => ({ at: [x, 0], kind: 'portal', label: 'p' }));
  const solver = createSolver(map);
  map.tiles[0].label = 'q';
  map.tiles[1].at[0] = 2;
  for (const weight of [WALL, 1]) solver.set([0, 0], weight);
  expect(solver.cost()).toBe(1);
  expect(() => createSolver({ ...map, tiles: 5 })).toThrow(/an array of tiles/);
});

it('gives distances on a map that its algorithm can no longer handle', () => {
  const solver = createSolver(drawn(['S.G']), { algorithm: 'jps' });
  solver.set([1, 0], 5);
  expect(() => solver.solve()).toThrow(/one weight/);
  expect([...solver.distances()]).toEqual([0, 5, 6]);
});
