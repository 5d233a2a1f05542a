import { Successors } from '../graphs/graph.ts';
import { StateTable } from '../graphs/state-table.ts';
import { StateGraph } from '../graphs/states.ts';
import { BucketLoop } from '../loops/bucket-loop.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { KeyedLoop } from '../loops/keyed-loop.ts';
import { OneWeightLoop } from '../loops/one-weight-loop.ts';
import { StateLoop } from '../loops/state-loop.ts';
import { StepLoop } from '../loops/step-loop.ts';
import { TwoWayLoop } from '../loops/two-way-loop.ts';
import { Buckets } from '../queues/buckets.ts';
import { KeyedQueue } from '../queues/keyed-queue.ts';
import { PlainQueue } from '../queues/plain-queue.ts';
import { RiseQueues } from '../queues/rise-queues.ts';
import type { NumberArray } from './arrays.ts';
import { Search } from './search.ts';
import { SearchLoop } from './search-loop.ts';

type Field = number | boolean | NumberArray;

/** It fits any search of the same algorithm, settings and grid that has begun the same query. */
export type Snapshot = readonly Field[];

/**
 * The fields of each class that change during a query. Each holds a number, a boolean, a typed array or another of
 * these classes. They are listed here, and not in the classes, because a solver never rewinds.
 */
const CHANGING: readonly [abstract new (...parts: never[]) => object, string][] = [
  [Search, 'loop drawn'],
  [SearchLoop, 'operations examined openCount peakOpenCount current pending reached finished sourcesAdded'],
  [StepLoop, 'states floor queue head'],
  [KeyedLoop, 'states costs stamp queue'],
  [OneWeightLoop, 'queues floor'],
  [RiseQueues, 'items bases heads tails capacity frontKey'],
  [BucketLoop, 'states floor buckets'],
  [Buckets, 'items tails capacity frontKey head'],
  [TwoWayLoop, 'forward backward best backwardIsNext actsFromGoal'],
  [GraphLoop, 'successors plainQueue parents currentNode latestNode tried'],
  [StateLoop, 'graph'],
  [KeyedQueue, 'pairs pairsUsed freePair heap groups front frontKey recent recentKey keys ends hashShift'],
  [PlainQueue, 'ring head tail'],
  [Successors, 'pairs costs count'],
  [StateGraph, 'table best jumps jumpCosts'],
  [StateTable, 'count slots pages pageCount nodes directory'],
];

/** Passes each changing field through `copy`, always in the same order, and gives the field what that returns. */
function copyFields(part: object, copy: (live: Field) => Field): void {
  const fields = part as Record<string, Field>;
  const names = CHANGING.flatMap(([kind, listed]) => (part instanceof kind ? listed.split(' ') : []));
  if (names.length === 0) throw new TypeError(`Rewind cannot save ${part}.`);
  for (const name of names) {
    const live = fields[name];
    if (typeof live === 'number' || typeof live === 'boolean' || ArrayBuffer.isView(live)) fields[name] = copy(live);
    else copyFields(live, copy);
  }
}

function fieldsOf(search: Search): Field[] {
  const fields: Field[] = [];
  copyFields(search, (live) => fields[fields.push(live) - 1]);
  return fields;
}

export function bytesOf(search: Search): number {
  return fieldsOf(search).reduce<number>((sum, field) => sum + (typeof field === 'object' ? field.byteLength : 0), 0);
}

export function saveState(search: Search): Snapshot {
  return fieldsOf(search).map((field) => (typeof field === 'object' ? field.slice() : field));
}

/** An array that has kept its length is restored in place. */
export function restoreState(search: Search, snapshot: Snapshot): void {
  let place = 0;
  copyFields(search, (live) => {
    const saved = snapshot[place++];
    if (typeof saved !== 'object' || typeof live !== 'object') return saved;
    if (live.length !== saved.length) return saved.slice();
    live.set(saved);
    return live;
  });
}
