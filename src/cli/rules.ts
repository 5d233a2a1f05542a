import type { Rules } from '../index.ts';
import { RULE_CHOICES, RULE_RANGES } from '../internal.ts';
import { Refusal, RULE_OPTIONS, type Values } from './options.ts';

/** The rules that the options give, and no others. */
export function rulesOf(values: Values): Partial<Rules> {
  const rules: Record<string, unknown> = {};
  for (const flag of RULE_OPTIONS) {
    const [text, rule] = [values[flag], flag.replace(/-(.)/, (_, letter) => letter.toUpperCase())];
    if (typeof text !== 'string') continue;
    const choices = RULE_CHOICES[rule as keyof typeof RULE_CHOICES]?.map(String);
    const [least, most] = RULE_RANGES[rule as keyof typeof RULE_RANGES] ?? [];
    if (choices) rules[rule] = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
    else if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) rules[rule] = Number(text);
    const expected = choices?.join(', ') ?? `a whole number from ${least} to ${most}`;
    if (rules[rule] === undefined) throw new Refusal(`--${flag} takes ${expected}, but found "${text}".`);
  }
  if (values['count-start'] && values['no-count-start'])
    throw new Refusal('Give --count-start or --no-count-start, not both.');
  if (values['count-start'] || values['no-count-start']) rules.countStart = values['count-start'] === true;
  return rules;
}
