import type { Rules } from '../index.ts';
import { RULE_CHOICES, RULE_RANGES } from '../internal.ts';
import { Refusal, type Values } from './options.ts';

const CHOICE_FLAGS = ['moves', 'diagonal', 'facing', 'visit'] as const;
const NUMBER_FLAGS = [
  ['turn-cost', 'turnCost'],
  ['breaks', 'breaks'],
  ['unit-size', 'unitSize'],
] as const;

/** The rules that the options give, and no others. */
export function rulesOf(values: Values): Partial<Rules> {
  const rules: Record<string, unknown> = {};
  for (const flag of CHOICE_FLAGS) {
    const text = values[flag];
    if (text === undefined) continue;
    const choices: readonly string[] = RULE_CHOICES[flag];
    rules[flag] = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
    if (!rules[flag]) throw new Refusal(`--${flag} takes ${choices.join(', ')}, but found "${text}".`);
  }
  for (const [flag, rule] of NUMBER_FLAGS) {
    const text = values[flag];
    if (text === undefined) continue;
    const [least, most] = RULE_RANGES[rule];
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new Refusal(`--${flag} takes a whole number from ${least} to ${most}, but found "${text}".`);
    }
    rules[rule] = Number(text);
  }
  if (values['count-start'] && values['no-count-start'])
    throw new Refusal('Give --count-start or --no-count-start, not both.');
  if (values['count-start'] || values['no-count-start']) rules.countStart = values['count-start'] === true;
  return rules;
}
