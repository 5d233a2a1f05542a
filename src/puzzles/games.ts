import { MeiroError } from '../base/error.ts';
import { hasMarkers } from '../grid/map.ts';
import { hasTile } from '../grid/tiles.ts';
import { assertSearchable } from '../grid/validate.ts';
import { BuildGame } from './build/game.ts';
import { assertFits, MAX_PICKED_SIDE } from './limits.ts';
import { puzzlesMessage } from './messages.ts';
import { PredictGame } from './predict/game.ts';
import type { Puzzle } from './puzzle.ts';
import type { Route } from './walk/cheapest.ts';
import { WalkGame } from './walk/game.ts';

export type AnyGame = WalkGame | PredictGame | BuildGame;

/** Begins a game. Throws a `MeiroError` for a puzzle that has no route, or nothing for the player to do. */
export function beginGame(puzzle: Puzzle, cheapest?: Route): AnyGame {
  const { map } = puzzle;
  if (!hasMarkers(map)) throw new MeiroError(puzzlesMessage('needsMarkers'));
  if (puzzle.kind !== 'walk') assertFits(map, MAX_PICKED_SIDE);
  assertSearchable(map);
  const walk = new WalkGame({ fog: false, ...puzzle, kind: 'walk' }, cheapest);
  if (walk.done) throw new MeiroError(puzzlesMessage('startsAtGoal'));
  if (walk.cheapest.cells.length === 0) throw new MeiroError(puzzlesMessage('noWay'));
  if (puzzle.kind === 'walk') return walk;
  if (puzzle.kind === 'build') {
    const game = new BuildGame(puzzle);
    if (game.verdict.holds) throw new MeiroError(puzzlesMessage('alreadyTrue'));
    return game;
  }
  const estimates = puzzle.algorithm === 'greedy' || puzzle.algorithm === 'astar';
  if (estimates && (hasTile(map, 'portal') || map.rules.moves === 'knight')) {
    throw new MeiroError(puzzlesMessage('noEstimate'));
  }
  const game = new PredictGame(puzzle);
  if (game.done) throw new MeiroError(puzzlesMessage('nothingToPredict'));
  return game;
}

/** Plays moves in a new game. Throws at the first that the rules do not allow. */
export function replay(puzzle: Puzzle, moves: readonly number[]): AnyGame {
  const game = beginGame(puzzle);
  const illegal = moves.findIndex((move) => !game.play(move));
  if (illegal >= 0) throw new MeiroError(puzzlesMessage('badAttempt', illegal + 1));
  return game;
}

/** Throws a `MeiroError` that says why, unless the puzzle can be solved. */
export function assertSolvable(puzzle: Puzzle): void {
  const game = beginGame(puzzle);
  if (puzzle.kind === 'build' && !(puzzle.solution.every((cell) => game.play(cell)) && game.stars > 0)) {
    throw new MeiroError(puzzlesMessage('notSolved'));
  }
}
