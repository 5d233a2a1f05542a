/**
 * Searches add up costs in whole units, so routes that tie compare equal whatever the order of their steps.
 * A step onto weight 1 is `straight` or `diagonal` units long.
 */
export interface Units {
  readonly straight: number;
  readonly diagonal: number;
}

export const WHOLE_STEPS: Units = { straight: 1, diagonal: 2 };

/** Leaves room for a key (a cost plus an estimate) in quarters of a unit. */
const LARGEST_EXACT_COST = 2 ** 50;
/** `diagonal / straight` is within two parts in 10¹² of √2 here, and as close as a double can be from 2²⁶. */
const COARSEST_STRAIGHT = 470_832;
const FINEST_STRAIGHT = 1 << 26;

/** The finest fraction close to √2 that keeps routes exact up to a total weight of `heaviestRoute`. */
export function diagonalUnits(heaviestRoute: number): Units {
  let straight = 1;
  let diagonal = 1;
  while (
    straight < COARSEST_STRAIGHT ||
    (straight < FINEST_STRAIGHT && (2 * straight + diagonal) * heaviestRoute <= LARGEST_EXACT_COST)
  ) {
    diagonal += 2 * straight;
    straight = diagonal - straight;
  }
  return { straight, diagonal };
}
