import { expect, it } from 'vitest';
import { complete } from '../../src/base/task.ts';
import * as core from '../../src/core.ts';
import { cellAt, createMap, pointOf, WALL } from '../../src/grid/map.ts';
import { UNSEEN } from '../../src/grid/marks.ts';
import { createSolver, solve } from '../../src/search/by-id.ts';
import { PATH } from '../../src/search/core/operations.ts';
import { bytesOf, restoreState, saveState } from '../../src/search/core/snapshot.ts';
import { fewestWalls } from '../../src/search/fewest-walls.ts';
import { Successors } from '../../src/search/graphs/graph.ts';
import { createProblem } from '../../src/search/problem.ts';
import { ALGORITHM_IDS } from '../../src/search/registry.ts';
import { diceOf, drawn, preparedOn, randomOptions } from './fixtures.ts';
import { costOfLines } from './line-reference.ts';
import { referenceOf, ruledMap } from './rule-reference.ts';

const TAKE_ALL = ['bfs', 'dfs', 'dijkstra', 'astar', 'greedy', 'queue-relax', 'auto'];
const near = (a, b) => a === b || Math.abs(a - b) < 1e-7;

function* trials(name, count) {
  for (let seed = 0; seed < count; seed++) {
    const dice = diceOf(`${name} ${seed}`);
    const map = ruledMap(dice);
    const reference = referenceOf(map);
    if (reference.endsFit) yield { dice, map, reference, label: `seed ${seed}` };
    else expect(() => solve(map)).toThrow(/does not fit/);
  }
}

function begun(prepared, map, search = prepared.createSearch()) {
  search.begin(
    cellAt(map, map.start),
    map.goals.map((goal) => cellAt(map, goal)),
    map.rules.countStart,
  );
  return search;
}

it('every algorithm keeps its promise with a legal path, or refuses the rule by name', () => {
  const answered = new Set();
  for (const { dice, map, reference, label } of trials('mixture', 700)) {
    const reached = reference.reached();
    const cheapest = reference.least(reached);
    const fewest = reference.least(reference.reached(true));
    for (const algorithm of ALGORITHM_IDS) {
      const options = randomOptions(dice, algorithm);
      const about = `${label} ${JSON.stringify(options)}`;
      let solver: ReturnType<typeof createSolver>;
      try {
        solver = createSolver(map, options);
      } catch (error) {
        expect(TAKE_ALL, `${about} ${error}`).not.toContain(algorithm);
        expect(error.code).toMatch(/cannotTakeRule|needsOneWeight|needsPlainMoves/);
        continue;
      }
      answered.add(algorithm);
      const { found, cost, steps, path, promise } = solver.solve();
      expect([found, solver.cost()], about).toEqual([cheapest < Infinity, cost ?? Infinity]);
      if (!found) continue;
      expect(
        (algorithm === 'theta' ? [costOfLines(map, path)] : reference.costsOf(path)).some((walked) =>
          near(walked, cost),
        ),
        about,
      ).toBe(true);
      if (promise.kind === 'cheapest') expect(cost, about).toBeCloseTo(cheapest, 7);
      if (promise.kind === 'fewest-steps') expect(steps, about).toBe(fewest);
      if (promise.message.code === 'search.withinFactor')
        expect(cost, about).toBeLessThan(cheapest * options.weight + 1e-7);
    }
    const expected = new Float64Array(map.cells.length).fill(Infinity);
    for (const { walker, cost } of reached) {
      const cell = cellAt(map, [walker.x, walker.y]);
      expected[cell] = Math.min(expected[cell], cost);
    }
    expect(
      createSolver(map)
        .distances()
        .every((cost, cell) => near(cost, expected[cell])),
      label,
    ).toBe(true);
  }
  expect(answered.size).toBe(ALGORITHM_IDS.length);
}, 60_000);

function everythingIn(search, map) {
  const { states } = search;
  const cells = [...map.cells.keys()].map(
    (cell) => search.markOf(cell) && [search.costOf(cell), search.parentOf(cell), states?.at(cell)],
  );
  const { done, operations, examined, current, drawn } = search;
  return JSON.stringify([
    cells,
    done,
    operations,
    examined,
    current,
    drawn,
    search.upcoming(9),
    states?.met(),
    states?.latest,
  ]);
}

it.each(TAKE_ALL)('%s is the same stepped, solved and rewound, and its views agree', (algorithm) => {
  for (const { dice, map, label } of trials(`stepping ${algorithm}`, 60)) {
    const options = randomOptions(dice, algorithm);
    const prepared = preparedOn(map, options);
    const [stepped, rewound] = [begun(prepared, map), begun(prepared, map)];
    const { states } = stepped;
    const heard = [];
    stepped.recorder = { record: (code, cell, cost) => heard.push({ code, cell, cost }) };
    for (let turn = 0; !stepped.done; turn++) {
      const [snapshot, count] = [saveState(stepped), 1 + dice.below(20 + 20 * turn)];
      for (let step = 0; step < count; step++) stepped.advance(1);
      rewound.advance(Infinity);
      restoreState(rewound, snapshot);
      rewound.advance(count);
      expect(everythingIn(rewound, map), label).toBe(everythingIn(stepped, map));
      if (!states) continue;
      const { cell, cost } = heard.at(-1);
      expect(states.latest).toMatchObject({ cell, cost });
      expect(stepped.costOf(cell)).toBe(states.at(cell)[0].cost);
      const met = states.met();
      const shown = met.map((state) => states.only(state)).filter((view) => view.markOf(cell) !== UNSEEN);
      if (met.length < 64)
        expect(shown.map((view) => view.costOf(cell)).sort()).toEqual(
          states
            .at(cell)
            .map((entry) => entry.cost)
            .sort(),
        );
    }
    const solver = createSolver(map, options);
    expect([...solver.operations()].map(({ x, y, cost }) => [x, y, cost]).join()).toBe(
      heard.map(({ cell, cost }) => [...pointOf(map, cell), cost]).join(),
    );
    const { found, cost, startCost } = solver.solve();
    if (!found) continue;
    expect(heard.filter(({ code }) => code === PATH)).toHaveLength(stepped.route.length);
    expect([stepped.routeCostAt(0), stepped.routeCostAt(stepped.route.length - 1)]).toEqual([cost, startCost]);
  }
});

it('offers each map as a problem whose estimates are consistent and whose cheapest route is the answer', () => {
  for (const { map, reference, label } of trials('problem', 200)) {
    const { start, startCost, next, isGoal, estimate, point } = createProblem(map);
    const costs = new Map([[start, startCost]]);
    let worst = 0;
    for (const queue = [start]; queue.length > 0; ) {
      const from = queue.shift();
      for (const { state, cost } of next(from)) {
        worst = Math.max(worst, estimate(from) - cost - estimate(state), isGoal(state) ? estimate(state) : 0);
        if (costs.get(from) + cost >= (costs.get(state) ?? Infinity) - 1e-9) continue;
        costs.set(state, costs.get(from) + cost);
        queue.push(state);
      }
    }
    const least = Math.min(...[...costs].filter(([state]) => isGoal(state)).map(([, cost]) => cost));
    expect([near(least, reference.least(reference.reached())), worst < 1e-7, point(start)], label).toEqual([
      true,
      true,
      map.start,
    ]);
    expect(() => next(-1)).toThrow(core.MeiroError);
  }
});

it('describes states as plain data, along a route that doubles back', () => {
  const map = drawn(['.S.#G']);
  map.rules = { ...map.rules, turnCost: 1, breaks: 1, visit: 'all' };
  map.tiles = [
    { at: [0, 0], kind: 'key', label: 'a' },
    { at: [2, 0], kind: 'door', label: 'a' },
  ];
  const search = begun(preparedOn(map, { algorithm: 'bfs' }), map);
  search.advance(Infinity);
  expect(search.route).toEqual([4, 3, 2, 1, 0, 1]);
  expect(search.route.map((_, place) => search.routeCostAt(place))).toEqual([7, 6, 5, 4, 1, 0]);
  expect(search.states.onRoute(0).state).toEqual({ facing: 'R', keys: ['a'], breaks: 1, visited: [4] });
  expect(search.states.routeBack(4, 99)).toEqual(search.route);
});

it('stores only the states it reaches', () => {
  const map = { ...createMap(40, 1), start: [0, 0], goals: [[39, 0]] };
  map.tiles = [...'abcdefghijklmnop'].flatMap((label, at) => [
    { at: [2 * at + 1, 0], kind: 'key', label },
    { at: [2 * at + 2, 0], kind: 'door', label },
  ]);
  const search = begun(preparedOn(map, { algorithm: 'dijkstra' }), map);
  search.advance(Infinity);
  expect([search.outcome().cost, bytesOf(search) < 50_000]).toEqual([39, true]);
});

it.each(TAKE_ALL)('%s lists a number of edges that is linear in the portals', (algorithm) => {
  const map = { ...createMap(60, 60), start: [0, 0], goals: [[59, 59]], rules: { moves: '8', countStart: false } };
  map.tiles = Array.from({ length: 1500 }, (_, at) => ({ at: pointOf(map, 2 * at + 1), kind: 'portal', label: 'p' }));
  const { add } = Successors.prototype;
  let edges = 0;
  Successors.prototype.add = function (...values) {
    edges++;
    add.apply(this, values);
  };
  try {
    expect(solve(map, { algorithm, flood: true }).found).toBe(true);
  } finally {
    Successors.prototype.add = add;
  }
  expect(edges).toBeLessThan(30 * map.cells.length);
});

it('stops at the limit on states, and names the rule', () => {
  const map = { ...createMap(20, 20), start: [0, 0], goals: [[19, 19]], rules: { moves: '4', turnCost: 2 } };
  const prepared = preparedOn(map, { algorithm: 'dijkstra' });
  const loop = Object.assign(prepared.createLoop(), { maxStates: 100 });
  const search = prepared.createSearch();
  search.loop.maxStates = 100;
  begun(prepared, map, search).advance(Infinity);
  expect([search.done, search.outcome().found, search.failure.text]).toEqual([
    true,
    false,
    expect.stringMatching(/100 states.*turn cost/),
  ]);
  loop.begin(search.loop.endpoints);
  expect(() => loop.advance(Infinity)).toThrow(search.failure.text);
});

it('refuses too many goals and a unit that does not fit, which a watched search reports without throwing', () => {
  const map = { ...createMap(30, 2), start: [0, 0], goals: Array.from({ length: 21 }, (_, x) => [x, 1]) };
  for (const [rule, said] of [
    [{ visit: 'all' }, /at most 20/],
    [{ unitSize: 2 }, /does not fit at the goal/],
  ]) {
    expect(() => solve(map, rule)).toThrow(said);
    const ruled = { ...map, rules: { ...map.rules, ...rule } };
    const search = begun(preparedOn(ruled, {}), ruled);
    search.advance(Infinity);
    expect([search.done, search.operations, search.failure.text]).toEqual([true, 0, expect.stringMatching(said)]);
  }
});

it('takes rules as options that override those of the map', () => {
  const map = drawn(['S#G', '...']);
  map.rules = { ...map.rules, breaks: 1 };
  expect([{}, { breaks: 0 }, { breaks: 0, turnCost: 5 }].map((rules) => solve(map, rules).cost)).toEqual([2, 4, 14]);
  expect(() => solve(map, { turnCost: 1, moves: 8 })).toThrow(/turn cost/);
  expect(() => solve(map, { breaks: -1 })).toThrow(/breaks/);
});

it('answers a map with rules in the small build only through withRules', () => {
  const map = drawn(['S#G', '...']);
  const tiled = { ...map, tiles: [{ at: [0, 0], kind: 'arrow', to: 'U' }] };
  for (const [given, rules] of [
    [map, { breaks: 1 }],
    [map, { moves: 'knight' }],
    [tiled, {}],
  ]) {
    expect(() => core.createSolver(given, { algorithm: core.astar, ...rules })).toThrow(/withRules/);
    const { cost } = core.createSolver(given, { algorithm: core.withRules(core.astar), ...rules }).solve();
    expect(cost).toBe(solve(given, rules).cost);
  }
});

it('counts the fewest walls only where rules do not decide what can be reached', () => {
  const map = drawn(['S##G']);
  const wallsUnder = (rules) => complete(fewestWalls({ ...map, rules: { ...map.rules, ...rules } }));
  expect([map.cells[1], wallsUnder({ turnCost: 3 }), wallsUnder({ breaks: 1 })]).toEqual([WALL, [1, 2], null]);
});

it.each([{ breaks: 1 }, { moves: 'knight' }, { visit: 'all' }])('auto uses an estimate under %o', (rules) => {
  expect(solve(createMap(5, 5), { start: [0, 0], goal: [4, 4], ...rules }).algorithm).toBe('astar');
});
