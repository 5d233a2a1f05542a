import fc from 'fast-check';
import { MAX_WEIGHT, MOVE_RULES, WALL } from '../../src/grid/map.ts';

const alphabets = [
  fc.constant(1),
  fc.constantFrom(1, WALL),
  fc.constantFrom(0, 1),
  fc.constantFrom(0, 255),
  fc.constantFrom(0, 1, 2, 3),
  fc.constantFrom(0, 1, 2, 9, WALL),
  fc.oneof(fc.integer({ min: 0, max: MAX_WEIGHT }), fc.constantFrom(WALL, 1, 2, 3, 12)),
];
const side = fc.integer({ min: 1, max: 7 });

export const anyMap = fc
  .tuple(side, side, fc.constantFrom(...alphabets), fc.boolean())
  .chain(([width, height, value, corners]) => {
    const point = fc.tuple(fc.nat(width - 1), fc.nat(height - 1));
    return fc.record(
      {
        width: fc.constant(width),
        height: fc.constant(height),
        cells: fc
          .array(value, { minLength: width * height, maxLength: width * height })
          .map((cells) => Uint16Array.from(cells)),
        start: corners ? fc.constant([0, 0]) : fc.option(point),
        goals: corners
          ? fc.constant([[width - 1, height - 1]])
          : fc.uniqueArray(point, { maxLength: 3, selector: String }),
        rules: fc.record(
          { moves: fc.oneof(fc.constant('4'), fc.constantFrom(...MOVE_RULES)), countStart: fc.boolean() },
          { noNullPrototype: true },
        ),
      },
      { noNullPrototype: true },
    );
  });

const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud800', '"rows": [', '\n', '\0'));

export const anyDocument = fc.record({
  name: anyText,
  map: anyMap,
  recipe: fc.record({ generator: fc.constant('prim'), seed: anyText, settings: fc.constantFrom({}, { braid: 0.25 }) }),
  untouched: fc.boolean(),
  panes: fc.constantFrom(
    [{ algorithm: null }],
    [{ algorithm: 'astar', heuristic: 'octile', weight: 1.5, order: 'ULDR', flood: true }, { algorithm: 'bfs' }],
  ),
  speed: fc.double({ min: 1, max: 1e8, noNaN: true }),
  selected: fc.nat(3),
  position: fc.maxSafeNat(),
});

export const SEEDED = { seed: 7, numRuns: 400 };

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown');
}
