import type { Size } from '../../grid/map.ts';

/** A heuristic aimed at one query's targets. Immutable. */
export interface Heuristic {
  /** False if it is zero everywhere. */
  readonly informed: boolean;
  /** In the search's units. `node` is the cell at `[x, y]`, or its number in a graph. */
  at(node: number, x: number, y: number): number;
}

export function estimateAt(estimate: Heuristic, { width }: Size, cell: number, node: number = cell): number {
  return estimate.at(node, cell % width, Math.floor(cell / width));
}

/**
 * Half of the way still to go, less half of the way back. The two sides of a search from both ends then agree on what
 * each step is worth, which lets them stop as soon as two Dijkstra searches could.
 */
export class BalancedHeuristic implements Heuristic {
  readonly informed: boolean;
  private readonly ahead: Heuristic;
  private readonly behind: Heuristic;
  private readonly whole: number;

  /** `whole` estimates the whole route. Adding it makes the result fall from `whole` to 0, like any other estimate. */
  constructor(ahead: Heuristic, behind: Heuristic, whole: number) {
    this.informed = ahead.informed;
    this.ahead = ahead;
    this.behind = behind;
    this.whole = whole;
  }

  at(node: number, x: number, y: number): number {
    return (this.whole + this.ahead.at(node, x, y) - this.behind.at(node, x, y)) / 2;
  }
}
