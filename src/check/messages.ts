import { quoted } from '../base/arguments.ts';
import { counted, formatNumber, formatPoint, messagesFrom } from '../base/message.ts';
import type { Direction, Point, Rules } from '../grid/map.ts';
import { DIRECTION_WORDS, rulePhrases } from '../grid/rule-messages.ts';

export const CHECK_MESSAGES = {
  cheapest: (cost: number, steps: number): string =>
    `Correct: a cheapest path, of cost ${formatNumber(cost)} in ${counted(steps, 'step')}.`,
  cheapestRowFirst: (cost: number, steps: number): string =>
    `Correct, with its points read as (row, column): a cheapest path, of cost ${formatNumber(cost)} in ${counted(steps, 'step')}.`,
  rightSteps: (steps: number): string => `Correct: a cheapest path takes ${counted(steps, 'step')}.`,
  rightTotal: (cost: number): string => `Correct: the cheapest cost is ${formatNumber(cost)}.`,
  rightDistances: (): string => 'Correct: every distance is right.',
  rightSomePath: (): string => 'Correct: there is a path.',
  rightNoPath: (): string => 'Correct: there is no path.',
  hasPath: (cost: number): string => `There is a path, and the cheapest costs ${formatNumber(cost)}.`,
  hasNoPath: (): string => 'There is no path to a goal on this map.',
  wrongTotal: (given: number, best: number): string =>
    `The cheapest cost is ${formatNumber(best)}, not ${formatNumber(given)}.`,
  wrongSteps: (given: number, right: number): string =>
    `A cheapest path takes ${counted(right, 'step')}, not ${formatNumber(given)}.`,
  wrongCells: (given: number, right: number): string =>
    `A cheapest path has ${formatNumber(right)} cells with its start and goal, not ${formatNumber(given)}.`,
  notStart: (at: Point, start: Point): string => `The start is ${formatPoint(start)}, not ${formatPoint(at)}.`,
  notGoal: (at: Point): string => `${formatPoint(at)} is given as the goal, but it is not one.`,
  wrongDistance: (at: Point, given: number, right: number): string =>
    `The distance to ${formatPoint(at)} is ${formatNumber(right)}, not ${formatNumber(given)}.`,
  missingDistance: (at: Point, right: number): string =>
    `${formatPoint(at)} has no distance, but it can be reached for ${formatNumber(right)}.`,
  unreachable: (at: Point, given: number): string =>
    `${formatPoint(at)} cannot be reached, but its distance is given as ${formatNumber(given)}.`,
  wrongStart: (at: Point, start: Point): string =>
    `The path begins at ${formatPoint(at)}, not at the start ${formatPoint(start)}.`,
  outside: (at: Point): string => `The path leaves the map at ${formatPoint(at)}.`,
  wall: (at: Point): string => `The path runs into a wall at ${formatPoint(at)}.`,
  gap: (from: Point, to: Point): string => `The path has a gap between ${formatPoint(from)} and ${formatPoint(to)}.`,
  diagonal: (from: Point, to: Point, moves: string): string =>
    `The diagonal step from ${formatPoint(from)} to ${formatPoint(to)} is not allowed with moves ${moves}.`,
  notKnight: (from: Point, to: Point): string =>
    `The step from ${formatPoint(from)} to ${formatPoint(to)} is not a knight's jump.`,
  otherPortal: (from: Point, to: Point): string =>
    `The portals at ${formatPoint(from)} and ${formatPoint(to)} have different labels, so no step joins them.`,
  againstArrow: (at: Point, to: Direction): string =>
    `The path leaves the arrow at ${formatPoint(at)} another way than it points, which is ${DIRECTION_WORDS[to]}.`,
  lockedDoor: (at: Point, label: string): string =>
    `The path enters the door at ${formatPoint(at)} without its key, ${quoted(label)}.`,
  noBreakLeft: (at: Point, breaks: number): string =>
    `The path enters a wall at ${formatPoint(at)} with no break left: the rules allow ${formatNumber(breaks)}.`,
  doesNotFit: (at: Point, size: number): string => `A unit of size ${size} does not fit at ${formatPoint(at)}.`,
  missesGoal: (goal: Point): string => `The path must visit every goal, but misses the one at ${formatPoint(goal)}.`,
  stopsShort: (at: Point): string => `The path stops at ${formatPoint(at)}, short of a goal.`,
  strayMark: (at: Point): string => `The mark at ${formatPoint(at)} is not part of the path.`,
  dearer: (cost: number, best: number, at: Point | null): string =>
    `The path is legal, but dearer than the cheapest by ${formatNumber(cost - best)}: it costs ${formatNumber(cost)}, not ${formatNumber(best)}.${at ? ` It goes astray at ${formatPoint(at)}.` : ''}`,

  swapped: (): string => 'x and y look swapped: a point here is column, then row.',
  readRowFirst: (): string => 'The points were read as (row, column). Those in this verdict are column, then row.',
  fromOne: (): string => 'The points seem to count from 1; here they count from 0.',
  upsideDown: (): string => 'Up and down look swapped: U moves to the row above.',
  startCounted: (): string => 'The start cell seems to be counted, but this map does not count it.',
  startNotCounted: (): string => 'The start cell seems to be left out, but this map counts it.',
  weightsIgnored: (): string => 'Weights seem to be ignored: this is right for the fewest steps.',
  otherMoves: (moves: string): string => `It would be right with moves ${moves}.`,
  withRule: (rule: Partial<Rules>): string => `It would be right with ${rulePhrases(rule)}.`,
  withoutRule: (rule: Partial<Rules>): string => `It would be right without this rule: ${rulePhrases(rule)}.`,

  assumed: (rules: Rules, tiles: number): string =>
    `Rules assumed: ${[
      `${rules.moves} moves`,
      `the start cell ${rules.countStart ? '' : 'not '}counted`,
      ...rulePhrases(rules),
      ...(tiles > 0 ? [counted(tiles, 'tile')] : []),
    ].join(', ')}.`,
  notJudged: (line: number, text: string): string => `Not judged, in whole or in part: line ${line}, ${text}.`,
  moreNotJudged: (count: number): string => `Other lines not judged: ${formatNumber(count)}.`,

  tooLarge: (megabytes: number): string =>
    `The answer is more than ${megabytes} MB larger than its map, which is the limit.`,
  tooManyClaims: (most: number): string =>
    `The answer holds more than ${most} separate results. Give the output for this one map, without debugging lines.`,
  tooManyStates: (): string =>
    'These rules give too many states to judge marks or a count of steps. Give the path as points or moves, or its cost.',
  unreadableLine: (text: string): string =>
    `This line of the answer cannot be read as points, moves or a total: ${text}.`,
  badGrid: (): string =>
    'The rows of the answer that begin here do not make a grid. Each needs the same number of cells.',
  unreadable: (): string =>
    'The answer cannot be read. Give the maze marked with $, a list of points, a string of UDLR moves, a table of distances or the total.',
  otherSize: (width: number, height: number, mapWidth: number, mapHeight: number): string =>
    `The answer is ${width} × ${height} cells, but the map is ${mapWidth} × ${mapHeight}.`,
  noMarks: (): string => 'This maze has no path marked on it. Put $ on the cells that the path goes through.',
};

export const checkMessage = messagesFrom('check', CHECK_MESSAGES);
