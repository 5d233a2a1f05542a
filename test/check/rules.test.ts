import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPath, drawPath, readMap, solve } from '../../src/index.ts';
import { anyRuledMap, referenceBest, referencePathCost, referenceStart, referenceSteps } from '../grid/reference.ts';

const legend = { '>': 'right', '<': 'left', ab: 'key', AB: 'door', pq: 'portal' };
const mapOf = (text) => readMap(text, { legend });
const codes = (text, answer, rules) => {
  const { ok, message, causes, at } = checkPath(mapOf(text), answer, rules);
  return [ok, [message, ...causes].map(({ code }) => code.slice('check.'.length)).join(' '), at];
};
const SMALL = 'S..#\n.#..\n...G';
const OPEN = 'S..\n...\n..G';

test.each([
  ['a.S.AG', {}, 'LLRRRRR'],
  ['a.S.AG', {}, 'L2 R5'],
  ['a.S.AG', {}, 'a$S$AG'],
  ['a.S.AG', {}, '$$S$$G'],
  ['a.S.AG', {}, 'Cost: 7\nSteps: 7'],
  ['aS.AG', {}, 'x,y,cost\n1,0,0\n0,0,1\n1,0,2\n2,0,3\n3,0,4\n4,0,5'],
  ['Sp#pG', {}, '(0,0) (1,0) (3,0) (4,0)'],
  ['S.p#p.G', {}, 'S$p#p$G'],
  ['S#G', { breaks: 1 }, 'S$G'],
  ['G.S.G', { visit: 'all' }, 'G$S$G'],
  ['GS..G', { visit: 'all' }, '(0,0) (1,0) (2,0) (3,0) (4,0)'],
  ['S....\n.....\n....G', { moves: 'knight' }, 'RRD RRD'],
  ['S....\n.....\n....G', { moves: 'knight' }, 'S....\n..$..\n....G'],
  [OPEN, { turnCost: 10 }, '14'],
  [OPEN, { moves: 8, diagonal: 'same' }, 'DR2'],
  ['S3G\n...', { breaks: 1 }, 'Cost: 4\nSteps: 4'],
  ['S3G\n...', { breaks: 1 }, 'Cost: 4\nSteps: 2'],
  [SMALL, {}, 'D2 R3'],
  [SMALL, {}, 'r2d2r1'],
  [SMALL, {}, 'DDRRR\nReached (3,2) in 5 steps'],
  [SMALL, {}, '(0,0) (0,1) (0,2) (1,2) (2,2) (3,2)\nReached (3,2) in 5 steps'],
  [SMALL, {}, 'Reached (0,1)\nReached (0,2)\nReached (1,2)\nReached (2,2)\nReached (3,2)'],
  [SMALL, {}, 'Row 0: 0 1 2 -1\nRow 1: 1 -1 3 4\nRow 2: 2 3 4 5'],
  [SMALL, {}, 'row 1: S..#\nrow 2: $#..\nrow 3: $$$G'],
  [
    SMALL,
    {},
    JSON.stringify(
      [
        [0, 1, 2, -1],
        [1, -1, 3, 4],
        [2, 3, 4, 5],
      ],
      null,
      2,
    ),
  ],
])('%j under %j accepts %j', (map, rules, answer) => expect(codes(map, answer, rules)[0]).toBe(true));

test.each([
  ['a.S.AG', {}, 'RRR', 'lockedDoor', [4, 0]],
  ['a.S.AG', {}, 'a.S$$G', 'lockedDoor', [4, 0]],
  ['a.S.AG', {}, 'LRLLRRRRR', 'dearer', [2, 0]],
  ['a.S.AG\n......', {}, 'a.S$AG\n$..$$$', 'strayMark', [0, 1]],
  ['S<G\n...', {}, 'RR', 'againstArrow', [1, 0]],
  ['S<G\n...', {}, 'S$G\n...', 'againstArrow', [1, 0]],
  ['Sp#qG', {}, 'x y\n0 0\n1 0\n3 0\n4 0', 'otherPortal', [3, 0]],
  ['S##G', { breaks: 1 }, 'RRR', 'noBreakLeft', [2, 0]],
  ['G.S.G', { visit: 'all' }, 'RR', 'missesGoal withoutRule', [4, 0]],
  ['S#G.\n....\n....', { unitSize: 1, moves: 'knight' }, 'x y\n0 0\n0 1', 'notKnight', [0, 1]],
  ['S..G.\n..#..\n.....\n.....', { unitSize: 2 }, 'RRR', 'doesNotFit withoutRule', [1, 0]],
  [OPEN, { turnCost: 10 }, 'RDRD', 'dearer withoutRule', [1, 1]],
  [OPEN, { turnCost: 10 }, '4', 'wrongTotal withoutRule', null],
  [OPEN, { turnCost: 2 }, '4', 'wrongTotal', null],
  [OPEN, { moves: 8 }, '4', 'wrongTotal', null],
  [OPEN, { moves: 8 }, '2', 'wrongTotal withRule', null],
  [OPEN, {}, '2.828', 'wrongTotal otherMoves', null],
  ['S3G\n...', { breaks: 1 }, 'Cost: 4\nSteps: 3', 'wrongSteps', null],
  [SMALL, {}, 'DDRRR\nReached (3,2) in 6 steps', 'wrongSteps', null],
])('%j under %j faults %j', (map, rules, answer, code, at) =>
  expect(codes(map, answer, rules)).toEqual([false, code, at]),
);

test('a failure states the rules it assumed', () => {
  const { notes } = checkPath(mapOf('a.S.AG'), 3, { turnCost: 2, breaks: 1 });
  expect(notes.at(-1).text).toBe(
    'Rules assumed: 4 moves, the start cell not counted, a turn cost of 2, up to 1 wall broken, 2 tiles.',
  );
});

test('a mixture that cannot be searched is refused by name', () => {
  expect(() => checkPath(mapOf(OPEN), 4, { moves: 8, turnCost: 1 })).toThrow(/turn cost/);
});

test('the cheapest path of any map passes as points, marks and a total, and a smaller total fails', () => {
  fc.assert(
    fc.property(anyRuledMap, (map) => {
      const best = referenceBest(map);
      expect(checkPath(map, 'no path').ok).toBe(best === null);
      if (!best) return;
      expect(checkPath(map, best.path).ok).toBe(true);
      expect(checkPath(map, `cost: ${best.cost}\nsteps: ${best.path.length - 1}`).ok).toBe(true);
      expect(checkPath(map, best.cost - 0.5).ok).toBe(false);
      for (const path of [best.path, solve(map).path]) {
        const drawn = drawPath({ map, notes: [] }, path);
        if (drawn.includes('$')) expect(checkPath(map, drawn).ok, drawn).toBe(true);
      }
    }),
    { seed: 5, numRuns: 600 },
  );
});

test('a walk passes exactly when it is legal, finished and cheapest', () => {
  const choices = fc.array(fc.nat(40), { minLength: 1, maxLength: 6 });
  const verdicts = new Set();
  fc.assert(
    fc.property(anyRuledMap, choices, (map, picks) => {
      let { walker } = referenceStart(map);
      const path = [map.start];
      for (const pick of picks) {
        const steps = referenceSteps(map, walker);
        // Now and then a step is taken whatever the rules say.
        walker =
          pick > 33 || steps.length === 0
            ? { ...walker, x: (walker.x + 1) % map.width }
            : steps[pick % steps.length].walker;
        path.push([walker.x, walker.y]);
      }
      const costs = [path, path.toReversed()].map((points) => referencePathCost(map, points));
      const bestCost = referenceBest(map)?.cost;
      const text = `x y\n${path.map((point) => point.join(' ')).join('\n')}`;
      const { message } = checkPath(map, path);
      const ok = message.code === 'check.cheapest';
      verdicts.add(message.code);
      // A path from a goal may also be one printed backwards without its start.
      if (!map.goals.map(String).includes(String(map.start)))
        expect(ok, text).toBe(Math.abs(costs[0] - bestCost) < 1e-9);
      else if (costs.some((cost) => Math.abs(cost - bestCost) < 1e-9)) expect(ok, text).toBe(true);
    }),
    { seed: 5, numRuns: 2000 },
  );
  expect(verdicts.size).toBeGreaterThan(8);
});
