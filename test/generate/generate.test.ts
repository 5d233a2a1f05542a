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
