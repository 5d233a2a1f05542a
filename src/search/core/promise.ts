import type { Message } from '../../base/message.ts';
import { searchMessage } from '../messages.ts';
import type { Settings } from './settings.ts';

/** What a search guarantees on one map with its settings. */
export interface SearchPromise {
  readonly kind: 'cheapest' | 'fewest-steps' | 'none';
  /** Short enough for a table cell. When settings void the usual promise, it says why. */
  readonly message: Message;
}

export function cheapest(): SearchPromise {
  return { kind: 'cheapest', message: searchMessage('cheapest') };
}

export function anyPath(): SearchPromise {
  return { kind: 'none', message: searchMessage('anyPath') };
}

export function fewestSteps({ grid }: Settings): SearchPromise {
  if (grid.stepsAreAlike) return { kind: 'cheapest', message: searchMessage('cheapestBySteps') };
  return { kind: 'fewest-steps', message: searchMessage(grid.uniform ? 'ignoresDiagonals' : 'ignoresWeights') };
}

/** The cheapest path, unless the heuristic overestimates. `weighted` is what remains under a weight above 1. */
export function cheapestIfAdmissible(settings: Settings, weighted: 'withinFactor' | 'voidedByWeight'): SearchPromise {
  const { grid, heuristic, weight } = settings;
  if (grid.lowestWeight === 0 && typeof heuristic === 'string') return cheapest();
  if (heuristic === 'manhattan' && grid.moves !== '4')
    return { kind: 'none', message: searchMessage('voidedByManhattan') };
  return weight > 1 ? { kind: 'none', message: searchMessage(weighted, weight) } : cheapest();
}
