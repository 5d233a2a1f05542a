import { describe, expect, test } from 'vitest';
import { Random } from '../../src/generate/random.ts';
import { complete, createSolver, readMap, writeTrace } from '../../src/index.ts';
import { checkTrace } from '../../src/stress/check-trace.ts';
import { finish } from '../../src/stress/draft.ts';
import { familyOf } from '../../src/stress/family.ts';
import { makeDraft } from '../../src/stress/make.ts';
import { JUDGED_ALGORITHMS } from '../../src/stress/policies.ts';
import { readTrace } from '../../src/stress/read-trace.ts';

const traceOf = (map, options, format = 'text') =>
  [...writeTrace(createSolver(map, options).operations(), format)].join('');
const judged = (map, text, algorithm) => complete(checkTrace(map, readTrace(text), algorithm));
const bare = (text) => text.match(/(?<=expand )\d+ \d+/g).join('\n');

function mapsLike(text, rules = {}) {
  const sample = readMap(text, { legend: { a: 'key', A: 'door', p: 'portal', '>': 'right' } });
  const family = familyOf([{ ...sample, rules: { ...sample.rules, ...rules } }], { start: 'given', goal: 'given' });
  const random = new Random(text);
  return Array.from({ length: 22 }, (_, turn) =>
    finish(family, makeDraft(family, turn, 1, { width: 7, height: 7 }, random)),
  );
}

const PLAIN = [
  ...mapsLike('S.#\n39G'),
  ...mapsLike('S0#G\n39G.', { moves: '8', countStart: true }),
  ...mapsLike('S.>\n#4G', { moves: '8-cut', diagonal: 'same' }),
  ...mapsLike('S.p\np4G'),
];

describe.each(JUDGED_ALGORITHMS)('%s', (algorithm) => {
  test('could have taken its own steps, in any order of neighbours', () => {
    for (const [index, map] of PLAIN.entries()) {
      const text = traceOf(map, { algorithm, order: ['RDLU', 'ULDR', 'DURL'][index % 3] });
      expect(judged(map, text, algorithm).mistake, text).toBeNull();
      expect(judged(map, bare(text), algorithm).mistake).toBeNull();
    }
  });

  test('could not have taken those of any other', () => {
    for (const other of JUDGED_ALGORITHMS.filter((id) => id !== algorithm)) {
      expect(
        PLAIN.some((map) => judged(map, bare(traceOf(map, { algorithm: other })), algorithm).mistake),
        other,
      ).toBe(true);
    }
  });
});

test.each(['bfs', 'dijkstra'])('%s is followed where a cell has several states', (algorithm) => {
  for (const map of [...mapsLike('SaA\n#3G'), ...mapsLike('S.#\n.3G', { turnCost: 2, breaks: 1 })]) {
    expect(judged(map, traceOf(map, { algorithm }), algorithm).mistake).toBeNull();
  }
});

const MAP = readMap('S9G\n...');
const STEPS = 'discover 0 0 0\nexpand 0 0 0\ndiscover 1 0 9\ndiscover 0 1 1\n';

test.each([
  ['0 0\n1 0', 'notCheapest', 1],
  ['2 1', 'notStart', 0],
  ['0 0\n2 1', 'notFound', 1],
  ['x y\n0 0\n0 1\n0 0', 'again', 2],
  ['0 0\n0 1', 'gaveUp', 2],
  [`${STEPS}expand 0 1 2`, 'wrongCost', 4],
  [`${STEPS}discover 2 0 1`, 'noStep', 4],
  [`${STEPS}expand 0 1 1\ndiscover 0 0 2`, 'noBetter', 5],
  [`${STEPS}expand 0 1 1\nexpand 1 1 2`, 'missed', 5],
])('%j is %s', (text, row, index) => {
  const named = /^\d/.test(text) ? `x,y\n${text}` : text;
  expect(judged(MAP, named, 'dijkstra').mistake).toMatchObject({ index, message: { code: `stress.${row}` } });
});

test('Dijkstra may not stop on first seeing the goal, but breadth-first may', () => {
  const map = readMap('SG\n..');
  map.cells[1] = 5;
  expect(judged(map, '0 0', 'dijkstra').message.code).toBe('stress.stoppedEarly');
  expect(judged(map, '0 0', 'bfs').mistake).toBeNull();
});

test.each([
  '(0, 0)\n(0, 1)\n(1, 1)\n(2, 1)\n(2, 0)\n',
  '\ufeff0,0\r\n0,1\r\n1,1\r\n2,1\r\n\r\n',
  '[(0, 0), (0, 1), (1, 1), (2, 1)]',
  JSON.stringify(
    [
      [0, 0],
      [0, 1],
      [1, 1],
      [2, 1],
    ],
    null,
    2,
  ),
  '0 0\n1 0\n1 1\n1 2',
  '0.0 0.0\n0.0 1.0\n1e+00 1e+00\n2.0 1.0',
  '1 1\n2 1\n2 2\n2 3',
  'row\tcol\n0\t0\n1\t0\n1\t1\n1\t2',
  traceOf(MAP, { algorithm: 'dijkstra' }, 'csv'),
])('%j is read as a right trace', (text) => {
  expect(judged(MAP, text, 'dijkstra').mistake).toBeNull();
});

test.each(['0 0\n0 1 1', '0 0\n0 1 1 4', '0 0\nvisiting 0 1', '0 0\nexpand 0 x'])(
  '%j is refused with its line',
  (text) => {
    expect(() => readTrace(text)).toThrow(expect.objectContaining({ code: 'stress.badTraceLine', line: 2 }));
  },
);
