import { expect, it } from 'vitest';
import { createMap } from '../../src/grid/map.ts';
import { solve } from '../../src/search/by-id.ts';
import { diagonalUnits } from '../../src/search/core/units.ts';
import { Metric } from '../../src/search/heuristics/distance.ts';
import { distanceToNearest } from '../../src/search/heuristics/nearest.ts';
import { diceOf } from './fixtures.ts';

const METRICS = ['manhattan', 'octile', 'euclidean', 'chebyshev'];
const SIDE = 200;
const SHAPES = {
  diagonal: (at) => [at, SIDE - 1 - at],
  row: (at) => [at, SIDE - 1],
  slope: (at) => [at, SIDE - 1 - Math.floor(at * (Math.SQRT2 - 1))],
  arc: (at) => [at, Math.floor(Math.sqrt((SIDE - 1) ** 2 - at ** 2))],
};

function distancesMeasuredBy(work) {
  const { between } = Metric.prototype;
  let count = 0;
  Metric.prototype.between = function (across, down) {
    count++;
    return between.call(this, across, down);
  };
  try {
    work();
  } finally {
    Metric.prototype.between = between;
  }
  return count;
}

it.each(Object.keys(SHAPES))('measures a few distances a cell, with goals all along a %s', (shape) => {
  const dice = diceOf('many goals');
  const map = createMap(SIDE, SIDE);
  map.cells.set(map.cells.map(() => 1 + dice.below(9)));
  const query = { start: [0, 0], goals: Array.from({ length: SIDE }, (_, at) => SHAPES[shape](at)) };
  const { operations, cost } = solve(map, { ...query, algorithm: 'dijkstra' });
  for (const options of [{}, ...METRICS.map((heuristic) => ({ algorithm: 'astar', heuristic }))]) {
    const measured = distancesMeasuredBy(() => expect(solve(map, { ...query, ...options }).cost).toBe(cost));
    expect(measured).toBeGreaterThan(0);
    expect(measured).toBeLessThan(6 * operations);
  }
});

it.each(METRICS)('%s is the distance to the nearest goal, in whatever order cells are asked', (id) => {
  for (let seed = 0; seed < 150; seed++) {
    const dice = diceOf(`nearest ${id} ${seed}`);
    const [width, height] = [1 + dice.below(70), 1 + dice.below(70)];
    const metric = new Metric({ moves: '8', units: diagonalUnits(1000) }, id, dice.pick([1, 1.1, 7.3]));
    const goals = Array.from({ length: 2 + dice.below(40) }, () => dice.below(width * height));
    const heuristic = distanceToNearest(goals, metric, { width, height });
    for (let asked = 0; asked < 200; asked++) {
      const [x, y] = [dice.below(width), dice.below(height)];
      const each = goals.map((goal) =>
        metric.between(Math.abs((goal % width) - x), Math.abs(((goal / width) | 0) - y)),
      );
      expect(heuristic.at(0, x, y)).toBeLessThanOrEqual(Math.min(...each) * (1 + 1e-14));
      expect(each).toContain(heuristic.at(0, x, y));
    }
  }
});
