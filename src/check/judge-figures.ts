import type { Message } from '../base/message.ts';
import { cellAt, type Point } from '../grid/map.ts';
import { type ClaimOf, type Figure, INFINITE_FROM } from './claims.ts';
import { type Arrival, follow } from './follow.ts';
import { checkMessage } from './messages.ts';
import { rulesForTotal } from './other-rules.ts';
import { listed } from './path.ts';
import { hasCheapestPathOf } from './path-lengths.ts';
import { agrees, type Finding, isWeighted, type SolvedMap, startMistake, stepCounter } from './solved-map.ts';

/** What the rest of the answer has shown. */
export interface FigureContext {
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

function causesOfTotal(solved: SolvedMap, figure: Figure): Message[] {
  const { map, bestCost } = solved;
  const is = (right: number | null): boolean => agrees(figure.value, right, figure.rounding);
  const { shift, cause } = startMistake(solved);
  if (is((bestCost as number) + shift)) return [cause];
  const [hasWeights, hasDiagonals] = [isWeighted(map), !Number.isInteger(bestCost)];
  if ((hasWeights || (hasDiagonals && !map.rules.countStart)) && is(stepCounter(map).solve().steps)) {
    return [hasWeights ? checkMessage('weightsIgnored') : checkMessage('withRule', { diagonal: 'same' })];
  }
  return rulesForTotal(solved, figure);
}

export function judgeFigure(solved: SolvedMap, figure: ClaimOf<'figure'>, context: FigureContext): Finding {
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
  path: readonly Point[],
  costs: readonly number[],
  orient: (point: Point) => Point,
): Finding | null {
  if (costs.length === 0) return null;
  const { map, start, bestCost } = solved;
  // By cell, which a path may pass more than once. Circling over free cells adds nothing new.
  const passes = new Map<number, Arrival[]>();
  follow(solved, listed(path), (arrivals) => {
    const { cell } = arrivals[0].state;
    const known = passes.get(cell) ?? [];
    const isNew = ({ cost, stepCost }: Arrival): boolean =>
      !known.some((old) => old.cost === cost && old.stepCost === stepCost);
    passes.set(cell, [...known, ...arrivals.filter(isNew)]);
    return true;
  });
  const pointAt = (index: number): Point => orient([costs[index], costs[index + 1]]);
  const passesAt = (index: number): Arrival[] => passes.get(cellAt(map, pointAt(index))) ?? [];
  const wrongUnder = (rightFor: (arrival: Arrival) => number[]): number => {
    for (let index = 0; index < costs.length; index += 4) {
      const isStart = cellAt(map, pointAt(index)) === cellAt(map, start) && costs[index + 2] === 0;
      const isRight = passesAt(index)
        .flatMap(rightFor)
        .some((right) => agrees(costs[index + 2], right, costs[index + 3]));
      if (!isStart && !isRight) return index;
    }
    return -1;
  };
  const wrong = wrongUnder(({ cost }) => [cost]);
  if (wrong < 0 || wrongUnder(({ cost }) => [(bestCost as number) - cost]) < 0) return null;
  if (costs.length > 4 && wrongUnder(({ state, stepCost }) => [map.cells[state.cell], stepCost]) < 0) return null;
  const at = pointAt(wrong);
  return { ok: false, message: checkMessage('wrongDistance', at, costs[wrong + 2], passesAt(wrong)[0].cost), at };
}
