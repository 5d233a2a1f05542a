import type { Message } from '../../base/message.ts';
import { complete, type Task } from '../../base/task.ts';
import { assertRules, assertTiles } from '../../grid/validate.ts';
import { dijkstra, dijkstraLoop } from '../algorithms/dijkstra.ts';
import type { Algorithm, Preparation, RuleSupport, SearchTraits } from '../core/algorithm.ts';
import { derived, type GridRules, type SearchGrid, type StateRule } from '../core/search-grid.ts';
import type { SearchLoop } from '../core/search-loop.ts';
import type { SearchSettings } from '../core/settings.ts';
import { turnsOf } from '../core/turns.ts';
import { StateGraph } from '../graphs/states.ts';
import { distanceToNearest } from '../heuristics/nearest.ts';
import { prepareStateHeuristic } from '../heuristics/states.ts';
import { type StateGraphFactory, StateLoop } from '../loops/state-loop.ts';
import { searchMessage } from '../messages.ts';
import { type TileCodes, tileCodesOf } from '../tables/tile-codes.ts';
import { compileGrid, compileGridInPlace } from './compile-grid.ts';

/** Costs measured on the plain map bound those under these rules, and under no other. */
const ONLY_ADD_COST: readonly StateRule[] = ['turnCost', 'doors'];

export function* prepareStateGraph(
  settings: SearchSettings,
  { choosesBy }: Pick<SearchTraits, 'choosesBy'>,
): Task<StateGraphFactory> {
  const { grid } = settings;
  const tiles = yield* derived(grid, 'tiles', function* (): Task<TileCodes> {
    yield 0;
    return tileCodesOf((grid.rules as GridRules).map);
  });
  // Scaled by a lowest weight of 0, every cell would look equally near to a greedy search.
  const heuristicFor =
    choosesBy === 'estimate'
      ? yield* prepareStateHeuristic({ ...settings, weight: 1 }, tiles, Math.max(1, grid.lowestWeight))
      : choosesBy === 'cost+estimate'
        ? yield* prepareStateHeuristic(settings, tiles, grid.lowestWeight)
        : null;
  return (ends, keepsBest) => new StateGraph(settings, tiles, ends, heuristicFor, keepsBest);
}

export const RULE_SUPPORT: RuleSupport = {
  compile(map, inPlace): Task<SearchGrid> {
    assertRules(map.rules);
    assertTiles(map);
    return inPlace ? compileGridInPlace(map) : compileGrid(map);
  },
  floodLoop(settings): SearchLoop {
    if (!settings.grid.rules?.stateRules.length) return dijkstraLoop(settings);
    const loop = new StateLoop(settings, complete(prepareStateGraph(settings, dijkstra)), dijkstra);
    loop.keepsBest = true;
    return loop;
  },
  tracers: { turns: turnsOf },
};

function* prepareUnderRules(
  algorithm: Algorithm,
  asked: SearchSettings,
  { stateRules, equalSteps }: GridRules,
): Task<Preparation> {
  const { grid } = asked;
  const misleads = typeof asked.heuristic === 'function' && stateRules.some((rule) => !ONLY_ADD_COST.includes(rule));
  const settings: SearchSettings = misleads || grid.moves === 'knight' ? { ...asked, heuristic: 'auto' } : asked;
  const preparing = algorithm.prepare(settings, algorithm);
  let preparation = 'promise' in preparing ? preparing : yield* preparing;
  const estimates = algorithm.choosesBy === 'cost+estimate' && algorithm.options.includes('heuristic');
  if (estimates && equalSteps && settings.heuristic === 'euclidean' && grid.lowestWeight > 0) {
    preparation = { ...preparation, promise: { kind: 'none', message: searchMessage('voidedByEuclidean') } };
  }
  if (stateRules.length === 0) return preparation;
  const graphFor = yield* prepareStateGraph(settings, algorithm);
  return { ...preparation, createLoop: () => new StateLoop(settings, graphFor, algorithm) };
}

/** Making one takes as long as searching a small map. */
const MADE = /* @__PURE__ */ new WeakMap<Algorithm, Algorithm>();

/**
 * An algorithm that takes tiles and rules. Those that only remove moves leave it on its own loop. Under the rest it
 * runs on the graph of states, as its traits describe it, unless it refuses them.
 */
export function withRules<Id extends string>(algorithm: Algorithm<Id>): Algorithm<Id> {
  if (algorithm.rules) return algorithm;
  const made = MADE.get(algorithm) ?? {
    ...algorithm,
    rules: RULE_SUPPORT,
    refusal: (self, settings): Message | null =>
      settings.grid.rules?.fault ?? algorithm.refusal?.(self, settings) ?? null,
    prepare(given): Preparation | Task<Preparation> {
      const settings = { nearest: distanceToNearest, ...given };
      const { rules } = settings.grid;
      return rules ? prepareUnderRules(algorithm, settings, rules) : algorithm.prepare(settings, algorithm);
    },
  };
  MADE.set(algorithm, made);
  return made as Algorithm<Id>;
}
