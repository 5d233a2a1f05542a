import { describe, expect, it } from 'vitest';
import { cellAt, type GridMap, type Point, samePoint } from '../../src/grid/map.ts';
import { UNSEEN } from '../../src/grid/marks.ts';
import { createSolver, type Result, solve } from '../../src/search/by-id.ts';
import type { SearchOptions } from '../../src/search/options.ts';
import { ALGORITHM_IDS, ALGORITHMS } from '../../src/search/registry.ts';
import { diceOf, openPoint, preparedOn, randomMap, randomOptions } from './fixtures.ts';
import { costOfLines } from './line-reference.ts';
import { close, costOfPath, nearest, referenceCosts } from './reference.ts';

function faultOf(map: GridMap, options: SearchOptions, start: Point, goals: readonly Point[], result: Result) {
  const cheapest = nearest(map, referenceCosts(map, start), goals);
  if (result.found !== cheapest < Infinity) return `found is ${result.found}`;
  if (!result.found) return result.path.length === 0 ? null : 'a path where there is none';
  const { path, cost, steps, promise } = result;
  if (!samePoint(path[0], start) || !goals.some((goal) => samePoint(goal, path[steps]))) return 'wrong ends';
  if (new Set(path.map(String)).size !== steps + 1) return 'a repeated cell';
  const anyAngle = promise.message.code === 'search.anyAngle';
  const walked = (anyAngle ? costOfLines : costOfPath)(map, path);
  if (!close(walked, cost)) return `reports ${cost} for a path of ${walked}`;
  if (anyAngle && cost > cheapest && !close(cost, cheapest)) return `costs ${cost}, more than steps do`;
  if (promise.kind === 'cheapest' && !close(cost, cheapest)) return `costs ${cost}, not ${cheapest}`;
  if (promise.message.code === 'search.withinFactor' && cost > cheapest * (options.weight ?? 1) + 1e-6) {
    return 'beyond its factor';
  }
  const fewest = promise.kind === 'fewest-steps' ? nearest(map, referenceCosts(map, start, 'steps'), goals) : steps;
  return steps === fewest ? null : `takes ${steps} steps, not ${fewest}`;
}

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  const { leaps, options: taken, counts } = ALGORITHMS[algorithm];

  it.each([
    [9, 1500],
    [24, leaps ? 600 : 120],
    [80, leaps ? 50 : 6],
  ])('keeps its promise on maps up to %i wide', (side, count) => {
    for (let seed = 0; seed < count; seed++) {
      const dice = diceOf(`${algorithm} ${side} ${seed}`);
      const map = randomMap(dice, algorithm, side);
      const options = { ...randomOptions(dice, algorithm), ...(seed % 5 === 0 && { weight: dice.pick([0, 0.5]) }) };
      expect(faultOf(map, options, map.start as Point, map.goals, solve(map, options)), `seed ${seed}`).toBeNull();
    }
  });

  it('answers each query as a fresh search would, past the point where its stamps wrap round', () => {
    const dice = diceOf(`reuse ${algorithm}`);
    const map = randomMap(dice, algorithm, 14);
    const solver = createSolver(map, { algorithm });
    for (let query = 0; query < 600; query++) {
      const start = openPoint(dice, map);
      const goals = Array.from({ length: 1 + dice.below(3) }, () => openPoint(dice, map));
      const fresh = solve(map, { algorithm, start, goals });
      expect(JSON.stringify({ ...solver.solve(start, goals), ms: 0 })).toBe(JSON.stringify({ ...fresh, ms: 0 }));
      expect(solver.cost(start, goals)).toBe(fresh.cost ?? Infinity);
    }
  });

  it('finds the nearest of thousands of goals', () => {
    const dice = diceOf(`many ${algorithm}`);
    const map = { ...randomMap(dice, algorithm, 1), width: 90, height: 70, cells: new Uint16Array(6300).fill(1) };
    for (let wall = 0; wall < 900; wall++) map.cells[1 + dice.below(6299)] = 65535;
    const goals = Array.from({ length: 6000 }, () => openPoint(dice, map)).filter(([x, y]) => x + y > 70);
    const result = solve(map, { algorithm, start: [0, 0], goals });
    expect(faultOf(map, {}, [0, 0], goals, result)).toBeNull();
  });

  if (!taken.includes('flood')) return;
  it('floods every reachable cell, with the best numbers if it promises them', () => {
    for (let seed = 0; seed < 200; seed++) {
      const dice = diceOf(`flood ${algorithm} ${seed}`);
      const map = randomMap(dice, algorithm, 12);
      const prepared = preparedOn(map, { ...randomOptions(dice, algorithm), flood: true });
      const search = prepared.createSearch();
      search.begin(cellAt(map, map.start as Point), [cellAt(map, map.goals[0])], map.rules.countStart);
      search.advance(Infinity);
      const expected = referenceCosts(map, map.start as Point, prepared.algorithm.id === 'bfs' ? 'steps' : counts);
      const wrong = expected.findIndex((cost, cell) => {
        if (search.markOf(cell) === UNSEEN) return cost < Infinity;
        return prepared.promise.kind === 'none' ? cost === Infinity : !close(search.costOf(cell), cost);
      });
      expect(wrong, `seed ${seed}`).toBe(-1);
    }
  });
});
