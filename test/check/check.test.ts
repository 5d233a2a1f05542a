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
import { assertAnswerSize } from '../../src/internal.ts';

const MARSH = 'S9.G\n...#\n#...\n';
const OPEN = '.S..\n....\n...G\n';
const TABLE = '5,1,9\n9,1,1\n9,9,2\n';
const SMALL = 'S..#\n.#..\n...G\n';
const TIED = 'S3G\n...\n';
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
  ['S#G', 'Case #1: IMPOSSIBLE', 'rightNoPath'],
  ['S#G', 'No path found (explored 1 node)', 'rightNoPath'],
  ['S#G', '{"found":false,"cost":null,"steps":null,"path":[],"examined":1,"algorithm":"bfs"}', 'rightNoPath'],
  ['S#G', 'S#G', 'rightNoPath'],
  [MARSH, '0 0\n1 0\n1 1\n1 2\n0 2\n0 3', 'cheapestRowFirst'],
  ['[[1,3,1],[1,5,1],[4,2,1]]', '[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]', 'cheapestRowFirst'],
  [SMALL, 'Start: (0, 0)\nGoal: (3, 2)\nPath: (0,0) (0,1) (0,2) (1,2) (2,2) (3,2)', 'cheapest'],
  [SMALL, 'Start (0,0) -> (0,1) -> (0,2) -> (1,2) -> (2,2) -> Goal (3,2)', 'cheapest'],
  [SMALL, 'Cost from (0,0) to (3,2): 5', 'rightTotal'],
  [SMALL, 'The shortest path has 5 steps and 6 cells.', 'rightTotal'],
  [SMALL, 'S..#\n.#..\n...G\n\nSolved:\nS..#\n$#..\n$$$G', 'cheapest'],
  [SMALL, '3 4\nS..#\n\x1b[31m*\x1b[0m#..\n***G', 'cheapest'],
  [SMALL, 'Soo#\n*#oo\n***G', 'cheapest'],
  [SMALL, 'x,y,cost\n0,0,0\n0,1,1\n0,2,2\n1,2,3\n2,2,4\n3,2,5', 'cheapest'],
  [SMALL, 'Kosten: 5', 'rightTotal'],
  ['S.G', 'x,y\n1.00E+00,0\n2.00E+00,0', 'cheapest'],
  ['S.G', '[{"x":"1","y":"0"},{"x":"2","y":"0"}]', 'cheapest'],
  [SMALL, 'NEW RUN\n#1 5', 'rightTotal'],
  [SMALL, 'dist[2][3] = np.int64(5)', 'rightTotal'],
  [SMALL, 'Path 1: 0;1 0;2 1;2 2;2 3;2', 'cheapest'],
  [SMALL, 'S..#\n$#..\n$$$G\n*****\nCost 5', 'cheapest'],
  [TIED, 'Cost: 4\nSteps: 2', 'rightTotal'],
  [TIED, 'Cost: 4\nSteps: 4', 'rightTotal'],
  ['S.\n..\n.G', '0 1\n1 2\n2 3', 'rightDistances'],
  ['S.\n..\n.G', '0 1\n0 2\n1 2', 'cheapest'],
  ['1,1233', 'Total: 1,234', 'rightTotal'],
  ['1,1233', '1,234', 'rightTotal'],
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
  [MARSH, 'x y\n0 0\n1 0\n1 1\n1 2\n0 2\n0 3', 'wall swapped', [0, 2]],
  [MARSH, '(0,0) (0,1) (0,2) (0,3)', 'dearer weightsIgnored readRowFirst', [1, 0]],
  [SMALL, 'YES\n99\nDDRRR', 'wrongTotal', null],
  [SMALL, 'YES\n6\nDDRRR', 'wrongTotal startCounted', null],
  [SMALL, 'NO\nDDRRR', 'hasPath', null],
  [SMALL, 'DDRRR 7', 'wrongTotal', null],
  [SMALL, 'DDRRR (6 steps)', 'wrongSteps', null],
  [SMALL, 'cost 5 steps 7', 'wrongSteps', null],
  [SMALL, '{"found":false,"path":[[0,0],[0,1],[0,2],[1,2],[2,2],[3,2]]}', 'hasPath', null],
  [SMALL, '{"cost":9,"dist":[[0,1,2,-1],[1,-1,3,4],[2,3,4,5]]}', 'wrongTotal', null],
  [SMALL, 'Start: (1,1)\n5', 'notStart', null],
  [SMALL, 'Path from (0,0) to (2,2): DDRRR', 'notGoal', null],
  [SMALL, 'Path: DDRRR\nPath: RRRDD', 'wall', [3, 0]],
  [SMALL, 'S..#\n$#..\n$$$G\nRDDRR', 'wall', [1, 1]],
  [SMALL, 'S*.#\n.*..\n.**G', 'wall', [1, 1]],
  [SMALL, '(0,1) cost 1\n(0,2) cost 2\n(1,2) cost 7\n(2,2)\n(3,2)', 'wrongDistance', [1, 2]],
  [SMALL, 'The goal cannot be reached.', 'hasPath', null],
  [OPEN, 'SE, SE', 'diagonal otherMoves', [2, 1]],
  [TIED, 'Cost: 4\nSteps: 3', 'wrongSteps', null],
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

test('what cannot be judged is named, with its line', () => {
  const { ok, notes } = checkPath(readMap(SMALL), 'My solver\n\nPath length: 5\nNodes expanded: 37');
  expect([ok, notes.map(({ values }) => values[0])]).toEqual([true, [1, 4]]);
});

test.each([
  ['5\nDDRXR', 2],
  ['(0,0) (0,1)\n(0,2,7)', 2],
  ['5\nS$.#', 2],
  ['DDR3', 1],
  ['R99999999999', 1],
  ['x,y\n0,0\nNaN,1', 3],
  ['2 D\n5 R', 2],
  ['Foo: 5\nBar: 6', 1],
])('%j is refused at line %i, as an answer', (answer, line) => {
  const refusal = expect.objectContaining({ line, message: expect.stringContaining('answer') });
  expect(() => checkPath(readMap(SMALL), answer)).toThrow(refusal);
});

test('diagonals may be named', () => {
  for (const answer of ['SE SE', 'down-right, DR', '↘↘']) expect(codes(OPEN, answer, { moves: 8 })[1]).toBe('cheapest');
});

test('an option of the search cannot lower the standard', () => {
  expect(() => checkPath(readMap(MARSH), 'RRR', { algorithm: 'bfs' })).toThrow(/no option "algorithm"/);
});

test('an answer may be 16 MB larger than its map', () => {
  const [small, large] = [readMap(SMALL), generate('shuffle', { width: 100, height: 100, seed: 1 })];
  const size = 16 * 2 ** 20 + 10_000;
  expect(() => assertAnswerSize(size, large)).not.toThrow();
  expect(() => checkPath(small, new Uint8Array(size))).toThrow(/16 MB/);
});

test('an answer that happens to have the map’s shape is still judged as what it says', () => {
  const verdictOf = (answer) => checkPath(readMap('S..G'), answer).message.code;
  expect(['RRR ', 'RRRR', 'DDDD'].map(verdictOf)).toEqual(['check.cheapest', 'check.outside', 'check.outside']);
});

test.each(['S..G', '131\n151\n421\n', 'S23\n456\n78G\n', '02\n00\n'])(
  'the map %j, printed back, is no answer',
  (text) => {
    expect(() => checkPath(readMap(text, { walls: 'none' }), text)).toThrow('no path marked');
  },
);
