import { expect, it } from 'vitest';
import { defineAlgorithm } from '../../src/search/core/algorithm.ts';
import { cellGraph } from '../../src/search/graphs/cells.ts';
import { prepareHeuristic } from '../../src/search/heuristics/distance.ts';
import { landmarks } from '../../src/search/heuristics/grid-landmarks.ts';
import { GraphLoop } from '../../src/search/loops/graph-loop.ts';
import { ALGORITHMS } from '../../src/search/registry.ts';
import { createSolver } from '../../src/search/solver.ts';
import { diceOf, randomMap, randomOptions } from './fixtures.ts';

function onGraphLoop(id) {
  const tuned = ALGORITHMS[id];
  return defineAlgorithm({
    ...tuned,
    *prepare(settings) {
      const heuristicFor = yield* prepareHeuristic(settings, Math.max(+(id === 'greedy'), settings.grid.lowestWeight));
      const graphFor = (ends) => cellGraph(settings, tuned.options.includes('heuristic') ? heuristicFor(ends) : null);
      return { promise: null, createLoop: () => new GraphLoop(settings, graphFor, tuned) };
    },
  });
}

it.each(['bfs', 'dfs', 'dijkstra', 'astar', 'greedy', 'queue-relax'])(
  '%s performs the same operations as the graph loop does on the graph of cells',
  (id) => {
    for (let seed = 0; seed < 300; seed++) {
      const dice = diceOf(`loops ${id} ${seed}`);
      const map = randomMap(dice, id, 16);
      const options = randomOptions(dice, id);
      if (options.heuristic === 'landmarks') options.heuristic = landmarks;
      const [tuned, general] = [ALGORITHMS[id], onGraphLoop(id)].map((algorithm) => {
        const solver = createSolver(map, { ...options, algorithm });
        return JSON.stringify([[...solver.operations()], { ...solver.solve(), ms: 0, promise: null }]);
      });
      expect(general, `seed ${seed}`).toBe(tuned);
    }
  },
);
