import { messagesFrom, formatNumber as n, formatPoint as p } from '../base/message.ts';
import type { Point } from '../grid/map.ts';

export const STRESS_MESSAGES = {
  unwritableForm: (): string =>
    'Other maps cannot be written in the form of this sample. Give rows of characters, a table without headings, or an array literal.',
  noGround: (): string => 'The sample has no open cell but its ends, so the symbol for one is unknown.',
  noRoom: (): string => 'No map can be made with its ends placed as the sample has them. They must be different cells.',
  endsNotFound: (): string =>
    'The start and goal are not among the numbers around the sample, as four in a row, so they cannot be written for other maps.',

  badTraceLine: (text: string): string =>
    `This line is neither a step, such as "expand 3 4 7", nor a cell, such as "3 4": ${text}.`,
  emptyTrace: (): string => 'The trace does not list the cells that were examined.',
  longTrace: (most: number): string => `The trace has more than ${n(most)} steps, which is the limit.`,
  ambiguous: (): string =>
    'With these tiles and rules a cell has several states, and the trace does not say which it means. It can be judged only as breadth-first or Dijkstra.',
  readFromOne: (): string => 'The points were read as counting from 1. Those in this verdict count from 0.',

  noMistake: (examined: number): string =>
    `No mistake: this algorithm could have taken every step (${n(examined)} examined).`,
  notStart: (at: Point, start: Point): string => `It begins at ${p(at)}, but the start is ${p(start)}.`,
  notFound: (at: Point): string => `It examines ${p(at)}, but no legal step from a cell examined so far leads there.`,
  again: (at: Point): string =>
    `It examines ${p(at)} a second time. A cell that is done should be skipped when it comes up again.`,
  notNearest: (at: Point, steps: number, other: Point, fewer: number): string =>
    `It examines ${p(at)}, at step ${n(steps)} from the start, while ${p(other)} waits at step ${n(fewer)}. Nearer cells come first.`,
  notCheapest: (at: Point, cost: number, other: Point, lower: number): string =>
    `It examines ${p(at)} at cost ${n(cost)}, while ${p(other)} waits at ${n(lower)}. The cheapest comes first.`,
  notLowestSum: (at: Point, sum: number, other: Point, lower: number): string =>
    `It examines ${p(at)} at cost + estimate ${n(sum)}, while ${p(other)} waits at ${n(lower)}. The lowest comes first.`,
  notClosest: (at: Point, estimate: number, other: Point, lower: number): string =>
    `It examines ${p(at)} at estimate ${n(estimate)}, while ${p(other)} waits at ${n(lower)}. The lowest comes first.`,
  notOldest: (at: Point, other: Point): string => `It examines ${p(at)}, but ${p(other)} has waited longer.`,
  notNewest: (at: Point, other: Point): string =>
    `It examines ${p(at)}, but ${p(other)} was found later. The newest comes first.`,
  wrongCost: (at: Point, given: number, right: number): string =>
    `It gives ${p(at)} the cost ${n(given)}, but the steps so far make that ${n(right)}.`,
  noStep: (from: Point, at: Point): string => `It reaches ${p(at)} from ${p(from)}, which is no legal step.`,
  noBetter: (at: Point, cost: number): string =>
    `It queues ${p(at)} again, which was already reached at ${n(cost)} and should be left alone.`,
  missed: (from: Point, at: Point): string =>
    `It moves on from ${p(from)} without having found its neighbour ${p(at)}.`,
  notLowered: (from: Point, at: Point, cost: number, lower: number): string =>
    `It leaves ${p(at)} at cost ${n(cost)}, though the way through ${p(from)} costs only ${n(lower)}.`,
  gaveUp: (waiting: Point): string => `It stops while ${p(waiting)} is still waiting to be examined.`,
  stoppedEarly: (cost: number, other: Point, lower: number): string =>
    `It stops with the goal found at cost ${n(cost)}, while ${p(other)} waits at ${n(lower)} and may lead there for less. Stop when the goal leaves the queue, not when it joins.`,

  crashed: (how: string): string => `The program crashed: ${how}.`,
  timedOut: (seconds: number): string => `It was still running after ${n(seconds)} s, and was stopped.`,
  flooded: (): string => 'It printed far more than any answer needs, and was stopped.',
  printedNothing: (): string => 'The program printed nothing.',
  sidesSwapped: (): string =>
    'It passes if the header gives the columns first. If that is the order you were given, use a sample that is not square.',
  noPathHere: (): string => 'This map has no path. What does the search do when it runs out of cells?',

  threw: (error: string): string => `The code threw ${error}`,
  noFunction: (): string => 'The code defines neither search(problem) nor heuristic(cell, goal).',
  notAState: (method: string, found: string): string =>
    `problem.${method} was given ${found}, which is no state. States come from problem.start and from the state of each item of problem.next.`,
  endless: (calls: number, at: Point): string =>
    `It called problem.next ${n(calls)} times, last for ${p(at)}, and was stopped. Does it remember which states it has examined?`,
  tooLong: (calls: number): string =>
    `It examined more than ${n(calls)} states, which is the most that can be played. Try a smaller map.`,
  notAPath: (found: string): string =>
    `search should return a list of states from the start to the goal, or null, but it returned ${found}.`,
  backwards: (): string => 'The path runs from the goal to the start. Reverse it.',
  badEstimate: (at: Point, found: string): string =>
    `heuristic should return a number from 0 up, but for ${p(at)} it returned ${found}.`,
  overestimates: (count: number, at: Point, estimate: number, real: number): string =>
    `The heuristic is too high on ${n(count)} ${count === 1 ? 'cell' : 'cells'}, so A* may miss the cheapest path. At ${p(at)} it says ${n(estimate)}, but the rest of the way costs ${n(real)}.`,
  admissible: (): string => 'The heuristic is never too high on this map.',
  inconsistent: (): string =>
    'The heuristic is never too high here, but it falls by more than a step costs, and this A* examines no cell twice.',
  orderIsRight: (): string =>
    'It examines cells in a right order, so look at when it sets a parent, and how it builds the path.',
  keepsFirst: (): string => 'It keeps the first way that it finds to a cell, even when a cheaper one turns up.',
  likeBfs: (): string => 'It examines cells as breadth-first search does, which counts steps and ignores their costs.',
  likeDfs: (): string => 'It examines the newest cell first, as depth-first search does. Is the queue used as a stack?',
  likeGreedy: (): string => 'It goes by the estimate alone, as greedy search does, and leaves out the cost so far.',
  noPromise: (): string => 'nothing: test it',
  syntax: (error: string): string => `The code cannot be read: ${error}.`,
  notInPath: (found: string): string => `The path holds ${found}, which is not a state that the search has reached.`,
  pathStart: (at: Point, start: Point): string => `The path begins at ${p(at)}, not at the start ${p(start)}.`,
  pathGap: (from: Point, to: Point): string => `The path goes from ${p(from)} to ${p(to)}, which is no legal step.`,
  pathEnd: (at: Point): string => `The path ends at ${p(at)}, before the goal is reached.`,
  garbled: (): string =>
    'The code has changed something that Meiro needs in order to follow it, such as a built-in function.',
  noSandbox: (): string =>
    'Code cannot run here. The security policy of this site does not allow the sandbox that it needs.',
  needsEnds: (): string => 'Place a start and a goal first.',
  passed: (maps: number): string =>
    `It passed ${n(maps)} maps with the weights, tiles and rules of this one, traps included.`,
  shrunk: (width: number, height: number): string =>
    `It fails on this ${width} × ${height} map, from which nothing more can go.`,
  traceOpened: (steps: number): string =>
    `Playing a trace of ${n(steps)} ${steps === 1 ? 'step' : 'steps'}, until the map changes.`,
};

export const stressMessage = messagesFrom('stress', STRESS_MESSAGES);
