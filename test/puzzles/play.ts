import { pointOf } from '../../src/grid/map.ts';
import { STRAIGHT_OFFSETS } from '../../src/grid/moves.ts';
import { BuildGame } from '../../src/puzzles/build/game.ts';
import { PredictGame } from '../../src/puzzles/predict/game.ts';
import { moveOf, type WalkGame } from '../../src/puzzles/walk/game.ts';
import { stepToward } from '../../src/puzzles/walk/steering.ts';

/** Walks moves such as `R2 D4 J`, where `J` is a jump through a portal. */
export function walkMoves(game: WalkGame, moves: string): WalkGame {
  for (const [, way, count] of moves.matchAll(/([RDLUJ])(\d*)/g)) {
    for (let left = Number(count || 1); left > 0; left--) {
      const step =
        way === 'J'
          ? game.walk.stepsFrom(game.state).find(({ kind }) => kind === 'portal')
          : stepToward(game.walk, game.state, STRAIGHT_OFFSETS[way]);
      if (!step || !game.play(moveOf(step)))
        throw new Error(`No step ${way} from ${pointOf(game.walk.map, game.state.cell)}`);
    }
  }
  return game;
}

export function followCells(game: WalkGame, cells: readonly number[]): WalkGame {
  for (const cell of cells) if (!game.play(~cell) && !game.play(cell)) throw new Error(`No step to cell ${cell}`);
  return game;
}

export function playPerfectly(game) {
  if (game instanceof BuildGame) for (const cell of game.puzzle.solution) game.play(cell);
  else if (game instanceof PredictGame) while (!game.done) game.play(game.frontier.best()[0].state.cell);
  else followCells(game, game.cheapest.cells.slice(1));
  return game;
}
