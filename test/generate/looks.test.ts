import { expect, test } from 'vitest';
import { generate } from '../../src/generate/generate.ts';
import { GENERATOR_IDS, GENERATORS } from '../../src/generate/generators.ts';
import { pointOf, WALL } from '../../src/grid/map.ts';
import { isOpen } from '../../src/grid/moves.ts';
import { solve } from '../../src/search/by-id.ts';

const MAZES = GENERATOR_IDS.filter((id) => GENERATORS[id].kind === 'maze');
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);

const pointsOf = (map) => [...map.cells.keys()].map((cell) => pointOf(map, cell));
const openPointsOf = (map) => pointsOf(map).filter((point) => isOpen(map, point));
const exitsOf = (map, [x, y]: readonly number[]) =>
  [-1, 1].filter((step) => isOpen(map, [x + step, y])).length +
  [-1, 1].filter((step) => isOpen(map, [x, y + step])).length;
const deadEndsOf = (map) => openPointsOf(map).filter((point) => exitsOf(map, point) === 1).length;

test.each(MAZES)('braiding %s only opens walls, and at 1 leaves no dead end at odd or even sizes', (id) => {
  for (const side of [31, 32]) {
    const [plain, half, full] = [0, 0.5, 1].map((braid) => generate(id, { width: side, height: side, seed: 1, braid }));
    expect(openPointsOf(plain).every((point) => isOpen(half, point) && isOpen(full, point))).toBe(true);
    expect(deadEndsOf(half)).toBeLessThan(deadEndsOf(plain));
    expect(deadEndsOf(half)).toBeGreaterThan(0);
    expect(deadEndsOf(full)).toBe(0);
  }
});

test.each(['caves', 'rooms', 'marsh'] as const)('every open cell of %s can be reached', (id) => {
  for (const seed of SEEDS) {
    const map = generate(id, { width: 3 + 2 * seed, height: 50 - seed, seed });
    expect(solve(map, { algorithm: 'bfs', flood: true }).examined).toBe(openPointsOf(map).length);
  }
});

test('caves are about half rock', () => {
  const map = generate('caves', { width: 200, height: 200, seed: 1 });
  expect(Math.abs(openPointsOf(map).length / map.cells.length - 0.5)).toBeLessThan(0.12);
});

test('every door between rooms is one cell wide, with a post on both sides', () => {
  for (const seed of SEEDS) {
    const map = generate('rooms', { width: 30 + seed, height: 41, seed, scale: 6 + (seed % 9) });
    const isWall = (x, y) => !isOpen(map, [x, y]);
    const inner = pointsOf(map).filter(([x, y]) => x > 0 && y > 0 && x < map.width - 1 && y < map.height - 1);
    const wallEnds = inner.filter(([x, y]) => isWall(x, y) && exitsOf(map, [x, y]) === 3);
    expect(wallEnds.length).toBeGreaterThan(0);
    for (const [x, y] of wallEnds) {
      const across = Number(isWall(x - 1, y)) - Number(isWall(x + 1, y));
      const down = Number(isWall(x, y - 1)) - Number(isWall(x, y + 1));
      const [postX, postY] = [x + 2 * across, y + 2 * down];
      expect([
        map.cells[postY * map.width + postX],
        isWall(postX + down, postY + across),
        isWall(postX - down, postY - across),
      ]).toEqual([WALL, false, false]);
    }
  }
});

test('breadth-first wades straight through the marsh, and Dijkstra goes round for much less', () => {
  for (const seed of ['heron', ...SEEDS]) {
    const map = generate('marsh', { width: 15, height: 15, seed });
    const [bfs, dijkstra] = [solve(map, { algorithm: 'bfs' }), solve(map, { algorithm: 'dijkstra' })];
    expect([bfs.steps, exitsOf(map, map.start), exitsOf(map, map.goals[0])]).toEqual([12, 4, 4]);
    expect(dijkstra.steps).toBeGreaterThan(bfs.steps);
    expect(dijkstra.cost).toBeLessThan(bfs.cost * 0.6);
  }
});

test.each(['shuffle', 'terrain'] as const)('%s uses its whole range and no more', (id) => {
  const { cells } = generate(id, { width: 80, height: 80, seed: 1, min: 3, max: 7 });
  expect([...new Set(cells)].sort()).toEqual([3, 4, 5, 6, 7]);
});
