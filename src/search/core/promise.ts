import type { Message } from '../../base/message.ts';
import { solverMessage } from '../solver-messages.ts';
import type { SearchSettings } from './settings.ts';

/** What a search guarantees on one map with its settings. */
export interface SearchPromise {
  readonly kind: 'cheapest' | 'fewest-steps' | 'none';
  /** Short enough for a table cell. When settings void the usual promise, it says why. */
  readonly message: Message;
}

export function cheapest(): SearchPromise {
  return { kind: 'cheapest', message: solverMessage('cheapest') };
}

/** The cheapest path, unless the heuristic overestimates. `weighted` is what remains under a weight above 1. */
export function cheapestIfAdmissible(
  settings: SearchSettings,
  weighted: Message = solverMessage('withinFactor', settings.weight),
): SearchPromise {
  const { grid, heuristic, weight } = settings;
  if (grid.lowestWeight === 0 && typeof heuristic === 'string') return cheapest();
  if (heuristic === 'manhattan' && grid.moves !== '4')
    return { kind: 'none', message: solverMessage('voidedByManhattan') };
  return weight > 1 ? { kind: 'none', message: weighted } : cheapest();
}
