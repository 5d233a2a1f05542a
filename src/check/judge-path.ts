import type { Message } from '../base/message.ts';
import { cellAt, contains, type GridMap, MOVE_RULES, type Point, samePoint } from '../grid/map.ts';
import { isLegalStep, isOpen, stepCost } from '../grid/moves.ts';
import { createSolver } from '../search/by-id.ts';
import { checkMessage } from './messages.ts';
import { type Finding, type SolvedMap, sameCost, stepCounter } from './solved-map.ts';

type Fault = { readonly message: Message; readonly at: Point };

function isGoal(map: GridMap, point: Point): boolean {
  return map.goals.some((goal) => samePoint(goal, point));
}

function faultIn(map: GridMap, start: Point, path: readonly Point[]): Fault | null {
  if (!samePoint(path[0], start)) return { message: checkMessage('wrongStart', path[0], start), at: path[0] };
  for (let step = 1; step < path.length; step++) {
    const [from, at] = [path[step - 1], path[step]];
    if (isLegalStep(map, map.rules.moves, from, at)) continue;
    if (!contains(map, at)) return { message: checkMessage('outside', at), at: from };
    if (!isOpen(map, at)) return { message: checkMessage('wall', at), at };
    const isDiagonal = Math.abs(at[0] - from[0]) === 1 && Math.abs(at[1] - from[1]) === 1;
    return {
      message: isDiagonal ? checkMessage('diagonal', from, at, map.rules.moves) : checkMessage('gap', from, at),
      at,
    };
  }
  const last = path[path.length - 1];
  return isGoal(map, last) ? null : { message: checkMessage('stopsShort', last), at: last };
}

function runningCosts({ map, startCost }: SolvedMap, path: readonly Point[]): number[] {
  const spent = [startCost];
  for (let step = 1; step < path.length; step++)
    spent.push(spent[step - 1] + stepCost(map, path[step - 1], path[step]));
  return spent;
}

/** The first cell from which the path can no longer be a cheapest one. */
function firstDetour(solved: SolvedMap, path: readonly Point[]): Point {
  const { map, bestCost } = solved;
  const solver = createSolver(map, { countStart: false });
  const spent = runningCosts(solved, path);
  let [sound, astray] = [0, path.length - 1];
  while (astray - sound > 1) {
    const middle = (sound + astray) >> 1;
    if (sameCost(spent[middle] + solver.cost(path[middle]), bestCost)) sound = middle;
    else astray = middle;
  }
  return path[astray];
}

/** Programs often print a path from the goal back, or leave out its start. Neither is a fault. */
function fromStart({ map, start }: SolvedMap, points: readonly Point[]): Point[] {
  const moved = points.filter((point, at) => at === 0 || !samePoint(point, points[at - 1]));
  if (moved.length === 0) return [start];
  const isBackwards = !samePoint(moved[0], start) && isGoal(map, moved[0]);
  const path = isBackwards ? moved.reverse() : moved;
  return isLegalStep(map, map.rules.moves, start, path[0]) ? [start, ...path] : path;
}

/** Another way to take the same answer, and the mistakes it would imply. */
type Reading = readonly [points: readonly Point[], ...causes: Message[]];

export function readingsOfPoints(points: readonly Point[]): Reading[] {
  const [swapped, fromOne] = [checkMessage('swapped'), checkMessage('fromOne')];
  return [
    [points.map(([x, y]) => [y, x]), swapped],
    [points.map(([x, y]) => [x - 1, y - 1]), fromOne],
    [points.map(([x, y]) => [y - 1, x - 1]), swapped, fromOne],
  ];
}

/** The cells that `UDLR` letters visit. `order` gives the letters that mean up, down, left and right. */
export function walk(start: Point, letters: string, order = 'UDLR'): Point[] {
  const path = [start];
  let [x, y] = start;
  for (const letter of letters) {
    const way = order.indexOf(letter);
    if (way < 2) y += 2 * way - 1;
    else x += 2 * way - 5;
    path.push([x, y]);
  }
  return path;
}

export function judgePath(solved: SolvedMap, points: readonly Point[], otherReadings: () => Reading[]): Finding {
  const { map, start, bestCost } = solved;
  const path = fromStart(solved, points);
  const fault = faultIn(map, start, path);
  if (fault) {
    const legal = otherReadings().find(([other]) => !faultIn(map, start, fromStart(solved, other)));
    const looser = MOVE_RULES.find((moves) => !faultIn({ ...map, rules: { ...map.rules, moves } }, start, path));
    const isRightIfLooser =
      looser && sameCost(runningCosts(solved, path)[path.length - 1], createSolver(map, { moves: looser }).cost());
    const causes = legal ? (legal.slice(1) as Message[]) : isRightIfLooser ? [checkMessage('otherMoves', looser)] : [];
    const at = contains(map, fault.at) ? fault.at : start;
    return { ok: false, message: fault.message, at, causes, path: path.filter((point) => contains(map, point)) };
  }
  const steps = path.length - 1;
  const cost = runningCosts(solved, path)[steps];
  if (sameCost(cost, bestCost)) return { ok: true, message: checkMessage('cheapest', cost, steps), path, cost };
  const at = firstDetour(solved, path);
  const isWeighted = [...path, ...solved.best].some((point) => map.cells[cellAt(map, point)] !== 1);
  const causes = isWeighted && stepCounter(map).solve().steps === steps ? [checkMessage('weightsIgnored')] : [];
  return { ok: false, message: checkMessage('dearer', cost, bestCost as number, at), at, causes, path, cost };
}
