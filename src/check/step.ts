import type { Message } from '../base/message.ts';
import { contains, type GridMap, type Point } from '../grid/map.ts';
import { isLegalStep, isOpen, stepCost } from '../grid/moves.ts';
import { checkMessage } from './messages.ts';

export interface Fault {
  readonly message: Message;
  readonly at: Point;
}

/** Where a step may lead. Straight steps come first, so that marks are not cut short across their own corners. */
export const STEPS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** The one judge of a step in an answer: its cost, or Infinity if the rules forbid it. */
export function costOfStep(map: GridMap, from: Point, to: Point): number {
  return isLegalStep(map, map.rules.moves, from, to) ? stepCost(map, from, to) : Infinity;
}

/** Why a forbidden step is forbidden. */
export function faultOfStep(map: GridMap, from: Point, at: Point): Fault {
  if (!contains(map, at)) return { message: checkMessage('outside', at), at: from };
  if (!isOpen(map, at)) return { message: checkMessage('wall', at), at };
  const isDiagonal = Math.abs(at[0] - from[0]) === 1 && Math.abs(at[1] - from[1]) === 1;
  return {
    message: isDiagonal ? checkMessage('diagonal', from, at, map.rules.moves) : checkMessage('gap', from, at),
    at,
  };
}
