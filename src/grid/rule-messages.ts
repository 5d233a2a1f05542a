import { counted, formatNumber, formatPoint, messagesFrom } from '../base/message.ts';
import type { Point, Rules } from './map.ts';
import { type OptionalRule, rulesInUse } from './rules.ts';

export const DIRECTION_WORDS = { R: 'right', D: 'down', L: 'left', U: 'up' };

/** A few words for each optional rule that is in use. */
export function rulePhrases(rules: Partial<Rules>): string[] {
  const { turnCost = 0, facing = 'R', breaks = 0, unitSize } = rules;
  const phrases: Record<OptionalRule, string> = {
    diagonal: 'diagonals at the cost of a straight step',
    turnCost: `a turn cost of ${formatNumber(turnCost)}`,
    facing: `facing ${DIRECTION_WORDS[facing]} at the start`,
    breaks: `up to ${counted(breaks, 'wall')} broken`,
    visit: 'every goal visited',
    unitSize: `a walker of ${unitSize} × ${unitSize}`,
  };
  return rulesInUse(rules).map((name) => phrases[name]);
}

export const RULE_MESSAGES = {
  tooManyTiles: (count: number, limit: number): string =>
    `A map holds at most ${formatNumber(limit)} tiles, but this one would have ${formatNumber(count)}.`,
  noRoomForTiles: (limit: number): string =>
    `A map holds at most ${formatNumber(limit)} tiles, and there is no room for these.`,
  tooManyKeys: (count: number, limit: number): string =>
    `Keys can have at most ${limit} different labels, but these have ${formatNumber(count)}.`,
  tooManyGoals: (count: number, limit: number): string =>
    `Visiting all goals takes at most ${limit} of them, but this map has ${formatNumber(count)}.`,
  tileOutside: (at: Point): string => `The tile at ${formatPoint(at)} is outside the map.`,
  tileOnWall: (at: Point): string => `The tile at ${formatPoint(at)} is on a wall.`,
  twoTiles: (at: Point): string => `There are two tiles at ${formatPoint(at)}, and a cell holds only one.`,
  turnsNeedFourMoves: (moves: string): string => `A turn cost needs 4 moves, but the moves are ${moves}.`,
  knightWithArrows: (): string => 'Arrows cannot be combined with knight moves.',
  unitWithTiles: (size: number): string =>
    `A unit size of ${size} cannot be combined with tiles (arrows, portals, keys or doors).`,
  unitWithBreaks: (size: number): string => `A unit size of ${size} cannot be combined with breaks.`,
};

export const ruleMessage = /* @__PURE__ */ messagesFrom('rules', RULE_MESSAGES);
