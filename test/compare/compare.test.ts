import { expect, test } from 'vitest';
import { mostDifferent, runTrials, summarise } from '../../src/compare/trials.ts';
import { trialsCsv } from '../../src/compare/trials-csv.ts';
import { verdict } from '../../src/compare/verdict.ts';
import { complete } from '../../src/grid/task.ts';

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
