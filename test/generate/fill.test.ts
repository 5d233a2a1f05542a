import { expect, test } from 'vitest';
import { readMap } from '../../src/formats/read.ts';
import { DIFFICULTIES, difficultyOf, seedOfDifficulty } from '../../src/generate/difficulty.ts';
import { fillWithMaze } from '../../src/generate/fill/fill.ts';
import { generate, mapOf } from '../../src/generate/generate.ts';
import { Random } from '../../src/generate/random.ts';
import { createMap, FLOOR, pointOf, WALL } from '../../src/grid/map.ts';
import { rectContains } from '../../src/grid/rect.ts';
import { solve } from '../../src/search/by-id.ts';

test('difficulty is the way through plus the depth of each wrong turning', () => {
  expect(difficultyOf(readMap('S....G\n#.#.##\n#.####\n#..###'))).toBe(5 + 4 + 1);
  expect(difficultyOf(readMap('S#G'))).toBe(0);
});

test('easy, medium and hard rise in order, and only mazes have them', () => {
  const size = { width: 31, height: 31 };
  for (const generator of ['backtracker', 'prim', 'sidewinder', 'growing-tree']) {
    const recipe = { generator, seed: 'heron', settings: {} };
    const [easy, medium, hard] = DIFFICULTIES.map((difficulty) =>
      difficultyOf(mapOf({ ...recipe, seed: seedOfDifficulty(recipe, size, difficulty) }, size)),
    );
    expect([easy < medium, medium < hard]).toEqual([true, true]);
  }
  expect(() => seedOfDifficulty({ generator: 'caves', seed: '', settings: {} }, size, 'easy')).toThrow('Only a maze');
});

test('a growing tree goes from winding to bushy', () => {
  const steps = (branching) => solve(generate('growing-tree', { width: 81, height: 81, seed: 1, branching })).cost ?? 0;
  expect(steps(0)).toBeGreaterThan(2 * steps(1));
});

test('a maze in a selection changes nothing outside it, and leaves the way open', () => {
  const random = new Random('selections');
  for (let seed = 0; seed < 200; seed++) {
    const map = generate((['caves', 'prim', 'rooms', 'marsh'] as const)[seed % 4], { width: 24, height: 19, seed });
    const [width, height] = [random.between(5, 24), random.between(3, 19)];
    const rect = { x: random.between(0, 24 - width), y: random.between(0, 19 - height), width, height };
    const filled = fillWithMaze(map, rect, String(seed));
    const changed = [...map.cells.keys()].filter((cell) => map.cells[cell] !== filled.cells[cell]);
    expect(changed.filter((cell) => !rectContains(rect, pointOf(map, cell)))).toEqual([]);
    expect(solve(filled).steps, JSON.stringify({ seed, rect })).toBeGreaterThan(0);
  }
});

test.each([0, 13])('a painted disc with a hollow of radius %i becomes one maze, with the markers inside', (hollow) => {
  const map = createMap(41, 41);
  const radiusOf = (cell) => Math.hypot((cell % 41) - 20, Math.floor(cell / 41) - 20);
  map.cells.set(map.cells.map((_, cell) => (radiusOf(cell) < 16 && radiusOf(cell) >= hollow ? WALL : FLOOR)));
  const filled = fillWithMaze(map, null, 'disc');
  const inside = [...map.cells.keys()].filter((cell) => radiusOf(cell) < 16 && filled.cells[cell] !== WALL);
  expect(solve(filled, { algorithm: 'bfs', flood: true })).toMatchObject({ found: true, examined: inside.length });
  expect(inside.length).toBeGreaterThan(300);
  expect(inside.length).toBeLessThan(400);
});

test('a map with no shape says what to do', () => {
  expect(() => fillWithMaze(createMap(9, 9), null, '')).toThrow('no room for a maze');
  expect(() => fillWithMaze(createMap(9, 9), { x: 1, y: 1, width: 4, height: 4 }, '')).toThrow('no room for a maze');
});
