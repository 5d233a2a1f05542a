import type { Message } from '../base/message.ts';
import { cellAt, contains, type Point, pointOf, samePoint, WALL } from '../grid/map.ts';
import { isPlain } from '../grid/rules.ts';
import type { Obstacle, Step, StepRules, WalkerState } from '../grid/step-rules.ts';
import { checkMessage } from './messages.ts';
import type { Path } from './path.ts';
import type { SolvedMap } from './solved-map.ts';

export interface PathFault {
  readonly message: Message;
  readonly at: Point;
}

/** A state that a path may have led to, with the least it costs to get there and the cost of the last step. */
export interface Arrival {
  readonly state: WalkerState;
  readonly cost: number;
  readonly stepCost: number;
}

export interface Followed {
  readonly fault: PathFault | null;
  /** The legal steps before any fault, and their cost. */
  readonly steps: number;
  readonly cost: number;
}

function faultOfShape(walk: StepRules, from: Point, at: Point): Message {
  const { map } = walk;
  if (map.cells[cellAt(map, at)] === WALL && !map.rules.breaks) return checkMessage('wall', at);
  const [here, there] = [from, at].map((point) => walk.tileAt(cellAt(map, point)));
  if (here?.kind === 'portal' && there?.kind === 'portal') return checkMessage('otherPortal', from, at);
  if (map.rules.moves === 'knight') return checkMessage('notKnight', from, at);
  const isDiagonal = Math.abs(at[0] - from[0]) === 1 && Math.abs(at[1] - from[1]) === 1;
  return isDiagonal ? checkMessage('diagonal', from, at, map.rules.moves) : checkMessage('gap', from, at);
}

/** Names the rule that a forbidden step breaks. */
function faultOfStep(walk: StepRules, state: WalkerState, at: Point): PathFault {
  const { moves, breaks = 0, unitSize = 1 } = walk.map.rules;
  const from = pointOf(walk.map, state.cell);
  const obstacle = walk.obstacle(state, at) as Obstacle;
  if (obstacle.rule === 'arrow') return { message: checkMessage('againstArrow', from, obstacle.to), at: from };
  if (obstacle.rule === 'door') return { message: checkMessage('lockedDoor', at, obstacle.label), at };
  if (obstacle.rule === 'outside') return { message: checkMessage('outside', at), at: from };
  const messages = {
    moves: faultOfShape(walk, from, at),
    wall: checkMessage('wall', at),
    corner: checkMessage('diagonal', from, at, moves),
    breaks: checkMessage('noBreakLeft', at, breaks),
    unitSize: checkMessage('doesNotFit', at, unitSize),
  };
  return { message: messages[obstacle.rule], at };
}

function faultOfEnd(walk: StepRules, state: WalkerState): PathFault | null {
  if (walk.isFinished(state)) return null;
  const { map, goalCells } = walk;
  const at = pointOf(map, state.cell);
  const missed = map.rules.visit === 'all' ? goalCells.find((_, goal) => !(state.visited & (1 << goal))) : undefined;
  return {
    message: missed === undefined ? checkMessage('stopsShort', at) : checkMessage('missesGoal', pointOf(map, missed)),
    at,
  };
}

function arrivalBy(from: Arrival, { state, cost }: Step): Arrival {
  return { state, cost: from.cost + cost, stepCost: cost };
}

/** Moving to a portal's partner and jumping to it leave different facings, so a path may have led to several states. */
function arrivalsAt(walk: StepRules, before: readonly Arrival[], to: Point): Arrival[] {
  const steps = walk.stepsTo(before[0].state, to);
  if (before.length === 1 && steps.length === 1) return [arrivalBy(before[0], steps[0])];
  const all = before.flatMap((from) => walk.stepsTo(from.state, to).map((step) => arrivalBy(from, step)));
  const cheapest = new Map<WalkerState['facing'], Arrival>();
  for (const arrival of all) {
    const { facing } = arrival.state;
    if (arrival.cost >= (cheapest.get(facing)?.cost ?? Infinity)) continue;
    cheapest.delete(facing);
    cheapest.set(facing, arrival);
  }
  return [...cheapest.values()];
}

export function leastCost(arrivals: readonly Arrival[]): number {
  return arrivals.reduce((least, { cost }) => Math.min(least, cost), Infinity);
}

/** On a plain map a walker's cell is all its state, so its legal steps need no record each. */
function legalStepsOn(walk: StepRules, path: Path, first: Arrival): [steps: number, last: Arrival] {
  const state = { ...first.state };
  let { cost, stepCost } = first;
  let steps = 0;
  for (; steps < path.length - 1; steps++) {
    const to = path.at(steps + 1);
    if (walk.obstacle(state, to)) break;
    stepCost = walk.moveCost(state.cell, to);
    cost += stepCost;
    state.cell = cellAt(walk.map, to);
  }
  return [steps, { state, cost, stepCost }];
}

/** Walks a path to its first fault. `visit` hears of each point that is legally reached, and ends the walk with false. */
export function follow(
  { walk, start }: Pick<SolvedMap, 'walk' | 'start'>,
  path: Path,
  visit?: (arrivals: readonly Arrival[]) => boolean,
): Followed {
  const [first, cost] = [path.at(0), walk.startCost(start)];
  if (!samePoint(first, start)) {
    const at = contains(walk.map, first) ? first : start;
    return { fault: { message: checkMessage('wrongStart', first, start), at }, steps: -1, cost };
  }
  const atStart: Arrival = { state: walk.start(start), cost, stepCost: cost };
  const [passed, latest] = !visit && isPlain(walk.map) ? legalStepsOn(walk, path, atStart) : [0, atStart];
  let arrivals = [latest];
  let steps = passed;
  for (; visit?.(arrivals) !== false && steps < path.length - 1; steps++) {
    const to = path.at(steps + 1);
    const next = arrivalsAt(walk, arrivals, to);
    if (next.length === 0) return { fault: faultOfStep(walk, arrivals[0].state, to), steps, cost: leastCost(arrivals) };
    arrivals = next;
  }
  return { fault: faultOfEnd(walk, arrivals[0].state), steps, cost: leastCost(arrivals) };
}
