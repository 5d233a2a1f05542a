import seedrandom from 'seedrandom';
import { complete } from '../../src/base/task.ts';
import { createMap, type GridMap, type Point, pointOf, WALL } from '../../src/grid/map.ts';
import { HEURISTIC_IDS, type SearchOptions } from '../../src/search/options.ts';
import { prepareById } from '../../src/search/prepare-by-id.ts';
import { ALGORITHMS, type AlgorithmId } from '../../src/search/registry.ts';
import { compileGrid } from '../../src/search/rules/compile-grid.ts';

export function diceOf(seed: string) {
  const random = seedrandom.alea(seed);
  const below = (count: number) => Math.floor(random() * count);
  return { random, below, pick: <T>(items: readonly T[]) => items[below(items.length)] };
}

export type Dice = ReturnType<typeof diceOf>;

/** `#` is a wall, a digit a weight, `S` the start and `G` a goal. */
export function drawn(rows: string[], moves: GridMap['rules']['moves'] = '4'): GridMap {
  const map = createMap(rows[0].length, rows.length);
  map.rules = { moves, countStart: false };
  for (const [cell, sign] of [...rows.join('')].entries()) {
    if (sign === 'S') map.start = pointOf(map, cell);
    if (sign === 'G') map.goals = [...map.goals, pointOf(map, cell)];
    map.cells[cell] = sign === '#' ? WALL : /\d/.test(sign) ? Number(sign) : 1;
  }
  return map;
}

export function openPoint(dice: Dice, map: GridMap): Point {
  for (;;) {
    const cell = dice.below(map.cells.length);
    if (map.cells[cell] !== WALL) return pointOf(map, cell);
  }
}

const ONE_WEIGHT = [[1], [1], [0], [7], [65534]];
const MIXED_WEIGHTS = [
  [0, 1],
  [0, 0, 0, 5],
  [1, 2, 3, 4, 5, 6, 7, 8, 9],
  [2, 3],
  [1, 65534],
  [65533, 65534],
];

/** A map with scattered walls, blocks or both, that `algorithm` can handle. */
export function randomMap(dice: Dice, algorithm: AlgorithmId, longestSide: number): GridMap {
  const { leaps } = ALGORITHMS[algorithm];
  const map = createMap(1 + dice.below(longestSide), 1 + dice.below(longestSide));
  const weights = dice.pick(leaps || dice.below(3) === 0 ? ONE_WEIGHT : MIXED_WEIGHTS);
  const density = dice.pick([0, 0.02, 0.1, 0.2, 0.3, 0.4]);
  for (const cell of map.cells.keys()) map.cells[cell] = dice.random() < density ? WALL : dice.pick(weights);
  for (let blocks = dice.below(longestSide / 2); blocks > 0; blocks--) {
    const [x, y, across] = [dice.below(map.width), dice.below(map.height), 1 + dice.below(longestSide / 4)];
    const slant = dice.below(3) - 1;
    for (let row = y + dice.below(longestSide / 4); row >= y; row--) {
      const first = row * map.width + Math.max(0, x + slant * (row - y));
      map.cells.fill(WALL, first, Math.min(first + across, (row + 1) * map.width));
    }
  }
  map.cells[dice.below(map.cells.length)] = weights[0];
  map.rules = {
    moves: dice.pick(leaps ? (['4', '8'] as const) : (['4', '8', '8-cut', '8-squeeze'] as const)),
    countStart: dice.below(2) === 0,
  };
  map.start = openPoint(dice, map);
  map.goals = Array.from({ length: dice.pick([1, 1, 1, 2, 3, 12]) }, () => openPoint(dice, map));
  return map;
}

export function randomOptions(dice: Dice, algorithm: AlgorithmId): SearchOptions {
  const letters = [...'RDLU'];
  const values = {
    heuristic: dice.pick(HEURISTIC_IDS),
    weight: dice.pick([1, 1, 1, 1.5, 4]),
    order: Array.from({ length: 4 }, () => letters.splice(dice.below(letters.length), 1)).join(''),
    flood: dice.below(4) === 0,
  };
  return { algorithm, ...Object.fromEntries(ALGORITHMS[algorithm].options.map((name) => [name, values[name]])) };
}

export function preparedOn(map: GridMap, options: SearchOptions) {
  return complete(prepareById(complete(compileGrid(map, map.rules.moves)), options));
}
