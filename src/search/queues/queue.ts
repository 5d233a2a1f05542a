import { DONE } from '../../grid/marks.ts';
import type { NodeTable } from '../core/node-table.ts';
import type { QueueEntry } from '../core/operations.ts';
import type { Stateful } from '../core/snapshot.ts';

export interface Queue extends Stateful {
  /** `newestFirst` is the rule among equal keys, for a queue that has keys. */
  clear(newestFirst: boolean): void;
  push(node: number, key: number): void;
  /** The queue must not be empty. */
  pop(): number;
  /** In the order of service. */
  entries(): Generator<[node: number, key?: number]>;
}

/** A queue's entries, without those that an `improve` has replaced, unless the search serves those too. */
export function* entriesOf(queue: Queue, table: NodeTable, replacedToo = false): Generator<QueueEntry> {
  const listed = new Set<number>();
  for (const [node, key = table.unitsOf(node)] of queue.entries()) {
    if (!replacedToo && (table.markOf(node) === DONE || listed.has(node))) continue;
    listed.add(node);
    yield { cell: node, key: table.shown(key), fromGoal: false };
  }
}
