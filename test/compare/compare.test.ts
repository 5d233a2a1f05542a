import { expect, test } from 'vitest';
import { complete } from '../../src/base/task.ts';
import { mostDifferent, runTrials, summarise } from '../../src/compare/trials.ts';
import { trialsCsv } from '../../src/compare/trials-csv.ts';
import { verdict } from '../../src/compare/verdict.ts';

const entry = (name, cost, steps) => ({ name, cost, steps, found: true, examined: 9, promisesCheapest: false });
const say = (...entries) => verdict(entries, { oneWeight: true, moves: '4' }).map(({ text }) => text);

test('a verdict claims only what follows', () => {
  expect(say(entry('A', 64, 12), entry('B', 23, 22))).toEqual(['A takes 10 fewer steps but costs 41 more.']);
  expect(say(entry('A', 5, 5), entry('B', 5, 5))).toEqual(['Both cost 5.']);
});

test('trials keep refusals, and their seeds stay text in a spreadsheet', () => {
  const searches = ['bfs', 'dijkstra', 'jps'].map((algorithm) => ({ algorithm }));
  const recipe = { generator: 'marsh', seed: '=x', settings: {} };
  const trials = complete(runTrials({ recipe, size: { width: 15, height: 15 }, searches, count: 5 }));
  const [bfs, dijkstra, jps] = summarise(trials, 'cost');
  expect(bfs.min).toBeGreaterThan(dijkstra.max);
  expect(jps).toBeNull();
  expect(trials).toContain(mostDifferent(trials));
  expect(trialsCsv(trials, ['a', 'b', 'c'])).toContain(`"'=x-1",a,true`);
});

test('a verdict explains ties, misses and effort', () => {
  const sure = (name, more = {}) => ({ ...entry(name, 5, 5), promisesCheapest: true, ...more });
  expect(say()).toEqual([]);
  expect(say(sure('A'))).toEqual(['A finds a cheapest path: 5 steps at a cost of 5.']);
  expect(say(sure('A'), sure('B', { examined: 8 }))).toEqual([
    'Every cell weighs the same, so both are cheapest.',
    'B examines 1 fewer cell than A.',
  ]);
  expect(say(sure('A'), entry('B', 5 + 1e-13, 5))).toEqual(['Both cost 5, the cheapest there is.']);
  expect(say(sure('A'), entry('B', 7, 7))).toEqual(['B costs 2 more than A.']);
  expect(say(sure('A'), sure('B', { found: false }))).toEqual(['B found no path, though there is one.']);
  expect(say(sure('A', { found: false }))).toEqual(['There is no path from the start to a goal.']);
});

const trialOf = (seed, ...costs) => ({
  seed,
  results: costs.map((cost) => ({ found: cost < Infinity, cost, steps: 1, examined: 1, operations: 1, ms: 1 })),
});

test('a spread and the widest gap count only the maps that were solved', () => {
  const trials = [trialOf('a', 1, 1), trialOf('b', 9, 2), trialOf('c', Infinity, 1), trialOf('d', 2, 3)];
  expect(summarise(trials, 'cost')[0]).toEqual({
    min: 1,
    lowerQuartile: 1.5,
    median: 2,
    upperQuartile: 5.5,
    max: 9,
    mean: 4,
  });
  expect(mostDifferent(trials).seed).toBe('b');
  expect(mostDifferent([trialOf('a', 1, 1)])).toBeNull();
});

test.each([0, 1.5, 100_001])('%d seeds are refused', (count) => {
  const recipe = { generator: 'marsh', seed: '', settings: {} };
  const trials = runTrials({ recipe, size: { width: 5, height: 5 }, searches: [], count });
  expect(() => complete(trials)).toThrow(`it was given ${count}`);
});

test('straight lines are not counted as steps, and void a promise of the cheapest', () => {
  const lines = (cost, count) => ({ ...entry('T', cost, count), anyAngle: true });
  const sure = { ...entry('A', 5, 5), promisesCheapest: true };
  expect(say(lines(4, 2))).toEqual(['T finds a path: 2 straight lines at a cost of 4.']);
  expect(say(sure, lines(4, 2))).toEqual(['A costs 1 more than T, which goes at any angle.']);
  expect(say(sure, lines(5, 1))).toEqual(['Both cost 5.']);
  expect(say(sure, lines(6, 1))).toEqual(['T costs 1 more than A.']);
});
