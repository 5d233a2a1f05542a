import { expect, it } from 'vitest';
import { createMap } from '../../src/grid/map.ts';
import { createSolver, solve } from '../../src/search/by-id.ts';
import { diceOf, openPoint, randomMap } from './fixtures.ts';

it.each(['jps', 'prepared', 'astar', 'dijkstra'])('%s on one weight is not swayed by earlier queries', (algorithm) => {
  for (let seed = 0; seed < 40; seed++) {
    const dice = diceOf(`reuse ${seed}`);
    const map = randomMap(dice, 'jps', 32);
    const solver = createSolver(map, { algorithm });
    for (let query = 0; query < 12; query++) {
      const [start, ...goals] = Array.from({ length: dice.pick([2, 2, 2, 4]) }, () => openPoint(dice, map));
      const fresh = solve(map, { algorithm, start, goals });
      expect(solver.cost(start, goals), `seed ${seed}`).toBe(fresh.cost ?? Infinity);
      expect({ ...solver.solve(start, goals), ms: 0 }, `seed ${seed}`).toEqual({ ...fresh, ms: 0 });
    }
  }
});

it('is not misled by old costs once their floor has wrapped round', () => {
  const solver = createSolver(createMap(32, 32, 65534), { algorithm: 'dijkstra', moves: 8 });
  for (let query = 0; query < 40; query++) {
    expect(solver.cost([query % 2, 0], [31, 31]) / 65534).toBeCloseTo((31 - (query % 2)) * Math.SQRT2 + (query % 2), 9);
  }
});

it.each([2047, 2048, 4096])('jps jumps the whole of a map %i wide again and again', (width) => {
  const solver = createSolver(createMap(width, 2), { algorithm: 'jps', moves: 8 });
  for (let query = 0; query < 200; query++) {
    expect(solver.cost([0, 0], [width - 1, query % 2])).toBeCloseTo(width - 1 + (query % 2) * (Math.SQRT2 - 1), 9);
  }
});
