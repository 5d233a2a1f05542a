import type { Direction } from '../../grid/map.ts';
import type { SortedSet } from './sorted-set.ts';

export const DISCOVER = 0;
export const EXPAND = 1;
export const IMPROVE = 2;
export const PATH = 3;

export type OperationCode = typeof DISCOVER | typeof EXPAND | typeof IMPROVE | typeof PATH;

/** The public names, indexed by code. */
export const OPERATION_KINDS = ['discover', 'expand', 'improve', 'path'] as const;

/** Hears each operation of a search it is attached to. */
export interface Recorder {
  /** `previousCost` has a meaning only for `IMPROVE`. */
  record(code: OperationCode, cell: number, cost: number, previousCost: number): void;
}

export interface QueueEntry {
  readonly cell: number;
  /** What the queue is ordered by; in a plain queue or stack, the number the cell shows. */
  readonly key: number;
  /** In a search from both ends, whether the entry belongs to the goal's side. */
  readonly fromGoal: boolean;
  /** In a search over states. */
  readonly state?: SearchState;
}

export interface Endpoints {
  readonly sources: readonly number[];
  readonly goals: SortedSet;
  /** Whether a source's own weight is its first cost. */
  readonly countStart: boolean;
}

/** All that a walker carries beside its cell. */
export interface SearchState {
  /** Null before the first step unless the rules give a facing, and always where turns cost nothing. */
  readonly facing: Direction | null;
  /** The labels of the keys held that open some door, sorted. */
  readonly keys: readonly string[];
  /** How many steps have entered a wall. */
  readonly breaks: number;
  /** Under `visit: 'all'`, the cells of the goals reached. */
  readonly visited: readonly number[];
}
