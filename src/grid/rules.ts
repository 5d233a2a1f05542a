import type { GridMap, Rules } from './map.ts';
import { hasTile } from './tiles.ts';

/** What each optional rule is when it is left out. */
export const RULE_DEFAULTS = {
  diagonal: 'exact',
  turnCost: 0,
  facing: undefined,
  breaks: 0,
  visit: 'nearest',
  unitSize: 1,
} as const satisfies Partial<Rules>;

export type OptionalRule = keyof typeof RULE_DEFAULTS;

const OPTIONAL_RULES = ['diagonal', 'turnCost', 'facing', 'breaks', 'visit', 'unitSize'] as const;
export const RULE_NAMES = ['moves', 'countStart', ...OPTIONAL_RULES] as const;

/** Rules as options give them: any may be left out, and `moves` may be a number. */
export type RuleOptions = Partial<Omit<Rules, 'moves'>> & { readonly moves?: Rules['moves'] | 4 | 8 };

/** The optional rules that are set to something other than their default. */
export function rulesInUse(rules: Partial<Rules>): OptionalRule[] {
  return OPTIONAL_RULES.filter((name) => rules[name] !== undefined && rules[name] !== RULE_DEFAULTS[name]);
}

/**
 * `rules` with those that `options` gives laid over them. Other options are ignored, and nothing is validated.
 * Rules at their default are left out, so equal rules come out deeply equal.
 */
export function mergeRules(rules: Partial<Rules> | undefined, options: RuleOptions = {}): Rules {
  const all: Record<string, unknown> = { moves: '4', countStart: false };
  for (const name of RULE_NAMES) {
    const value = options[name] === undefined ? rules?.[name] : options[name];
    if (value !== undefined && value !== RULE_DEFAULTS[name as OptionalRule]) all[name] = value;
  }
  if (typeof all.moves === 'number') all.moves = String(all.moves);
  return all as unknown as Rules;
}

/** A rule left out is the same as its default. */
export function sameRules(a: Rules, b: Rules): boolean {
  if (a === b) return true;
  const [first, second] = [mergeRules(a), mergeRules(b)];
  return RULE_NAMES.every((name) => first[name] === second[name]);
}

/** Whether a map has only walls, weights and moves to neighbouring cells: no tile, knight or optional rule. */
export function isPlain({ rules, tiles }: Pick<GridMap, 'rules' | 'tiles'>): boolean {
  return !tiles?.length && rules.moves !== 'knight' && rulesInUse(rules).length === 0;
}

/** Whether where a walker stands is not all that decides the rest of its way. */
export function hasStates({ rules, tiles }: Pick<GridMap, 'rules' | 'tiles'>): boolean {
  return Boolean(rules.turnCost || rules.breaks) || rules.visit === 'all' || hasTile({ tiles }, 'door');
}
