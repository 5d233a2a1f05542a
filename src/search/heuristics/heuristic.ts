import type { Task } from '../../base/task.ts';
import type { Endpoints } from '../core/operations.ts';
import type { SearchGrid } from '../core/search-grid.ts';

export const DISTANCE_IDS = ['auto', 'manhattan', 'octile', 'euclidean', 'chebyshev'] as const;

export type DistanceId = (typeof DISTANCE_IDS)[number];

/** A distance across open ground, from its two parts, which are at least 0. */
export interface DistanceMetric {
  readonly informed: boolean;
  between(across: number, down: number): number;
}

/** Estimates the cost to one query's targets. Its answers never change, so it is no part of a snapshot. */
export interface Heuristic {
  /** False if it is zero everywhere. */
  readonly informed: boolean;
  /** In the search's units. `node` is the cell at `[x, y]`, or its number in a graph. */
  at(node: number, x: number, y: number): number;
}

/** `backward` is for a search that walks routes from their end: it estimates the cost from its goals, not to them. */
export type HeuristicFactory = (endpoints: Endpoints, backward?: boolean) => Heuristic;

/** A distance by name, or a function that builds tables to improve on the natural one, `floor`. */
export type HeuristicChoice =
  DistanceId | ((grid: SearchGrid, floor: HeuristicFactory, weight: number) => Task<HeuristicFactory>);

export function estimateAt(heuristic: Heuristic, { width }: SearchGrid, cell: number, node: number = cell): number {
  return heuristic.at(node, cell % width, (cell / width) | 0);
}
