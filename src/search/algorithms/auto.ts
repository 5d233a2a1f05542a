import { type Algorithm, defineAlgorithm, prepare } from '../core/algorithm.ts';
import type { SearchSettings } from '../core/settings.ts';
import { RULE_SUPPORT, withRules } from '../rules/with-rules.ts';
import { astar, describedAstar } from './astar.ts';
import { bfs } from './bfs.ts';
import { dijkstra } from './dijkstra.ts';
import { jps } from './jps.ts';
import { leapRefusal } from './refusals.ts';

function automaticChoice(settings: SearchSettings): Algorithm {
  const { stepsAreAlike, lowestWeight, rules } = settings.grid;
  const uninformed = settings.flood || lowestWeight === 0;
  // Rules that multiply the states leave too many to search without an estimate. Portals only weaken the estimate.
  const needsEstimate = rules?.stateRules.some((rule) => rule !== 'portals');
  if (stepsAreAlike && (uninformed || !needsEstimate)) return bfs;
  if (uninformed) return dijkstra;
  return leapRefusal(jps, settings) ? astar : jps;
}

export const auto = /* @__PURE__ */ defineAlgorithm({
  id: 'auto',
  label: 'Automatic',
  options: ['order', 'flood'],
  choosesBy: 'cost',
  rules: RULE_SUPPORT,
  forShortTrips: /* @__PURE__ */ withRules(/* @__PURE__ */ describedAstar()),
  pseudocode: 'pick a fast search that\n  finds the cheapest path',
  prepare: (settings) =>
    prepare(settings.grid, withRules(automaticChoice(settings)), { order: settings.order, flood: settings.flood }),
});
