import type { Task } from '../../base/task.ts';
import type { Endpoints } from '../core/search-loop.ts';
import { RelaxingExplorer } from '../explorers/relaxing.ts';
import { heuristicOf } from '../heuristics/grid-landmarks.ts';
import { BalancedHeuristic, estimateAt, type Heuristic } from '../heuristics/heuristic.ts';
import { BestFirstLoop, type BestFirstSetup } from '../loops/best-first-loop.ts';
import { StepLoop } from '../loops/step-loop.ts';
import { reversed, TwoWayLoop } from '../loops/two-way-loop.ts';
import { searchMessage } from '../messages.ts';
import { anyPath, cheapest, type Design, type SearchPromise, type Settings } from './design.ts';

function bestFirst({ grid, moveTable, flood }: Settings, changes: Partial<BestFirstSetup>): BestFirstLoop {
  return new BestFirstLoop({
    grid,
    moveTable,
    costShare: 1,
    heuristicFor: null,
    backward: false,
    flood,
    ...changes,
  });
}

function promiseOfAStar(settings: Settings, weighted: 'withinFactor' | 'voidedByWeight'): SearchPromise {
  const { grid, heuristic, weight } = settings;
  if (grid.lowestWeight === 0 && heuristic !== 'landmarks') return cheapest();
  if (heuristic === 'manhattan' && grid.moves !== '4') {
    return { kind: 'none', message: searchMessage('voidedByManhattan') };
  }
  return weight > 1 ? { kind: 'none', message: searchMessage(weighted, weight) } : cheapest();
}

export function queueRelax({ grid, moveTable }: Settings): Design {
  return { promise: cheapest(), createLoop: () => new RelaxingExplorer(grid, moveTable) };
}

export function dijkstra(settings: Settings): Design {
  const { grid, moveTable, flood } = settings;
  // Where every step costs the same, cells join the queue in order of cost, so a plain queue serves the cheapest first.
  if (grid.uniform && grid.moves === '4') {
    const setup = { grid, moveTable, flood, stack: false, weighs: true };
    return { promise: cheapest(), createLoop: () => new StepLoop(setup) };
  }
  return { promise: cheapest(), createLoop: () => bestFirst(settings, {}) };
}

export function* aStar(settings: Settings): Task<Design> {
  const { grid, heuristic, weight } = settings;
  const aim = yield* heuristicOf(grid, heuristic, grid.lowestWeight, weight);
  return {
    promise: promiseOfAStar(settings, 'withinFactor'),
    createLoop: () =>
      bestFirst(settings, { heuristicFor: ({ sources, goals }) => aim(goals.members, sources[0], false) }),
  };
}

export function* greedy(settings: Settings): Task<Design> {
  const { grid, heuristic } = settings;
  // Scaled by a lowest weight of 0, every cell would look equally near.
  const aim = yield* heuristicOf(grid, heuristic, Math.max(1, grid.lowestWeight), 1);
  return {
    promise: anyPath(),
    createLoop: () =>
      bestFirst(settings, {
        costShare: 0,
        heuristicFor: ({ sources, goals }) => aim(goals.members, sources[0], false),
      }),
  };
}

export function* twoWayAStar(settings: Settings): Task<Design> {
  const { grid, heuristic, weight } = settings;
  const aim = yield* heuristicOf(grid, heuristic, grid.lowestWeight, weight);
  const toGoals = ({ sources, goals }: Endpoints): Heuristic => aim(goals.members, sources[0], false);
  const wholeRoute = (query: Endpoints): number => estimateAt(toGoals(query), grid, query.sources[0]);
  const side = (backward: boolean): BestFirstLoop => {
    const heuristicFor = (own: Endpoints): Heuristic => {
      const query = backward ? reversed(own) : own;
      const rest = toGoals(query);
      const past = aim(query.sources, query.goals.members[0], true);
      const whole = estimateAt(rest, grid, query.sources[0]);
      return backward ? new BalancedHeuristic(past, rest, whole) : new BalancedHeuristic(rest, past, whole);
    };
    return bestFirst(settings, { heuristicFor, backward, flood: true });
  };
  return {
    promise: promiseOfAStar(settings, 'voidedByWeight'),
    // The two sides' estimates for any cell add up to the estimate of the whole route.
    createLoop: () => new TwoWayLoop(side(false), side(true), (query) => -wholeRoute(query)),
  };
}
