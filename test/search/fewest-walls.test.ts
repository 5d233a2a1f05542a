import { expect, it } from 'vitest';
import { complete } from '../../src/base/task.ts';
import { cellAt, createMap, type GridMap, type Point, WALL } from '../../src/grid/map.ts';
import { fewestWalls } from '../../src/search/fewest-walls.ts';
import { diceOf, drawn, randomMap } from './fixtures.ts';
import { nearest, referenceCosts } from './reference.ts';

function opensPath(map: GridMap, walls: readonly number[]) {
  const opened = { ...map, cells: map.cells.map((weight, cell) => (walls.includes(cell) ? 1 : weight)) };
  return nearest(map, referenceCosts(opened, map.start as Point), map.goals) < Infinity;
}

function* choices(items: readonly number[], count: number): Generator<number[]> {
  if (count === 0) yield [];
  for (let first = 0; count > 0 && first < items.length; first++) {
    for (const rest of choices(items.slice(first + 1), count - 1)) yield [items[first], ...rest];
  }
}

it('opens a path, which no smaller set of walls does', () => {
  let blocked = 0;
  for (let seed = 0; seed < 400; seed++) {
    const dice = diceOf(`breach ${seed}`);
    const map = randomMap(dice, 'dijkstra', 5);
    const ends = [map.start as Point, ...map.goals].map((point) => cellAt(map, point));
    for (const cell of map.cells.keys()) if (!ends.includes(cell) && dice.below(2)) map.cells[cell] = WALL;
    const walls = complete(fewestWalls(map));
    expect(opensPath(map, walls)).toBe(true);
    if (walls.length === 0) continue;
    blocked++;
    const all = [...map.cells.keys()].filter((cell) => map.cells[cell] === WALL);
    expect([...choices(all, walls.length - 1)].some((fewer) => opensPath(map, fewer))).toBe(false);
  }
  expect(blocked).toBeGreaterThan(30);
});

it('counts the side cell that a diagonal needs', () => {
  const count = (moves: GridMap['rules']['moves']) => complete(fewestWalls(drawn(['S#', '#G'], moves))).length;
  expect([count('8'), count('8-cut'), count('8-squeeze')]).toEqual([1, 1, 0]);
});

it('carries on across its pauses', () => {
  const map = { ...createMap(400, 400), start: [0, 0] as Point, goals: [[399, 399] as Point] };
  map.cells.fill(WALL, 400 * 200, 400 * 203);
  expect(complete(fewestWalls(map))).toHaveLength(3);
});
