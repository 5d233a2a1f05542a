import { formatNumber, messagesFrom } from '../../base/message.ts';
import type { Rules } from '../../grid/map.ts';
import { rulePhrases } from '../../grid/rule-messages.ts';

export const SAVED_MESSAGES = {
  losesTiles: (count: number): string =>
    `${count === 1 ? 'The tile' : `The ${formatNumber(count)} tiles`} (arrows, portals, keys or doors) would be left out.`,
  losesRules: (rules: Partial<Rules>): string => `These rules would be left out: ${rulePhrases(rules).join(', ')}.`,
};

export const savedMessage = messagesFrom('saved', SAVED_MESSAGES);
