import type { Task } from '../../base/task.ts';
import { BalancedEstimate, type Estimate, estimateAt } from '../estimates/estimate.ts';
import { heuristicOf } from '../estimates/heuristics.ts';
import { BestFirstExplorer, type BestFirstSetup } from '../explorers/best-first.ts';
import type { Query } from '../explorers/explorer.ts';
import { RelaxingExplorer } from '../explorers/relaxing.ts';
import { reversed, TwoWayExplorer } from '../explorers/two-way.ts';
import { UnweightedExplorer } from '../explorers/unweighted.ts';
import { searchMessage } from '../messages.ts';
import { anyPath, cheapest, type Design, type SearchPromise, type Settings } from './design.ts';

function bestFirst({ terrain, compass, flood }: Settings, changes: Partial<BestFirstSetup>): BestFirstExplorer {
  return new BestFirstExplorer({
    terrain,
    compass,
    costShare: 1,
    estimateFor: null,
    backward: false,
    flood,
    ...changes,
  });
}

function promiseOfAStar(settings: Settings, weighted: 'withinFactor' | 'voidedByWeight'): SearchPromise {
  const { terrain, heuristic, weight } = settings;
  if (terrain.lowestWeight === 0 && heuristic !== 'landmarks') return cheapest();
  if (heuristic === 'manhattan' && terrain.moves !== '4') {
    return { kind: 'none', message: searchMessage('voidedByManhattan') };
  }
  return weight > 1 ? { kind: 'none', message: searchMessage(weighted, weight) } : cheapest();
}

export function queueRelax({ terrain, compass }: Settings): Design {
  return { promise: cheapest(), createExplorer: () => new RelaxingExplorer(terrain, compass) };
}

export function dijkstra(settings: Settings): Design {
  const { terrain, compass, flood } = settings;
  // Where every step costs the same, cells join the queue in order of cost, so a plain queue serves the cheapest first.
  if (terrain.uniform && terrain.moves === '4') {
    const setup = { terrain, compass, flood, stack: false, weighs: true };
    return { promise: cheapest(), createExplorer: () => new UnweightedExplorer(setup) };
  }
  return { promise: cheapest(), createExplorer: () => bestFirst(settings, {}) };
}

export function* aStar(settings: Settings): Task<Design> {
  const { terrain, heuristic, weight } = settings;
  const aim = yield* heuristicOf(terrain, heuristic, terrain.lowestWeight, weight);
  return {
    promise: promiseOfAStar(settings, 'withinFactor'),
    createExplorer: () =>
      bestFirst(settings, { estimateFor: ({ sources, goals }) => aim(goals.members, sources[0], false) }),
  };
}

export function* greedy(settings: Settings): Task<Design> {
  const { terrain, heuristic } = settings;
  // Scaled by a lowest weight of 0, every cell would look equally near.
  const aim = yield* heuristicOf(terrain, heuristic, Math.max(1, terrain.lowestWeight), 1);
  return {
    promise: anyPath(),
    createExplorer: () =>
      bestFirst(settings, { costShare: 0, estimateFor: ({ sources, goals }) => aim(goals.members, sources[0], false) }),
  };
}

export function* twoWayAStar(settings: Settings): Task<Design> {
  const { terrain, heuristic, weight } = settings;
  const aim = yield* heuristicOf(terrain, heuristic, terrain.lowestWeight, weight);
  const toGoals = ({ sources, goals }: Query): Estimate => aim(goals.members, sources[0], false);
  const wholeRoute = (query: Query): number => estimateAt(toGoals(query), terrain, query.sources[0]);
  const side = (backward: boolean): BestFirstExplorer => {
    const estimateFor = (own: Query): Estimate => {
      const query = backward ? reversed(own) : own;
      const rest = toGoals(query);
      const past = aim(query.sources, query.goals.members[0], true);
      const whole = estimateAt(rest, terrain, query.sources[0]);
      return backward ? new BalancedEstimate(past, rest, whole) : new BalancedEstimate(rest, past, whole);
    };
    return bestFirst(settings, { estimateFor, backward, flood: true });
  };
  return {
    promise: promiseOfAStar(settings, 'voidedByWeight'),
    // The two sides' estimates for any cell add up to the estimate of the whole route.
    createExplorer: () => new TwoWayExplorer(side(false), side(true), (query) => -wholeRoute(query)),
  };
}
