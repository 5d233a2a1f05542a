import { beginGame } from '../../puzzles/games.ts';
import type { WalkPuzzle } from '../../puzzles/puzzle.ts';
import type { Route } from '../../puzzles/walk/cheapest.ts';
import { WalkGame, type WalkHint } from '../../puzzles/walk/game.ts';

/** Throws a `MeiroError` for a walk that cannot be played. */
export function cheapestWalk(puzzle: WalkPuzzle): Route {
  return (beginGame(puzzle) as WalkGame).cheapest;
}

export type WalkSoFar = Pick<WalkGame, 'puzzle' | 'cheapest' | 'moves'>;

export function walkHint({ puzzle, cheapest, moves }: WalkSoFar): WalkHint {
  const game = new WalkGame(puzzle, cheapest);
  for (const move of moves) game.play(move);
  return game.hint();
}
