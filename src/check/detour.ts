import type { Point } from '../grid/map.ts';
import { hasStates } from '../grid/rules.ts';
import { createSolver } from '../search/by-id.ts';
import { follow, leastCost } from './follow.ts';
import type { Path } from './path.ts';
import { isWithin, type SolvedMap, sameCost } from './solved-map.ts';
import { cheapestSteps, stateCosts } from './states.ts';

/** Halves the path, asking the solver what the rest of the way costs from its middle. */
function detourByCell(solved: SolvedMap, path: Path, bestCost: number): number {
  const spent: number[] = [];
  follow(solved, path, (arrivals) => isWithin(spent[spent.push(leastCost(arrivals)) - 1], bestCost));
  const solver = createSolver(solved.map, { countStart: false });
  let [sound, astray] = [0, spent.length - 1];
  while (astray - sound > 1) {
    const middle = (sound + astray) >> 1;
    if (sameCost(spent[middle] + solver.cost(path.at(middle)), bestCost)) sound = middle;
    else astray = middle;
  }
  return astray;
}

/** Goes back along the path to the last state from which cheapest steps still lead to the finish. */
function detourByState(solved: SolvedMap, path: Path, bestCost: number): number | null {
  const { walk } = solved;
  const table = stateCosts(solved);
  if (!table) return null;
  const trail: number[][] = [];
  follow(solved, path, (arrivals) => {
    const cheapest = arrivals.filter(({ state, cost }) => sameCost(cost, table.costs[table.numberOf(state)] ?? null));
    return cheapest.length > 0 && trail.push(cheapest.map(({ state }) => table.numberOf(state))) > 0;
  });
  const isDeadEnd = new Uint8Array(table.count);
  const leadsToFinish = (firsts: readonly number[]): boolean => {
    const waiting = [...firsts];
    for (let number = waiting.pop(); number !== undefined; number = waiting.pop()) {
      if (isDeadEnd[number]) continue;
      if (walk.isFinished(table.stateOf(number)) && sameCost(table.costs[number], bestCost)) return true;
      isDeadEnd[number] = 1;
      for (const { to } of cheapestSteps(walk, table, number)) waiting.push(to);
    }
    return false;
  };
  return Math.min(trail.findLastIndex(leadsToFinish) + 1, path.length - 1);
}

/** The first cell from which a legal path can no longer be a cheapest one. Null if there are too many states to tell. */
export function firstDetour(solved: SolvedMap, path: Path): Point | null {
  const index = (hasStates(solved.map) ? detourByState : detourByCell)(solved, path, solved.bestCost as number);
  return index === null ? null : path.at(index);
}
