import { formatNumber } from '../../base/message.ts';
import { type NamedRule, RULE_WORDS } from '../../search/messages.ts';

export const DEMOS_EN = {
  walkers: 'Walkers',
  budget: 'Budget',
  cannot: (rule: NamedRule): string => `A crowd that shares one field cannot handle ${RULE_WORDS[rule]}.`,
  stranded: 'No walker has a way to a goal.',
  crowd: (walkers: number): string => `${formatNumber(walkers)} walkers follow one field.`,
  range: (cells: number, budget: number): string =>
    `${formatNumber(cells)} ${cells === 1 ? 'cell costs' : 'cells cost'} ${budget} or less to reach.`,
};
