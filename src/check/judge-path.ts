import type { Message } from '../base/message.ts';
import { cellAt, contains, FLOOR, type GridMap, MOVE_RULES, type Point, samePoint } from '../grid/map.ts';
import { createSolver } from '../search/by-id.ts';
import { checkMessage } from './messages.ts';
import { type Path, prefixed, reversed } from './path.ts';
import { type Finding, isGoal, type SolvedMap, sameCost, stepCounter } from './solved-map.ts';
import { costOfStep, type Fault, faultOfStep } from './step.ts';

interface Walk {
  readonly fault: Fault | null;
  /** The legal steps before any fault, and their cost. */
  readonly steps: number;
  readonly cost: number;
}

/** Another way to take the same answer, and the mistakes it would imply. */
export type Reading = readonly [path: Path, ...causes: Message[]];

function walk({ map, start, startCost }: SolvedMap, path: Path): Walk {
  let [at, cost] = [path.at(0), startCost];
  if (!samePoint(at, start)) return { fault: { message: checkMessage('wrongStart', at, start), at }, steps: -1, cost };
  for (let steps = 0; steps < path.length - 1; steps++) {
    const next = path.at(steps + 1);
    const price = costOfStep(map, at, next);
    if (price === Infinity) return { fault: faultOfStep(map, at, next), steps, cost };
    cost += price;
    at = next;
  }
  return {
    fault: isGoal(map, at) ? null : { message: checkMessage('stopsShort', at), at },
    steps: path.length - 1,
    cost,
  };
}

/** Programs often print a path from the goal back, or leave out its start. Neither is a fault. */
function fromStart({ map, start }: SolvedMap, given: Path): Path {
  const isBackwards = !samePoint(given.at(0), start) && isGoal(map, given.at(0));
  const path = isBackwards ? reversed(given) : given;
  return costOfStep(map, start, path.at(0)) < Infinity ? prefixed(start, path) : path;
}

/** How well a path fits the map: the number of its legal steps, or Infinity if they lead to a goal. */
export function fitOf(solved: SolvedMap, path: Path): number {
  const { fault, steps } = walk(solved, fromStart(solved, path));
  return fault ? steps : Infinity;
}

/** The first cell from which the path can no longer be a cheapest one. */
function firstDetour(solved: SolvedMap, path: Path): Point {
  const solver = createSolver(solved.map, { countStart: false });
  let [sound, astray, spent] = [0, path.length - 1, solved.startCost];
  while (astray - sound > 1) {
    const middle = (sound + astray) >> 1;
    let cost = spent;
    for (let step = sound; step < middle; step++) cost += costOfStep(solved.map, path.at(step), path.at(step + 1));
    if (sameCost(cost + solver.cost(path.at(middle)), solved.bestCost)) [sound, spent] = [middle, cost];
    else astray = middle;
  }
  return path.at(astray);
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

function causesOfFault(solved: SolvedMap, path: Path, { message }: Fault, others: readonly Reading[]): Message[] {
  const legal = others.find(([other]) => fitOf(solved, other) === Infinity);
  if (legal) return legal.slice(1) as Message[];
  if (message.code !== 'check.diagonal') return [];
  for (const moves of MOVE_RULES) {
    const map = { ...solved.map, rules: { ...solved.map.rules, moves } };
    const { fault, cost } = walk({ ...solved, map }, path);
    if (!fault) return sameCost(cost, createSolver(map).cost()) ? [checkMessage('otherMoves', moves)] : [];
  }
  return [];
}

export function judgePath(solved: SolvedMap, given: Path, others: readonly Reading[] = []): Finding {
  const { map, start, best, bestCost } = solved;
  const whole = fromStart(solved, given);
  const { fault, steps, cost } = walk(solved, whole);
  const path = pointsOn(map, whole);
  if (fault) {
    const at = contains(map, fault.at) ? fault.at : start;
    return { ok: false, message: fault.message, at, causes: causesOfFault(solved, whole, fault, others), path };
  }
  if (sameCost(cost, bestCost)) return { ok: true, message: checkMessage('cheapest', cost, steps), path, cost };
  const at = firstDetour(solved, whole);
  const isWeighted = [best, path].some((points) => points.some((point) => map.cells[cellAt(map, point)] !== FLOOR));
  const causes = isWeighted && stepCounter(map).solve().steps === steps ? [checkMessage('weightsIgnored')] : [];
  return { ok: false, message: checkMessage('dearer', cost, bestCost as number, at), at, causes, path, cost };
}
