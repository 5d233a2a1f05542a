import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { generateCarved } from '../../src/generate/generate.ts';
import { GENERATOR_IDS } from '../../src/generate/generators.ts';
import { WALL } from '../../src/grid/map.ts';
import { solve } from '../../src/search/solver.ts';

const SIDES = [1, 2, 3, 4, 5, 6, 7, 15, 20, 61];

test.each(GENERATOR_IDS)('%s leaves a path at any size; a maze is a tree that its carving replays', (generator) => {
  for (const [width, height] of SIDES.flatMap((a) => SIDES.map((b) => [a, b]))) {
    const { map, carving } = generateCarved({ generator, seed: `${width}x${height}`, settings: {} }, { width, height });
    const { found, examined } = solve(map, { algorithm: 'bfs', flood: true });
    expect(found).toBe(true);
    if (!carving) continue;
    const { cells } = map;
    const open = [...cells.keys()].filter((cell) => cells[cell] !== WALL);
    const across = open.filter((cell) => (cell + 1) % width > 0 && cells[cell + 1] !== WALL);
    const down = open.filter((cell) => cells[cell + width] < WALL);
    expect([examined, across.length + down.length + 1]).toEqual([open.length, open.length]);
    expect([...carving.order.toSorted()]).toEqual([...cells.keys()].filter((cell) => cells[cell] !== carving.from));
  }
});

test('a seed gives the same map for good', () => {
  const hashOf = (generator) => {
    const { map } = generateCarved({ generator, seed: 'heron', settings: {} }, { width: 61, height: 40 });
    return createHash('sha256').update(`${map.cells} ${map.start} ${map.goals}`).digest('hex').slice(0, 16);
  };
  expect(Object.fromEntries(GENERATOR_IDS.map((id) => [id, hashOf(id)]))).toMatchInlineSnapshot(`
    {
      "backtracker": "5b3d381f2635503a",
      "caves": "6eaa3ca407975682",
      "division": "f5e3dfa8dad48025",
      "eller": "806a87df06b0b682",
      "kruskal": "486400302c8c055a",
      "marsh": "d4c36c83b15e84f0",
      "prim": "53215f83972221d6",
      "rooms": "95052e3839f20ad2",
      "scatter": "04f3c4f244f71f3d",
      "shuffle": "d119a2631c08f5a5",
      "terrain": "0e4e69f970889d06",
      "wilson": "ffeb28f6f31f71d6",
    }
  `);
});
