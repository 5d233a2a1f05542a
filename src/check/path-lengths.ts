import { MeiroError } from '../base/error.ts';
import { FLOOR, WALL } from '../grid/map.ts';
import { hasTile } from '../grid/tiles.ts';
import { checkMessage } from './messages.ts';
import { type SolvedMap, sameCost } from './solved-map.ts';
import { cheapestSteps, stateCosts } from './states.ts';

/** Whether a path's cost fixes its number of steps. */
function isUniform({ map, walk, start }: SolvedMap): boolean {
  const weight = map.rules.breaks ? FLOOR : walk.weightAt(start);
  return weight > 0 && !map.rules.turnCost && map.cells.every((value) => value === weight || value === WALL);
}

/** Tied paths may differ in their steps, so this follows the steps that keep to the cheapest costs. */
export function hasCheapestPathOf(solved: SolvedMap, steps: number): boolean {
  const { map, walk, best, bestCost } = solved;
  if (steps === best.length - 1) return true;
  if (isUniform(solved) || !Number.isInteger(steps) || steps < 0) return false;
  const table = stateCosts(solved);
  if (!table) throw new MeiroError(checkMessage('tooManyStates'));
  if (steps >= table.count) return false;
  const [fewest, most] = [new Int32Array(table.count).fill(2 ** 30), new Int32Array(table.count)];
  const ends = new Set<number>();
  const queue = new Set([table.first]);
  fewest[table.first] = 0;
  for (const from of queue) {
    queue.delete(from);
    if (walk.isFinished(table.stateOf(from)) && sameCost(table.costs[from], bestCost)) ends.add(from);
    for (const { to, cost } of cheapestSteps(walk, table, from)) {
      // Free cells can be circled without end.
      const isFree = cost === 0 && cheapestSteps(walk, table, to).some((back) => back.to === from);
      const longest = isFree ? steps : Math.min(steps, most[from] + 1);
      if (fewest[to] <= fewest[from] + 1 && most[to] >= longest) continue;
      fewest[to] = Math.min(fewest[to], fewest[from] + 1);
      most[to] = Math.max(most[to], longest);
      queue.add(to);
    }
  }
  const changesColour = (map.rules.moves === '4' || map.rules.moves === 'knight') && !hasTile(map, 'portal');
  return [...ends].some(
    (end) => fewest[end] <= steps && steps <= most[end] && (!changesColour || (steps - fewest[end]) % 2 === 0),
  );
}
