import type { Recipe } from '../grid/document.ts';
import type { GridMap } from '../grid/map.ts';

export const PUZZLE_KINDS = ['walk', 'predict', 'build'] as const;
export const PREDICTED_ALGORITHMS = ['bfs', 'dijkstra', 'greedy', 'astar'] as const;

/** What a Build puzzle asks the player to make true. A flag must stay within reach too. */
export const CLAIMS = ['detour', 'bfsPaysDouble', 'greedyIsFooled', 'astarExaminesAll', 'tilesPay'] as const;

export type PuzzleKind = (typeof PUZZLE_KINDS)[number];
export type PredictedAlgorithm = (typeof PREDICTED_ALGORITHMS)[number];
export type Claim = (typeof CLAIMS)[number];

interface Setting {
  readonly title: string;
  /** The author's words. They are only ever shown as text. */
  readonly text: string;
  readonly map: GridMap;
  /** What makes exactly the map's cells, so that a link may leave them out. */
  readonly recipe?: Recipe;
}

export interface WalkPuzzle extends Setting {
  readonly kind: 'walk';
  readonly fog: boolean;
}

export interface PredictPuzzle extends Setting {
  readonly kind: 'predict';
  readonly algorithm: PredictedAlgorithm;
  /** How many cells the search has examined when the player takes over. At least 1, the start. */
  readonly given: number;
  /** After this many right picks the search finishes by itself. */
  readonly picks: number;
}

export interface BuildPuzzle extends Setting {
  readonly kind: 'build';
  readonly claim: Claim;
  /** For `detour`, what the cheapest route must cost at least. */
  readonly target: number;
  /** `WALL` or a weight. */
  readonly paint: number;
  readonly budget: number;
  /** The author's cells. Matching their number earns three stars, and hints come from them. */
  readonly solution: readonly number[];
}

export type Puzzle = WalkPuzzle | PredictPuzzle | BuildPuzzle;

/** What a player did. It holds no score: that is always worked out by playing the moves again. */
export interface Attempt {
  /** Cells stepped on, picked or painted. A jump through a portal is `~cell`. */
  readonly moves: readonly number[];
  readonly hints: number;
}

/** A puzzle being played. */
export interface Game {
  readonly moves: readonly number[];
  /** 0 until the puzzle is solved, then 1 to 3, before hints are counted. */
  readonly stars: number;
  /** Returns false, and changes nothing, if the rules do not allow the move. */
  play(move: number): boolean;
}

export function starsOf(game: Game, hints: number): number {
  return Math.min(game.stars, hints > 0 ? 2 : 3);
}

/** Costs with diagonals are sums of √2, which differ in their last digits with the order of adding. */
export function exceeds(cost: number, other: number): boolean {
  return cost > other + 1e-11 * Math.max(1, other);
}
