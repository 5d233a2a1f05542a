import type { SearchPromise } from '../core/promise.ts';
import type { SearchSettings } from '../core/settings.ts';
import { searchMessage } from '../messages.ts';

export function anyPath(): SearchPromise {
  return { kind: 'none', message: searchMessage('anyPath') };
}

export function fewestSteps({ grid }: SearchSettings): SearchPromise {
  if (grid.stepsAreAlike) return { kind: 'cheapest', message: searchMessage('cheapestBySteps') };
  const ignored = grid.moves === '4' ? 'ignoresTurns' : 'ignoresDiagonals';
  return { kind: 'fewest-steps', message: searchMessage(grid.uniform ? ignored : 'ignoresWeights') };
}
