import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import * as core from '../../src/core.ts';
import { solve } from '../../src/search/by-id.ts';
import { ALGORITHMS } from '../../src/search/registry.ts';
import { drawn } from './fixtures.ts';

const map = drawn(['S.#.', '..#.', '...G']);

it.each(Object.keys(ALGORITHMS))('exports %s as a value that answers as its id does', (id) => {
  const algorithm = Object.values(core).find((value) => value.id === id);
  const result = core.createSolver(map, { algorithm }).solve();
  expect({ ...result, ms: 0 }).toEqual({ ...solve(map, { algorithm: id }), ms: 0 });
});

it('takes landmarks as a value, and gives distances', () => {
  const solver = core.createSolver(map, { algorithm: core.astar, heuristic: core.landmarks });
  expect([solver.cost(), solver.distances()[3]]).toEqual([5, 7]);
});

it.each([undefined, {}, { algorithm: 'astar' }, { algorithm: core.astar, heuristic: 'landmarks' }])(
  'refuses %#',
  (options) => {
    expect(() => core.createSolver(map, options)).toThrow(core.MeiroError);
  },
);

it.each(['src/core.ts', 'dist/lib/core.js'])('bundles from %s with A* alone to at most 8 kB gzipped', (entry) => {
  const resolveDir = fileURLToPath(new URL('../..', import.meta.url));
  const stdin = { contents: `export { astar, createSolver } from './${entry}';`, resolveDir };
  const [bundle] = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles;
  expect(gzipSync(bundle.contents, { level: 9 }).length).toBeLessThanOrEqual(8_000);
});
