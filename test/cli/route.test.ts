import { expect, test } from 'vitest';
import { meiro } from './command.ts';

function routeOf(map, flags) {
  const { stderr, status } = meiro(['solve', '-', ...flags.split(' ')], map);
  expect(status).toBe(0);
  return /^route: (.*)/m.exec(stderr)?.[1];
}

test.each([
  ['a.S.A.G', '--legend a=key --legend A=door', 'L2 [key a] R4 [door a] R2'],
  ['S.p#p.G', '--legend p=portal', 'R2 [portal p] (4,0) R2'],
  ['S.#.G', '--breaks 1', 'R2 [break] R2'],
  ['G.S..G', '--visit all', 'L2 [goal] R5 [goal]'],
  ['S....\n.....\n....G', '--moves knight', '(2,1) (4,2)'],
  ['S....\n.....\n....G', '--algorithm theta', '(4,2)'],
])('solve spells out the route on %j with %s', (map, flags, route) => {
  expect(routeOf(map, flags)).toBe(route);
});

test.each([
  ['S..G', '--moves 4'],
  ['S.aAG', '--legend a=key --legend A=door'],
])('the marks are enough on %j with %s', (map, flags) => {
  expect(routeOf(map, flags)).toBeUndefined();
});

test('a long route is cut short', () => {
  expect(routeOf(`S${'#.'.repeat(100)}G`, '--breaks 100')).toMatch(/^R1 \[break\].{500,900} … \(--json/);
});

test('compare counts theta’s lines apart from steps, and scen does not hold it to lengths in steps', () => {
  const { stdout } = meiro(['compare', '-', '--algorithms', 'astar,theta'], 'S....\n.....\n....G');
  expect(stdout).toMatch(/astar +6 +6 .*cheapest path from cell to cell\ntheta +4.472 +1 line /);
  const asJson = meiro(['compare', '-', '--algorithms', 'astar,theta', '--json'], 'S....\n.....\n....G');
  expect(JSON.parse(asJson.stdout).results[0].promise).toBe('cheapest path from cell to cell');
  expect(meiro(['compare', '--generator', 'caves', '--algorithms', 'astar,theta']).stdout).toContain('theta (lines)');
  expect(meiro(['scen', '-', '--algorithm', 'theta']).stderr).toContain('goes at any angle');
});
