import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  checkPath,
  createSolver,
  drawPath,
  generate,
  MOVE_RULES,
  readMap,
  readSource,
  solve,
  writeMap,
} from '../../src/index.ts';

const MARSH = 'S9.G\n...#\n#...\n';
const OPEN = '.S..\n....\n...G\n';
const TABLE = '5,1,9\n9,1,1\n9,9,2\n';
const codes = (map, answer, options) => {
  const { ok, message, causes, at } = checkPath(readMap(map), answer, options);
  return [ok, [message, ...causes].map(({ code }) => code.slice('check.'.length)).join(' '), at];
};

test.each([
  [MARSH, 'S9$G\n$$$#\n#...', 'cheapest'],
  [MARSH, 'S9*G\n***#\n#...', 'cheapest'],
  [MARSH, 'Solved:\r\n$9$$\r\n$$$#\r\n#...\r\nCost: 5\r\n', 'cheapest'],
  [MARSH, 'S9$G\n$$$#\n#...\n5\n', 'cheapest'],
  [MARSH, 'DRRUR', 'cheapest'],
  [MARSH, '5\nd, r, r, u, r\n', 'cheapest'],
  [MARSH, 'Path: down right right up right', 'cheapest'],
  [MARSH, '(0,0) -> (0,1) -> (1,1) -> (2,1) -> (2,0) -> (3,0)', 'cheapest'],
  [MARSH, '6\n3 0\n2 0\n2 1\n1 1\n0 1\n0 0\n', 'cheapest'],
  [MARSH, 'x,y\n0,1\n1,1\n2,1\n2,0\n3,0', 'cheapest'],
  [MARSH, '{"cost":5,"path":[[0,0],[0,1],[1,1],[2,1],[2,0],[3,0]],"ms":0.5}', 'cheapest'],
  [
    MARSH,
    [
      [0, 0],
      [0, 1],
      [1, 1],
      [2, 1],
      [2, 0],
      [3, 0],
    ],
    'cheapest',
  ],
  [OPEN, 'RRDD', 'cheapest'],
  [MARSH, 'Run 3 of 4\nrow,col\n1.0,0.0\n1,1\n1,2\n0,2\n0,3', 'cheapest'],
  [OPEN, 'DRDR', 'cheapest'],
  [MARSH, 5, 'rightTotal'],
  [MARSH, 'Total cost: 5\n', 'rightTotal'],
  [MARSH, '0 9 4 5\n1 2 3 -1\n-1 3 4 5', 'rightDistances'],
  [MARSH, '[[0, 9, 4, 5], [1, 2, 3, inf], [None, 3, 4, 1000000000]]', 'rightDistances'],
  [MARSH, '0 9 4 5\n1 2 3 #\n# 3 4 5', 'rightDistances'],
  [MARSH, '0 9 4 5\n1 2 3 2147483647\n2147483647 3 4 5', 'rightDistances'],
  ['S#G', '-1', 'rightNoPath'],
])('%j accepts %j', (map, answer, code) => expect(codes(map, answer)).toEqual([true, code, null]));

test.each([
  [MARSH, 'S$$G\n...#\n#...', 'dearer weightsIgnored', [1, 0]],
  [MARSH, 'S9$G\n$$$#\n#$$.', 'dearer', [1, 2]],
  [MARSH, 'S9$G\n$.$#\n#...', 'gap', [0, 1]],
  [MARSH, 'S9.G\n$$$$\n#...', 'wall', [3, 1]],
  [MARSH, 'S9$G\n$$$#\n#..$', 'strayMark', [3, 2]],
  [MARSH, 'DRRRU', 'wall', [3, 1]],
  [MARSH, 'DRR', 'stopsShort', [2, 1]],
  [MARSH, 'URRDR', 'outside upsideDown', [0, 0]],
  [MARSH, '0 0\n1 0\n1 1\n1 2\n0 2\n0 3', 'wall swapped', [0, 2]],
  [MARSH, '1 1\n1 2\n2 2\n3 2\n3 1\n4 1', 'wrongStart fromOne', [1, 1]],
  [OPEN, '(1,0) (2,1) (3,2)', 'diagonal otherMoves', [2, 1]],
  [OPEN, '(1,0) (3,0) (3,2)', 'gap', [3, 0]],
  [MARSH, '3', 'wrongTotal weightsIgnored', null],
  [MARSH, '6', 'wrongTotal startCounted', null],
  [TABLE, '5', 'wrongTotal startNotCounted', null],
  [MARSH, 'No path', 'hasPath', null],
  ['S#G', '2', 'hasNoPath', null],
  [MARSH, '0 9 4 5\n1 2 3 -1\n-1 4 4 6', 'wrongDistance', [1, 2]],
  [MARSH, '0 1 2 3\n1 2 3 -1\n-1 3 4 5', 'wrongDistance weightsIgnored', [2, 0]],
  [MARSH, '0 9 4 -1\n1 2 3 -1\n-1 3 4 5', 'missingDistance', [3, 0]],
  [TABLE, '0 1 10\n9 2 3\n18 11 5', 'wrongDistance startNotCounted', [0, 0]],
  [TABLE, '5 14 23\n6 7 16\n15 8 10', 'wrongDistance swapped', [1, 0]],
])('%j faults %j', (map, answer, code, at) => expect(codes(map, answer)).toEqual([false, code, at]));

test('a table may hold any number of different distances', () => {
  const map = generate('shuffle', { width: 400, height: 400, seed: 1, min: 50, max: 99 });
  const distances = createSolver(map, { moves: 8 }).distances();
  const rows = Array.from({ length: 400 }, (_, y) => distances.subarray(y * 400, (y + 1) * 400).join(' '));
  expect(checkPath(map, rows.join('\n'), { moves: 8 }).message.code).toBe('check.rightDistances');
});

test('a rounded total passes only within its rounding', () => {
  expect(['2.83', '2.8', '2.82', '3'].map((total) => codes(OPEN, total, { moves: 8 })[0])).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each(['', 'hello', MARSH, '$$\n$$', [[0.5, 1]], null])('%j is not an answer', (answer) => {
  expect(() => checkPath(readMap(MARSH), answer)).toThrow(expect.objectContaining({ name: 'MeiroError' }));
});

test('a path passes exactly when it is cheapest, as points and as marks', () => {
  const generators = fc.constantFrom('scatter', 'shuffle', 'marsh');
  fc.assert(
    fc.property(
      generators,
      fc.nat(),
      fc.constantFrom(...MOVE_RULES),
      fc.constantFrom('bfs', 'astar', 'greedy'),
      (id, seed, moves, algorithm) => {
        const source = readSource(writeMap(generate(id, { width: 9, height: 7, seed }), 'csv', { lossy: true }));
        const { path, cost } = solve(source.map, { moves, algorithm });
        const isCheapest = cost - solve(source.map, { moves }).cost < 1e-9;
        expect(checkPath(source.map, path, { moves }).ok).toBe(isCheapest);
        if (isCheapest || moves === '4')
          expect(checkPath(source.map, drawPath(source, path), { moves }).ok).toBe(isCheapest);
      },
    ),
    { seed: 3, numRuns: 400 },
  );
});

test('a bare yes claims only that there is a path', () => {
  expect(codes(MARSH, 'Yes\n')).toEqual([true, 'rightSomePath', null]);
  expect(codes('S#G', 'Yes\n')).toEqual([false, 'hasNoPath', null]);
});
