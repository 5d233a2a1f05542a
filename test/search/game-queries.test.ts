import { describe, expect, it } from 'vitest';
import * as core from '../../src/core.ts';
import { cellAt, createMap, pointOf, WALL } from '../../src/grid/map.ts';
import { createSolver, solve } from '../../src/search/by-id.ts';
import { ALGORITHM_IDS } from '../../src/search/registry.ts';
import { diceOf, drawn, randomMap, randomOptions } from './fixtures.ts';
import { cellsMet, costOfLines, weightUnder } from './line-reference.ts';
import { referenceOf, ruledMap } from './rule-reference.ts';

const timeless = (result) => ({ ...result, ms: 0 });
const pointsOf = (map) => Array.from(map.cells, (_, cell) => pointOf(map, cell));
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const tileAt = (map, point) => map.tiles?.find(({ at }) => `${at}` === `${point}`);

/** Maps with tiles and rules, less the rules in `without`. */
function* trials(name, count, without = [], side = 6) {
  for (let seed = 0; seed < count; seed++) {
    const dice = diceOf(`${name} ${seed}`);
    const map = ruledMap(dice, side);
    for (const rule of without) delete map.rules[rule];
    if (without.includes('knight') && map.rules.moves === 'knight') map.rules.moves = '8';
    if (without.includes('doors')) map.tiles = map.tiles.filter(({ kind }) => kind !== 'door');
    if (referenceOf(map).endsFit) yield { dice, map, label: `seed ${seed}` };
  }
}

/** By cell: the cheapest cost from the start, in any state. */
function referenceCosts(map) {
  const costs = new Array(map.cells.length).fill(Infinity);
  for (const { walker, cost } of referenceOf(map).reached()) {
    const cell = cellAt(map, [walker.x, walker.y]);
    costs[cell] = Math.min(costs[cell], cost);
  }
  return costs;
}

describe('field', () => {
  it('leads from everywhere along a cheapest path, before and after an edit', () => {
    for (const { dice, map, label } of trials('field', 120, ['doors', 'turnCost', 'breaks', 'visit', 'knight'], 5)) {
      const solver = createSolver(map);
      const field = solver.field();
      for (let round = 0; round < 2; round++) {
        for (const start of pointsOf(map)) {
          const reference = referenceOf({ ...map, start });
          const cheapest = weightUnder(map, start) === WALL ? Infinity : reference.least(reference.reached());
          expect(field.cost(start), label).toBeCloseTo(cheapest, 7);
          const path = [start];
          for (let at = field.next(start); at && path.length < 99; at = field.next(at)) path.push(at);
          if (cheapest === Infinity) expect(path, label).toEqual([start]);
          else expect(Math.min(...reference.costsOf(path)), label).toBeCloseTo(cheapest, 7);
        }
        const at = dice.pick(pointsOf(map));
        map.cells[cellAt(map, at)] = dice.pick(tileAt(map, at) ? [1, 6] : [WALL, 1, 6]);
        solver.set(at, map.cells[cellAt(map, at)]);
      }
    }
  });

  it('goes as far as it is asked on a large map, whatever else the solver does', () => {
    const solver = createSolver(createMap(200, 150), { moves: '8' });
    const [one, other] = [solver.field([0, 0]), solver.field([[199, 0]])];
    expect([one.cost([3, 0]), other.next([190, 0]), solver.cost([0, 0], [0, 9])]).toEqual([3, [191, 0], 9]);
    expect(one.cost([199, 149])).toBeCloseTo(50 + 149 * Math.SQRT2, 7);
    expect(() => one.next([200, 0])).toThrow(/outside/);
  });
});

it('reach lists each cell within the budget once, cheapest first, under every rule', () => {
  for (const { dice, map, label } of trials('reach', 400)) {
    const costs = referenceCosts(map);
    const solver = createSolver(map);
    for (const budget of [dice.pick(costs), dice.below(12)]) {
      const reached = solver.reach(map.start, budget);
      const within = [...costs.keys()].filter((cell) => costs[cell] < Infinity && costs[cell] <= budget + 1e-9);
      const cells = reached.map(({ at }) => cellAt(map, at));
      expect(cells.toSorted(), label).toEqual(within.sort());
      expect(reached.every(({ cost }, place) => Math.abs(cost - costs[cells[place]]) < 1e-7)).toBe(true);
      expect(reached).toEqual(reached.toSorted((a, b) => a.cost - b.cost));
    }
  }
});

describe('begin', () => {
  const oneWay = ALGORITHM_IDS.filter((id) => !id.startsWith('bidirectional'));

  it.each(oneWay)('%s gives the result of solve, in slices of the size asked', (algorithm) => {
    for (let seed = 0; seed < 90; seed++) {
      const dice = diceOf(`slices ${algorithm} ${seed}`);
      const ruled = seed % 2 === 0 && !['jps', 'prepared', 'theta'].includes(algorithm);
      const map = ruled ? ruledMap(dice) : randomMap(dice, algorithm, 24);
      if (ruled && !referenceOf(map).endsFit) continue;
      const path = dice.pick(ruled ? ['steps', 'turns'] : ['steps', 'turns', 'smooth']);
      const closest = seed % 3 === 0 && map.rules.visit !== 'all';
      const solver = createSolver(map, { ...randomOptions(dice, algorithm), path, closest });
      const [search, other, size] = [solver.begin(), solver.begin(map.goals[0], map.start), dice.pick([1, 7, 500])];
      let runs = 1;
      for (; search.run(size) === null; runs++) other.run(1);
      const expected = solver.solve();
      expect([timeless(search.run(0)), runs], `seed ${seed}`).toEqual([
        timeless(expected),
        Math.ceil(expected.operations / size),
      ]);
    }
  });

  it.each(oneWay)('%s starts again, from the ends it was given, when an edit overtakes it', (algorithm) => {
    const solver = createSolver(drawn(['S....', '.....', '....G']), { algorithm });
    const start = [0, 0];
    const search = solver.begin(start);
    expect(search.run(2)).toBeNull();
    start[0] = 1;
    for (const y of [0, 1, 2]) {
      solver.set([2, y], WALL);
      expect(timeless(search.run(Infinity))).toEqual(timeless(solver.solve()));
    }
  });

  it.each(['auto', 'astar', 'dijkstra', 'jps', 'theta'])('%s holds no memory for the rest of the map', (algorithm) => {
    const solver = createSolver(createMap(1000, 1000), { algorithm });
    const before = process.memoryUsage().arrayBuffers;
    const searches = Array.from({ length: 50 }, () => solver.begin([500, 500], [510, 505]));
    expect(searches.every((search) => search.run(5000).found)).toBe(true);
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(50 * 100_000);
  });
});

describe('closest', () => {
  it('ends as near as can be, by the cheapest way, under every rule', () => {
    let missed = 0;
    for (const { dice, map, label } of trials('closest', 600, ['visit'])) {
      map.goals = map.goals.map(() => dice.pick(pointsOf(map)));
      const costs = referenceCosts(map);
      const gapOf = (point) => Math.min(...map.goals.map((goal) => gap(goal, point)));
      const places = pointsOf(map).filter((at, cell) => costs[cell] < Infinity && weightUnder(map, at) !== WALL);
      const least = Math.min(...places.map(gapOf));
      const nearest = places.filter((at) => gapOf(at) < least + 1e-9);
      const { found, cost, path } = solve(map, { closest: true });
      expect([found, nearest.map(String).includes(`${path.at(-1)}`)], label).toEqual([least === 0, true]);
      expect(cost, label).toBeCloseTo(Math.min(...nearest.map((at) => costs[cellAt(map, at)])), 7);
      expect(Math.min(...referenceOf({ ...map, goals: [path.at(-1)] }).costsOf(path)), label).toBeCloseTo(cost, 7);
      missed += +!found;
    }
    expect(missed).toBeGreaterThan(80);
  });

  it('steps out of a wall on the side that leads somewhere', () => {
    const map = drawn(['.#.#G', '.###.', '.....']);
    const { found, path } = solve(map, { closest: true, start: [1, 0] });
    expect([found, path[0]]).toEqual([true, [0, 0]]);
    const solid = solve(createMap(2, 2, WALL), { closest: true, start: [0, 0], goal: [1, 1] });
    expect(solid).toMatchObject({ found: false, cost: null, path: [] });
  });

  it('does not search the whole map for a goal in a wall, and gives no cost for it', () => {
    const solver = createSolver(createMap(300, 300), { closest: true });
    solver.set([9, 5], WALL);
    expect(solver.solve([5, 5], [9, 5])).toMatchObject({ found: false, cost: 3, steps: 3 });
    expect(solver.solve([5, 5], [9, 5]).examined).toBeLessThan(100);
    expect(solver.cost([5, 5], [9, 5])).toBe(Infinity);
  });
});

describe('a smooth path', () => {
  /** The cost of a line that the rules allow at any angle, or NaN. */
  function costOfLine(map, from, to) {
    const { entered, touched } = cellsMet(from, to);
    const kinds = (points) => points.map((point) => tileAt(map, point)?.kind);
    const passed = kinds([from, ...entered.filter((point) => `${point}` !== `${to}`)]);
    const clear =
      entered.every((point) => weightUnder(map, point) === weightUnder(map, to)) &&
      touched.every((point) => weightUnder(map, point) !== WALL) &&
      !passed.includes('arrow') &&
      ![...passed.slice(1), ...kinds(touched)].includes('door');
    return clear ? weightUnder(map, to) * gap(from, to) : Number.NaN;
  }

  it('is made of clear lines and steps of the plain path, keeps its tiles, and costs what it says', () => {
    let shortened = 0;
    for (const { map, label } of trials('smooth', 900, ['knight', 'turnCost', 'breaks', 'diagonal', 'visit'], 12)) {
      const [plain, smooth] = [solve(map), solve(map, { path: 'smooth' })];
      expect([smooth.found, smooth.steps, smooth.path[0]], label).toEqual([plain.found, plain.steps, plain.path[0]]);
      if (!plain.found) continue;
      let [place, cost] = [0, plain.startCost];
      for (const to of smooth.path.slice(1)) {
        const next = plain.path.findIndex((point, at) => at > place && `${point}` === `${to}`);
        const steps = plain.path.slice(place, next + 1);
        const [from] = steps;
        const isStraight = steps.every((point) => Math.abs(gap(from, point) + gap(point, to) - gap(from, to)) < 1e-9);
        const lengths = steps.slice(1).map((point, at) => {
          const [left, entered] = [tileAt(map, steps[at]), tileAt(map, point)];
          const jumps = left?.kind === 'portal' && entered?.kind === 'portal' && left.label === entered.label;
          return weightUnder(map, point) * (jumps ? 1 : gap(steps[at], point));
        });
        cost += isStraight ? lengths.reduce((sum, length) => sum + length) : costOfLine(map, from, to);
        const opensDoor = (tile) => map.tiles.some(({ kind, label }) => kind === 'door' && label === tile.label);
        const skipped = isStraight ? [] : steps.slice(1, -1).map((point) => tileAt(map, point));
        expect(skipped.filter((tile) => tile?.kind === 'key' && opensDoor(tile))).toEqual([]);
        place = next;
      }
      expect([place, smooth.cost <= plain.cost + 1e-9], label).toEqual([plain.steps, true]);
      expect(smooth.cost, label).toBeCloseTo(cost, 7);
      shortened += +(smooth.cost < plain.cost - 1e-6);
    }
    expect(shortened).toBeGreaterThan(80);
  });

  it.each(['bfs', 'dfs', 'jps', 'theta'])('from %s has no corner left to cut, and clips none', (algorithm) => {
    for (let seed = 0; seed < 200; seed++) {
      const map = randomMap(diceOf(`tight ${seed}`), 'jps', 24);
      map.goals = [map.goals[0]];
      const { found, path, cost } = solve(map, { algorithm, path: 'smooth' });
      if (!found) continue;
      expect(Math.abs(costOfLines(map, path) - cost)).toBeLessThanOrEqual(1e-9 * cost);
      expect(path.slice(2).filter((to, place) => costOfLines(map, [path[place], to]) >= 0)).toEqual([]);
    }
  });

  it('stops at each goal of a tour', () => {
    const { path } = solve(drawn(['S...', '.G..', '...G']), { visit: 'all', path: 'smooth' });
    expect(path.join(' ')).toBe('0,0 1,1 3,2');
  });
});

it('theta crosses open ground in one line, under any value of path', () => {
  for (const path of ['steps', 'turns', 'smooth']) {
    const result = solve(createMap(9, 9, 2), { algorithm: 'theta', start: [0, 1], goal: [8, 7], path });
    expect([result.path.join(' '), result.cost, result.steps]).toEqual(['0,1 8,7', 20, 1]);
  }
});

it.each([
  [{ turnCost: 1 }, (solver) => solver.field(), 'field cannot handle a turn cost.'],
  [{ moves: 'knight' }, (solver) => solver.field(), 'field cannot handle knight moves.'],
  [{ visit: 'all', closest: true }, null, 'closest cannot handle visiting all goals.'],
  [{ breaks: 1, path: 'smooth' }, null, "path: 'smooth' cannot handle breaks."],
  [{ moves: 8, diagonal: 'same', path: 'smooth' }, null, /cannot handle diagonals/],
  [{ algorithm: 'bidirectional-bfs' }, (solver) => solver.begin(), /begin cannot run Bidirectional/],
  [{ path: 'round' }, null, /steps, turns, smooth/],
  [{ closest: 'yes' }, null, /true or false/],
  [{}, (solver) => solver.field([1, 0]), /on a wall/],
  [{}, (solver) => solver.begin([1, 0]), /on a wall/],
  [{ closest: true }, (solver) => solver.solve([0, 0], [9, 0]), /outside/],
  [{ closest: true }, (solver) => solver.solve([0, 0], []), /no goal/],
  [{}, (solver) => solver.reach([0, 0], Number.NaN), /budget/],
  [{}, (solver) => solver.begin().run(), /operations/],
])('refuses %j by name (%#)', (options, use, message) => {
  expect(() => (use ?? String)(createSolver(drawn(['S#G', '...']), options))).toThrow(message);
});

it('refuses to slice a two-way search at once, even where closest would run it last', () => {
  const solver = createSolver(drawn(['S#G']), { algorithm: 'bidirectional-bfs', closest: true });
  expect(() => solver.begin([0, 0], [1, 0])).toThrow(/begin cannot run/);
});

it('says that there is no goal, under closest too', () => {
  expect(() => createSolver(drawn(['S.']), { closest: true }).solve([0, 0], null)).toThrow(/no goal/);
});

it('is offered by meiro/core too', () => {
  const solver = core.createLiveSolver(core.fromRows([[1, 1, 1]]), { algorithm: core.astar });
  solver.set([1, 0], 4);
  expect(solver.field([2, 0]).cost([0, 0])).toBe(5);
});

it('moves an end out of a wall under closest, for reach, distances and operations', () => {
  const solver = createSolver(drawn(['#...#']), { closest: true });
  expect(solver.reach([0, 0], 1)).toEqual(solver.reach([1, 0], 1));
  expect([...solver.distances([4, 0])]).toEqual([Infinity, 2, 1, 0, Infinity]);
  expect([...solver.operations([0, 0], [[4, 0]])]).toEqual([...solver.operations([1, 0], [3, 0])]);
});
