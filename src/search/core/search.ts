import type { SearchPicture } from '../../grid/marks.ts';
import type { Recorder } from './operations.ts';

export interface QueueEntry {
  readonly cell: number;
  /** What the queue is ordered by; in a plain queue or stack, the number the cell shows. */
  readonly key: number;
  /** In a search from both ends, whether the entry belongs to the goal's side. */
  readonly fromGoal: boolean;
}

export interface Outcome {
  readonly found: boolean;
  /** The true cost of `route` under the map's rules; Infinity when there is no path. */
  readonly cost: number;
  /** The start cell's share of `cost`: its weight under `countStart`, else 0. */
  readonly startCost: number;
  readonly steps: number;
}

/** A copy of a search's whole state. */
export interface Snapshot {
  readonly bytes: number;
}

/**
 * A resumable search. Solving is one `advance(Infinity)` and stepping is many `advance(1)`: everything readable here
 * depends only on how many operations have been performed, never on how they were split between calls.
 */
export interface Search extends SearchPicture {
  /** Forgets the last query and stands before the first operation of a new one. The cells must be open. */
  begin(start: number, goals: readonly number[], countStart: boolean): void;
  /** Performs `budget` operations, or all that are left. */
  advance(budget: number): void;
  recorder: Recorder | null;

  /** True as soon as the last operation has been performed. */
  readonly done: boolean;
  readonly operations: number;
  /** The number of `expand` operations. */
  readonly examined: number;
  readonly queueSize: number;
  readonly peakQueueSize: number;
  /** Has a meaning once `done`. */
  outcome(): Outcome;

  /** The cell a seen cell was reached from (not always a neighbour), or -1 where its side of the search began. */
  parentOf(cell: number): number;
  /** The heuristic's share of a cell's key, or NaN for a search that has none. */
  estimateOf(cell: number): number;
  /** Whether a seen cell shows the cost and parent of the search from the goal. */
  isFromGoal(cell: number): boolean;
  /** Whether the latest `discover`, `expand` or `improve` came from the goal's side of a search from both ends. */
  readonly actsFromGoal: boolean;
  /** The next `limit` waiting entries, in the order they would be served if nothing joined them. */
  upcoming(limit: number): QueueEntry[];

  /** The size `save` would have now. */
  readonly stateBytes: number;
  save(): Snapshot;
  /** Takes a snapshot of this search or of another from the same plan. */
  restore(snapshot: Snapshot): void;
}
