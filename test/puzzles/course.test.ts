import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { cellAt, pointOf } from '../../src/grid/map.ts';
import { BuildGame } from '../../src/puzzles/build/game.ts';
import { dailyPuzzle } from '../../src/puzzles/course/daily.ts';
import { LEVEL_IDS, LEVELS, type LevelId } from '../../src/puzzles/course/levels.ts';
import { beginGame, replay } from '../../src/puzzles/games.ts';
import { cheapestFrom } from '../../src/puzzles/walk/cheapest.ts';
import { playPerfectly, walkMoves } from './play.ts';

const distance = (game, cell, to) => {
  const [x, y] = pointOf(game.puzzle.map, cell);
  return Math.abs(x - to[0]) + Math.abs(y - to[1]);
};
const toFlag = (game, { cell }) => distance(game, cell, game.puzzle.map.goals[0]);

const walks = (moves) => (game) => walkMoves(game, moves);
const paints =
  (...points) =>
  (game) =>
    expect(points.every((point) => game.play(cellAt(game.map, point)))).toBe(true);
/** Picks by a rule of thumb. Among the cells that the rule ties, it has the luck to try a right one first. */
const picksBy = (rank) => (game) => {
  while (!game.done) {
    const order = game.standings().sort((a, b) => rank(game, a) - rank(game, b) || a.key - b.key);
    order.find(({ cell }) => game.play(cell) && !game.mistake);
  }
};

const TEMPTING: Record<LevelId, (game) => unknown> = {
  firstSteps: walks('R2 D2 L2 D2 R6 U2 L2 U2 R2'),
  ripples: picksBy(toFlag),
  threeFlags: walks('U4 R6 D4 L2 U2 L'),
  takingTurns: picksBy((game, { cell }) => distance(game, cell, [4, 2])),
  longWayRound: paints([2, 4], [6, 4]),
  wetFeet: walks('R8'),
  cheapestFirst: picksBy((_, { lastStep }) => lastStep),
  theFord: walks('U3 R10 D3'),
  pavedRoad: walks('R8'),
  payDouble: paints([1, 2], [2, 2], [3, 2]),
  onlyTheGuess: picksBy(({ walk }, { cell }) => cheapestFrom(walk, walk.start(pointOf(walk.map, cell))).cost),
  foolGreedy: paints([4, 3], [5, 3]),
  costPlusGuess: picksBy(toFlag),
  intoTheFog: walks('R4 D2 U2 L6 U4 R10 D4'),
  noShortCut: paints([1, 2], [3, 2]),
  throughThePortal: walks('R2 J L2 D2 R2 D6 L'),
  fetchTheKey: walks('R10 D3 U3 L2 D5 R2 D3'),
  twiceOver: picksBy((game, { cell }) => Number(game.frontier.examined.some(({ state }) => state.cell === cell))),
  worthTheJump: paints([4, 3], [4, 5]),
  wholeGarden: walks('D2 R2 D2 L2 D4 R4 U2 R4 U R2 D3'),
};

test('the course has twenty levels', () => expect(LEVEL_IDS).toHaveLength(20));

test.each(LEVEL_IDS)('%s can be played to three stars, and its tempting answer falls short', (id) => {
  const before = structuredClone(LEVELS[id]);
  const perfect = playPerfectly(beginGame(LEVELS[id]));
  expect([perfect.stars, replay(LEVELS[id], perfect.moves).stars]).toEqual([3, 3]);
  const tempted = beginGame(LEVELS[id]);
  TEMPTING[id](tempted);
  expect(tempted.stars).toBeLessThan(3);
  if (!(tempted instanceof BuildGame)) expect(tempted.done).toBe(true);
  expect(LEVELS[id]).toEqual(before);
});

test.each(LEVEL_IDS.filter((id) => LEVELS[id].kind === 'build'))('%s cannot be built with fewer cells', (id) => {
  const game = beginGame(LEVELS[id]) as BuildGame;
  const free = [...game.map.cells.keys()].filter((cell) => game.canPaint(cell));
  const holdsWithin = (left, from) =>
    free.slice(from).some((cell, index) => {
      game.play(cell);
      const holds = game.verdict.holds || (left > 1 && holdsWithin(left - 1, from + index + 1));
      game.play(cell);
      return holds;
    });
  expect(holdsWithin(game.puzzle.solution.length - 1, 0)).toBe(false);
});

// Players compare notes on a day's puzzle. If the hash changes, mend the code: never update it.
test('a year of daily puzzles is solvable, all different, and the same for good', () => {
  const days = Array.from({ length: 365 }, (_, day) => {
    const puzzle = dailyPuzzle(new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10));
    expect(playPerfectly(beginGame(puzzle)).stars).toBe(3);
    return `${puzzle.map.cells} ${puzzle.map.start} ${puzzle.map.goals}`;
  });
  expect(new Set(days).size).toBe(365);
  expect(createHash('sha256').update(days.join('\n')).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"3d1b67cba4864ef8"`,
  );
});
