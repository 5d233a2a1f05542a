import { MeiroError, orRefusal } from '../base/error.ts';

// A wrong answer is often right for other rules. A small total matches one of them by chance too easily to say so.
import type { Message } from '../base/message.ts';
import { type GridMap, MOVE_RULES, type Rules } from '../grid/map.ts';
import { mergeRules, rulesInUse } from '../grid/rules.ts';
import { StepRules } from '../grid/step-rules.ts';
import { mixtureFault } from '../grid/validate.ts';
import { createSolver } from '../search/by-id.ts';
import type { Figure } from './claims.ts';
import { follow } from './follow.ts';
import { checkMessage } from './messages.ts';
import type { Path } from './path.ts';
import { agrees, type SolvedMap, sameCost } from './solved-map.ts';

/** A whole total must miss by this much before its matching another rule's means anything. */
const LEAST_TELLING_MISS = 10;
/** Visiting every goal is tried only where it reaches no more states than this. */
const MOST_TRIED_STATES = 1_000_000;

interface Variant {
  readonly map: GridMap;
  readonly cause: Message;
}

function withRules(map: GridMap, changes: Partial<Rules>, cause: Message): Variant {
  return { map: { ...map, rules: mergeRules({ ...map.rules, ...changes }) }, cause };
}

function otherMoves(map: GridMap): Variant[] {
  return MOVE_RULES.filter((moves) => moves !== map.rules.moves).map((moves) =>
    withRules(map, { moves }, checkMessage('otherMoves', moves)),
  );
}

/** Each optional rule that is on, switched off. */
function fewerRules(map: GridMap): Variant[] {
  return rulesInUse(map.rules).map((name) =>
    withRules(map, { [name]: undefined }, checkMessage('withoutRule', { [name]: map.rules[name] })),
  );
}

function moreRules(map: GridMap): Variant[] {
  const { moves, diagonal, visit } = map.rules;
  const added: Partial<Rules>[] = [];
  if (moves.startsWith('8') && diagonal !== 'same') added.push({ diagonal: 'same' });
  const goals = map.goals.length;
  if (visit !== 'all' && goals > 1 && map.cells.length * 2 ** goals <= MOST_TRIED_STATES) added.push({ visit: 'all' });
  return added.map((rule) => withRules(map, rule, checkMessage('withRule', rule)));
}

/** Null where the map cannot be searched that way. */
function bestCostOf({ map }: Variant): number | null {
  const cost = orRefusal(() => createSolver(map).cost());
  return cost instanceof MeiroError ? null : cost;
}

/** The one change of rule that gives this total, if chance is no likely reason for that. */
export function rulesForTotal({ map, bestCost }: SolvedMap, { value, rounding }: Figure): Message[] {
  if (Number.isInteger(value) && Math.abs(value - (bestCost as number)) < LEAST_TELLING_MISS) return [];
  const fits = (variant: Variant): boolean => agrees(value, bestCostOf(variant), rounding);
  const fitting = [otherMoves(map).find(fits) ?? [], [...fewerRules(map), ...moreRules(map)].filter(fits)].flat();
  return fitting.length === 1 ? [fitting[0].cause] : [];
}

function causeIfCheapest({ start }: SolvedMap, path: Path, variants: readonly Variant[]): Message[] {
  const fitting = variants.find((variant) => {
    if (mixtureFault(variant.map)) return false;
    const { fault, cost } = follow({ walk: new StepRules(variant.map), start }, path);
    return !fault && sameCost(cost, bestCostOf(variant));
  });
  return fitting ? [fitting.cause] : [];
}

/** The moves under which a path with a forbidden kind of step is both legal and cheapest. */
export function movesForPath(solved: SolvedMap, path: Path): Message[] {
  return causeIfCheapest(solved, path, otherMoves(solved.map));
}

/** The rule without which a path that breaks it, or is dearer for it, is both legal and cheapest. */
export function ruleIgnoredByPath(solved: SolvedMap, path: Path): Message[] {
  return causeIfCheapest(solved, path, fewerRules(solved.map));
}
