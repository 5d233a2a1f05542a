import type { Message } from '../../base/message.ts';
import type { Algorithm } from '../core/algorithm.ts';
import type { Settings } from '../core/settings.ts';
import { searchMessage } from '../messages.ts';

export function twoWayRefusal({ id, label }: Algorithm, { flood }: Settings): Message | null {
  return flood ? searchMessage('cannotFlood', { id, label }) : null;
}

export function leapRefusal(algorithm: Algorithm, settings: Settings): Message | null {
  const { id, label } = algorithm;
  const { uniform, lowestWeight, highestWeight, moves } = settings.grid;
  if (!uniform) return searchMessage('needsOneWeight', { id, label }, lowestWeight, highestWeight);
  if (moves !== '4' && moves !== '8') return searchMessage('needsPlainMoves', { id, label }, moves);
  return twoWayRefusal(algorithm, settings);
}
