import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { prepareCorners } from '../../src/search/algorithms/prepared.ts';
import { createSolver } from '../../src/search/by-id.ts';
import { ALGORITHMS } from '../../src/search/registry.ts';
import * as core from '../../src/search/solver.ts';
import { diceOf, openPoint, randomMap, randomOptions } from './fixtures.ts';

/** Of the first release, but for `prepared`, whose graph has changed since. Add to these, and never change them. */
const PINNED = {
  bfs: '6c88d245240cb80c',
  'queue-relax': '1a936cd135f4b25a',
  dijkstra: '64411ef126d682fd',
  astar: '569c36c0cd573487',
  greedy: 'dcd3f37a51ec9abc',
  dfs: 'a714abaa6f29b43d',
  'bidirectional-bfs': '5647bd0e0ddd409c',
  'bidirectional-astar': '7e1c77da8f0488b9',
  jps: '5a0ca885230efc82',
  prepared: '6dba0dbc7f7858ec',
  theta: 'f3e0176e51b6764f',
  auto: 'cef61488a298bcd2',
};

function hashOf(algorithm, solverFor) {
  const hash = createHash('sha256');
  for (let seed = 0; seed < 160; seed++) {
    const dice = diceOf(`pinned ${algorithm} ${seed}`);
    const map = randomMap(dice, algorithm, seed < 150 ? 20 : 70);
    if (seed % 5 === 0) map.goals = Array.from({ length: 40 }, () => openPoint(dice, map));
    const solver = solverFor(map, randomOptions(dice, algorithm));
    hash.update(JSON.stringify([[...solver.operations()], { ...solver.solve(), ms: 0 }, solver.cost()]));
  }
  return hash.digest('hex').slice(0, 16);
}

it.each(Object.entries(PINNED))('%s performs its pinned operations', (algorithm, pinned) => {
  expect(hashOf(algorithm, createSolver)).toBe(pinned);
});

it('prepared performs those of the first release on a map whose labels do not fit', () => {
  const algorithm = { ...ALGORITHMS.prepared, prepare: (settings, traits) => prepareCorners(settings, traits, -1) };
  expect(hashOf('prepared', (map) => core.createSolver(map, { algorithm }))).toBe('cbc969631294969a');
});
