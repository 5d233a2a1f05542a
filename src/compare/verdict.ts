import { assertList, assertOptions } from '../base/arguments.ts';
import type { Message } from '../base/message.ts';
import type { Moves } from '../grid/map.ts';
import { excess } from './costs.ts';
import { compareMessage } from './messages.ts';

export interface VerdictEntry {
  /** Already in the reader's language. */
  readonly name: string;
  readonly found: boolean;
  readonly cost: number;
  readonly steps: number;
  readonly examined: number;
  readonly promisesCheapest: boolean;
  /** Whether its path is of straight lines, as `theta`'s is. `steps` then counts those. */
  readonly anyAngle?: boolean;
}

interface Facts {
  readonly oneWeight: boolean;
  readonly moves: Moves;
}

function aboutCost(entries: readonly VerdictEntry[], { oneWeight, moves }: Facts): Message {
  const lost = entries.find((entry) => !entry.found);
  if (lost)
    return entries.some((entry) => entry.found) ? compareMessage('missed', lost.name) : compareMessage('noPath');
  const byCost = entries.toSorted((a, b) => a.cost - b.cost);
  const best = byCost[0];
  const worst = byCost[byCost.length - 1];
  // A promise of the cheapest path is about paths in steps, which straight lines may beat.
  const proven = entries.some((entry) => entry.promisesCheapest) && !entries.some((entry) => entry.anyAngle);
  if (entries.length === 1 && best.anyAngle) return compareMessage('aloneInLines', best.name, best.cost, best.steps);
  if (entries.length === 1) return compareMessage('alone', best.name, best.cost, best.steps, proven);
  const extra = excess(worst.cost, best.cost);
  if (extra > 0 && best.anyAngle && !worst.anyAngle)
    return compareMessage('dearerThanLines', worst.name, extra, best.name);
  if (extra > 0 && !worst.anyAngle && worst.steps < best.steps)
    return compareMessage('shorterButDearer', worst.name, best.steps - worst.steps, extra);
  if (extra > 0) return compareMessage('dearer', worst.name, extra, best.name);
  // One weight explains a tie only if every search promises it; otherwise the tie may be luck.
  if (oneWeight && moves === '4' && entries.every((entry) => entry.promisesCheapest))
    return compareMessage('oneWeight', entries.length);
  return compareMessage('sameCost', entries.length, best.cost, proven);
}

/** One sentence on the paths of finished searches and, if their effort differed, one on that. */
export function verdict(entries: readonly VerdictEntry[], facts: Facts): Message[] {
  assertList('the entries', entries, (entry: VerdictEntry) => typeof entry?.name === 'string', 'named results');
  assertOptions(facts, ['oneWeight', 'moves']);
  if (entries.length === 0) return [];
  const byEffort = entries.toSorted((a, b) => a.examined - b.examined);
  const least = byEffort[0];
  const most = byEffort[byEffort.length - 1];
  const saved = most.examined - least.examined;
  return [
    aboutCost(entries, facts),
    ...(saved > 0 ? [compareMessage('examinesFewer', least.name, saved, most.name)] : []),
  ];
}
