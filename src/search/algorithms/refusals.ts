import type { Message } from '../../base/message.ts';
import type { Algorithm } from '../core/algorithm.ts';
import type { SearchSettings } from '../core/settings.ts';
import { searchMessage } from '../messages.ts';

/** A search from both ends cannot know in which state the goal will be reached. */
export function twoWayRefusal({ id, label }: Algorithm, { grid, flood }: SearchSettings): Message | null {
  const rule = grid.rules?.stateRules[0];
  if (rule) return searchMessage('cannotTakeRule', { id, label }, rule);
  return flood ? searchMessage('cannotFlood', { id, label }) : null;
}

export function leapRefusal(algorithm: Algorithm, settings: SearchSettings): Message | null {
  const { id, label } = algorithm;
  const { uniform, lowestWeight, highestWeight, moves, masks, rules } = settings.grid;
  if (rules?.stateRules.length) return twoWayRefusal(algorithm, settings);
  if (rules && masks !== rules.freeMasks) return searchMessage('cannotTakeRule', { id, label }, 'arrows');
  if (rules?.equalSteps) return searchMessage('cannotTakeRule', { id, label }, 'diagonal');
  if (!uniform) return searchMessage('needsOneWeight', { id, label }, lowestWeight, highestWeight);
  if (moves !== '4' && moves !== '8') return searchMessage('needsPlainMoves', { id, label }, moves);
  return twoWayRefusal(algorithm, settings);
}
