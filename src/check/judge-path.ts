import type { Message } from '../base/message.ts';
import { cellAt, contains, FLOOR, type GridMap, type Point, samePoint, WALL } from '../grid/map.ts';
import { firstDetour } from './detour.ts';
import { follow, type PathFault } from './follow.ts';
import { checkMessage } from './messages.ts';
import { movesForPath, ruleIgnoredByPath } from './other-rules.ts';
import { listed, type Path, prefixed, reversed } from './path.ts';
import { type Finding, isGoal, type SolvedMap, sameCost, stepCounter } from './solved-map.ts';

/** Another way to take the same answer, and the mistakes it would imply. */
export type Reading = readonly [path: Path, ...causes: Message[]];

/** Programs often print a path from the goal back, or leave out its start. Neither is a fault. */
function fromStart(solved: SolvedMap, given: Path): Path {
  const { map, walk, start, bestCost } = solved;
  const withStart = (path: Path): Path => (walk.obstacle(walk.start(start), path.at(0)) ? path : prefixed(start, path));
  const [forwards, backwards] = [withStart(given), withStart(reversed(given))];
  const isCheapest = (path: Path): boolean => {
    const { fault, cost } = follow(solved, path);
    return !fault && sameCost(cost, bestCost);
  };
  // A path that leaves out its start may begin at one of its goals, and one printed backwards may end on the start.
  if (!isGoal(map, given.at(0))) return forwards;
  if (samePoint(given.at(0), start)) return isCheapest(backwards) ? backwards : forwards;
  return isCheapest(forwards) ? forwards : backwards;
}

/** How well a path fits the map: the number of its legal steps, or Infinity if they lead to a goal. */
export function fitOf(solved: SolvedMap, path: Path): number {
  const { fault, steps } = follow(solved, fromStart(solved, path));
  return fault ? steps : Infinity;
}

/** The points that lie on the map. A path that goes round and round shares them. */
function pointsOn(map: GridMap, path: Path): Point[] {
  const shared: Point[] | null = path.length > map.cells.length ? Array(map.cells.length) : null;
  const points: Point[] = Array(path.length);
  let count = 0;
  for (let index = 0; index < path.length; index++) {
    const point = path.at(index);
    if (!contains(map, point)) continue;
    if (shared) shared[cellAt(map, point)] ??= point;
    points[count++] = shared ? shared[cellAt(map, point)] : point;
  }
  points.length = count;
  return points;
}

function causesOfFault(solved: SolvedMap, path: Path, { message }: PathFault, others: readonly Reading[]): Message[] {
  const legal = others.find(([other]) => fitOf(solved, other) === Infinity);
  if (legal) return legal.slice(1) as Message[];
  // One jump that happens to be a knight's says little.
  const isOtherStep = message.code === 'check.diagonal' || (/gap|notKnight/.test(message.code) && path.length > 2);
  if (isOtherStep) return movesForPath(solved, path);
  return /missesGoal|doesNotFit/.test(message.code) ? ruleIgnoredByPath(solved, path) : [];
}

export function judgePath(solved: SolvedMap, given: Path, others: readonly Reading[] = []): Finding {
  const { map, best, bestCost } = solved;
  const whole = fromStart(solved, given);
  const path = pointsOn(map, whole);
  const { fault, steps, cost } = follow(solved, path.length === whole.length ? listed(path) : whole);
  if (fault) return { ok: false, ...fault, causes: causesOfFault(solved, whole, fault, others), path };
  if (sameCost(cost, bestCost)) return { ok: true, message: checkMessage('cheapest', cost, steps), path, cost };
  const at = firstDetour(solved, whole);
  const hasWeight = (point: Point): boolean =>
    map.cells[cellAt(map, point)] !== FLOOR && map.cells[cellAt(map, point)] !== WALL;
  const ignoresWeights =
    [best, path].some((points) => points.some(hasWeight)) && stepCounter(map).solve().steps === steps;
  const causes = ignoresWeights ? [checkMessage('weightsIgnored')] : ruleIgnoredByPath(solved, whole);
  const message = checkMessage('dearer', cost, bestCost as number, at);
  return { ok: false, message, at: at ?? path[steps], causes, path, cost };
}
