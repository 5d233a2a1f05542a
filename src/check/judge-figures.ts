import type { Message } from '../base/message.ts';
import { cellAt, MOVE_RULES, type Point, pointOf, WALL } from '../grid/map.ts';
import { createSolver } from '../search/by-id.ts';
import { type ClaimOf, type Figure, INFINITE_FROM } from './claims.ts';
import { checkMessage } from './messages.ts';
import { agrees, type Finding, type SolvedMap, sameCost, startMistake, stepCounter } from './solved-map.ts';
import { costOfStep, STEPS } from './step.ts';

/** What the rest of the answer has shown. */
export interface Context {
  /** The steps of its path, which is a cheapest one. */
  readonly steps?: number;
  /** How many points it lists. */
  readonly points?: number;
  /** Whether another figure gives the cost. */
  readonly hasCost: boolean;
}

export function judgeReachable({ bestCost }: SolvedMap, reachable: boolean): Finding {
  if (bestCost === null) return { ok: !reachable, message: checkMessage(reachable ? 'hasNoPath' : 'rightNoPath') };
  return { ok: reachable, message: reachable ? checkMessage('rightSomePath') : checkMessage('hasPath', bestCost) };
}

/** Tied paths may differ in their steps, so this follows the steps that keep to the cheapest costs. */
function hasCheapestPathOf({ map, start, solver, best, bestCost }: SolvedMap, steps: number): boolean {
  if (steps === best.length - 1) return true;
  const weight = map.cells[cellAt(map, start)];
  const isUniform = weight > 0 && map.cells.every((value) => value === weight || value === WALL);
  if (isUniform || !Number.isInteger(steps) || steps < 0 || steps >= map.cells.length) return false;
  const distances = solver.distances();
  const [fewest, most] = [new Int32Array(distances.length).fill(2 ** 30), new Int32Array(distances.length)];
  const queue = new Set([cellAt(map, start)]);
  fewest[cellAt(map, start)] = 0;
  for (const cell of queue) {
    queue.delete(cell);
    const from = pointOf(map, cell);
    for (const [across, down] of STEPS) {
      const to: Point = [from[0] + across, from[1] + down];
      const [next, price] = [cellAt(map, to), costOfStep(map, from, to)];
      if (!sameCost(distances[cell] + price, distances[next])) continue;
      // Free cells can be circled without end.
      const longest = price === 0 ? steps : Math.min(steps, most[cell] + 1);
      if (fewest[next] <= fewest[cell] + 1 && most[next] >= longest) continue;
      fewest[next] = Math.min(fewest[next], fewest[cell] + 1);
      most[next] = Math.max(most[next], longest);
      queue.add(next);
    }
  }
  return map.goals.some((goal) => {
    const cell = cellAt(map, goal);
    const hasParity = map.rules.moves !== '4' || (steps - fewest[cell]) % 2 === 0;
    return sameCost(distances[cell], bestCost) && fewest[cell] <= steps && steps <= most[cell] && hasParity;
  });
}

function causesOfTotal(solved: SolvedMap, { value, rounding }: Figure): Message[] {
  const { map, bestCost } = solved;
  const is = (right: number | null): boolean => agrees(value, right, rounding);
  const { shift, cause } = startMistake(solved);
  if (is((bestCost as number) + shift)) return [cause];
  if (is(stepCounter(map).solve().steps)) return [checkMessage('weightsIgnored')];
  const moves = MOVE_RULES.find((other) => other !== map.rules.moves && is(createSolver(map, { moves: other }).cost()));
  return moves ? [checkMessage('otherMoves', moves)] : [];
}

export function judgeFigure(solved: SolvedMap, figure: ClaimOf<'figure'>, context: Context): Finding {
  const { value, rounding, measures } = figure;
  const { best, bestCost } = solved;
  const hasPath = context.steps !== undefined;
  if (value === -1 || value === Infinity) return judgeReachable(solved, false);
  if (bestCost === null) {
    const saysNone = value >= INFINITE_FROM || (value === 0 && measures[0] !== 'cost');
    return judgeReachable(solved, !saysNone);
  }
  // A figure that stands alone is the total, whatever it is called.
  const isAlone = !hasPath && !context.hasCost;
  if ((isAlone || measures.includes('cost')) && agrees(value, bestCost, rounding)) {
    return { ok: true, message: checkMessage('rightTotal', bestCost), cost: value };
  }
  const steps = value - Number(measures[0] === 'cells');
  const mayBeSteps = measures[0] !== 'cost' || (!isAlone && measures.includes('steps'));
  const isRight =
    (mayBeSteps && (hasPath ? steps === context.steps : hasCheapestPathOf(solved, steps))) ||
    (measures.includes('points') && value === context.points);
  if (isRight) return { ok: true, message: checkMessage('rightSteps', steps) };
  const causes = hasPath && measures[0] !== 'cost' ? [] : causesOfTotal(solved, figure);
  if (measures[0] === 'cost') {
    const fitting = causes.filter(({ code }) => !hasPath || code.startsWith('check.start'));
    return { ok: false, message: checkMessage('wrongTotal', value, bestCost), causes: fitting, cost: value };
  }
  const right = (context.steps ?? best.length - 1) + value - steps;
  return { ok: false, message: checkMessage(steps === value ? 'wrongSteps' : 'wrongCells', value, right), causes };
}

/** A cost beside a point of a cheapest path is the cost so far, the cost to go, or that of the step. */
export function judgeCostsAlong(
  solved: SolvedMap,
  costs: readonly number[],
  orient: (point: Point) => Point,
): Finding | null {
  if (costs.length === 0) return null;
  const { map, solver, bestCost } = solved;
  const distances = solver.distances();
  const wrongUnder = (rightAt: (cell: number) => number[]): number => {
    for (let index = 0; index < costs.length; index += 4) {
      const cell = cellAt(map, orient([costs[index], costs[index + 1]]));
      const isStart = cell === cellAt(map, solved.start) && costs[index + 2] === 0;
      if (!isStart && !rightAt(cell).some((right) => agrees(costs[index + 2], right, costs[index + 3]))) return index;
    }
    return -1;
  };
  const wrong = wrongUnder((cell) => [distances[cell]]);
  if (wrong < 0 || wrongUnder((cell) => [(bestCost as number) - distances[cell]]) < 0) return null;
  if (costs.length > 4 && wrongUnder((cell) => [map.cells[cell], map.cells[cell] * Math.SQRT2]) < 0) return null;
  const at = orient([costs[wrong], costs[wrong + 1]]);
  return { ok: false, message: checkMessage('wrongDistance', at, costs[wrong + 2], distances[cellAt(map, at)]), at };
}
