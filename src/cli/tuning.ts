import { ALGORITHMS, type SearchOptions } from '../index.ts';
import { note } from './terminal.ts';

/** Tells the user of each option that none of the searches takes. The library refuses an unknown algorithm. */
export function noteUnusedTuning(searches: readonly SearchOptions[]): void {
  const ids = searches.map(({ algorithm = 'auto' }) => algorithm);
  for (const option of ['heuristic', 'weight', 'order'] as const) {
    const takers = Object.entries(ALGORITHMS).flatMap(([id, { options }]) => (options.includes(option) ? [id] : []));
    if (searches[0][option] === undefined || ids.some((id) => takers.includes(id))) continue;
    note(`--${option} has no effect on ${ids.join(', ')}. It applies to the algorithms ${takers.join(', ')}.`);
  }
}
