/** No route has reached the cell. */
export const UNSEEN = 0;
/** Waiting with its first cost. */
export const FOUND = 1;
/** Waiting with a lowered cost. */
export const IMPROVED = 2;
/** Examined since its cost last changed. */
export const DONE = 3;

export type Mark = typeof UNSEEN | typeof FOUND | typeof IMPROVED | typeof DONE;

/** What a picture of a search shows. Cells are indices into the map's `cells`. Every method is O(1). */
export interface SearchPicture {
  markOf(cell: number): Mark;
  /** The number a seen cell shows: its cost so far, or steps where the algorithm counts those. */
  costOf(cell: number): number;
  /** The cell being examined, or -1 before the first `expand` and once the search has stopped looking. */
  readonly current: number;
  /** Every cell of the answer, from the goal back to the start. Empty until it is known. */
  readonly route: ArrayLike<number>;
  /** How many cells of `route` have had their `path` operation. */
  readonly drawn: number;
}
