import type { Message } from '../base/message.ts';
import { compareMessage } from './messages.ts';

/** Whether an algorithm's path is of straight lines, which its `steps` then counts. */
export function goesAtAnyAngle(algorithm: string | null | undefined): boolean {
  return algorithm === 'theta';
}

/** A promise as it reads beside these algorithms. Straight lines may beat the cheapest path in steps. */
export function promiseBeside(
  { kind, message }: { readonly kind: string; readonly message: Message },
  algorithms: readonly (string | null)[],
): Message {
  return kind === 'cheapest' && algorithms.some(goesAtAnyAngle) ? compareMessage('cheapestInSteps') : message;
}
