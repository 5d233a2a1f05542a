import { type Algorithm, defineAlgorithm, prepare } from '../core/algorithm.ts';
import type { Settings } from '../core/settings.ts';
import { fullAstar } from './astar.ts';
import { bfs } from './bfs.ts';
import { dijkstra } from './dijkstra.ts';
import { jps } from './jps.ts';
import { leapRefusal } from './refusals.ts';

function automaticChoice(settings: Settings): Algorithm {
  if (settings.grid.stepsAreAlike) return bfs;
  if (settings.flood || settings.grid.lowestWeight === 0) return dijkstra;
  return leapRefusal(jps, settings) ? fullAstar() : jps;
}

export const auto = /* @__PURE__ */ defineAlgorithm({
  id: 'auto',
  label: 'Automatic',
  options: ['order', 'flood'],
  choosesBy: 'cost',
  pseudocode: 'pick a fast search that\n  finds the cheapest path',
  prepare: (settings) =>
    prepare(settings.grid, automaticChoice(settings), { order: settings.order, flood: settings.flood }),
});
