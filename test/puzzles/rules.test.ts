import { expect, test } from 'vitest';
import { generate } from '../../src/generate/generate.ts';
import { Random } from '../../src/generate/random.ts';
import { cellAt, type GridMap, pointOf, WALL } from '../../src/grid/map.ts';
import { BuildGame } from '../../src/puzzles/build/game.ts';
import { drawLevel } from '../../src/puzzles/course/draw-level.ts';
import { LEVELS } from '../../src/puzzles/course/levels.ts';
import { assertSolvable, beginGame, replay } from '../../src/puzzles/games.ts';
import { Frontier } from '../../src/puzzles/predict/frontier.ts';
import { PredictGame } from '../../src/puzzles/predict/game.ts';
import { PREDICTED_ALGORITHMS, starsOf } from '../../src/puzzles/puzzle.ts';
import { cheapestFrom } from '../../src/puzzles/walk/cheapest.ts';
import { moveOf, WalkGame } from '../../src/puzzles/walk/game.ts';
import { stepsToward } from '../../src/puzzles/walk/steering.ts';
import { createSolver } from '../../src/search/by-id.ts';
import { followCells, walkMoves } from './play.ts';

const walkOn = (map: GridMap) => ({ kind: 'walk', title: '', text: '', map, fog: false }) as const;
const drawn = (drawing) => drawLevel(drawing).map;

test('a walk is scored against the cheapest, and goes astray where that is first lost', () => {
  const game = walkMoves(new WalkGame(walkOn(drawn('S..9G ##...'))), 'R4');
  expect([game.paid, game.cheapest.cost, game.stars, game.astray(), game.hint()]).toEqual([12, 6, 1, 2, { backTo: 2 }]);
  game.takeBackTo(2);
  expect([game.paid, game.astray(), game.hint()]).toEqual([2, null, { onward: [7, 8, 9] }]);
  followCells(game, [7, 8, 9, 4]);
  expect([starsOf(game, 0), starsOf(game, 1), game.play(3)]).toEqual([3, 2, false]);
});

test('from any state of a walk under any rules, the cheapest way on is that of a search over the legal steps', () => {
  const mixtures = [
    {},
    { moves: '8' },
    { moves: '8-cut', breaks: 1 },
    { turnCost: 3 },
    { breaks: 2 },
    { visit: 'all' },
  ];
  const random = new Random('walks');
  for (let seed = 0; seed < 60; seed++) {
    const map = generate('terrain', { seed, over: generate('dungeon', { width: 13, height: 11, seed, scale: 4 }) });
    const rules = { ...map.rules, countStart: seed % 5 === 0, ...mixtures[seed % mixtures.length] };
    const goals = [...map.goals, ...(seed % 6 === 5 ? (map.tiles ?? []).slice(0, 2).map(({ at }) => at) : [])];
    const game = new WalkGame(walkOn({ ...map, rules, goals } as GridMap));
    followCells(game, game.cheapest.cells.slice(1, random.below(game.cheapest.cells.length)));
    const kept = game.moves.length;
    for (let step = 0; step < 6 && !game.done; step++) {
      const steps = game.walk.stepsFrom(game.state);
      if (steps.length > 0) game.play(moveOf(steps[random.below(steps.length)]));
    }
    const costs = game.trail.slice(kept).map(({ state, paid }) => {
      const frontier = new Frontier(game.walk, state, 0, { countsSteps: false, keyOf: ({ cost }) => cost });
      frontier.run();
      const cost = frontier.arrival?.cost ?? Infinity;
      expect(cheapestFrom(game.walk, state).cost, `seed ${seed}`).toBeCloseTo(cost, 6);
      return paid + cost;
    });
    const lost = costs.findIndex((cost) => cost > game.cheapest.cost + 1e-6);
    if (lost !== 0) expect(game.astray(), `seed ${seed}`).toBe(lost < 0 ? null : kept + lost - 1);
  }
});

test('a tap leads along a line or a corridor, but never finds the way', () => {
  const { walk, state } = new WalkGame(LEVELS.threeFlags);
  const stepsTo = (x, y) => stepsToward(walk, state, [x, y]).length;
  expect([stepsTo(5, 1), stepsTo(3, 6), stepsTo(11, 9), stepsTo(6, 5)]).toEqual([4, 3, 0, 0]);
});

test.each(PREDICTED_ALGORITHMS)("Predict accepts the order in which the solver's %s examines cells", (algorithm) => {
  for (let seed = 0; seed < 20; seed++) {
    const map = generate('terrain', {
      seed,
      min: seed % 3,
      max: 5,
      scale: 2,
      over: generate('scatter', { width: 7, height: 6, seed }),
    });
    map.rules = { moves: seed % 2 ? '8' : '4', countStart: seed % 5 === 0 };
    const game = new PredictGame({ ...walkOn(map), kind: 'predict', algorithm, given: 1, picks: 200 });
    const examined = [...createSolver(map, { algorithm }).operations()].filter(({ kind }) => kind === 'expand');
    for (const { x, y } of examined.slice(1)) game.play(cellAt(map, [x, y]));
    expect([game.stars, game.right], `seed ${seed}`).toEqual([3, examined.length - 1]);
  }
});

test('any tied pick is right; a wrong one gives the numbers, and a cell that is not waiting costs nothing', () => {
  const puzzle = { ...walkOn(drawn('.S5G #.##')), kind: 'predict', algorithm: 'astar', given: 1, picks: 9 } as const;
  for (const tied of [0, 5]) expect(replay(puzzle, [tied])).toMatchObject({ right: 1, mistakes: 0 });
  const game = new PredictGame(puzzle);
  expect([game.play(3), game.play(2), game.mistakes]).toEqual([false, true, 1]);
  expect(game.mistake).toMatchObject({
    picked: { cost: 5, estimate: 1, key: 6 },
    better: { cost: 1, estimate: 3, key: 4 },
  });
});

test('Build keeps to its budget and to plain floor, and shutting the flag away proves nothing', () => {
  const game = new BuildGame(LEVELS.longWayRound);
  const paint = (x, y) => game.play(cellAt(game.map, [x, y]));
  expect([paint(0, 2), paint(1, 1), paint(9, 40)]).toEqual([false, false, false]);
  expect([paint(0, 1), paint(0, 3), paint(1, 2), paint(0, 0), paint(1, 0)]).toEqual([true, true, true, true, false]);
  expect([game.verdict.found, game.stars]).toEqual([false, 0]);
  expect([paint(0, 0), game.moves.length, pointOf(game.map, game.hint() as number)]).toEqual([true, 3, [5, 4]]);
});

test.each([
  [walkOn(drawn('S#G')), 'cannot be solved'],
  [walkOn(drawn('S.A.G')), 'cannot be solved'],
  [walkOn(drawn('S..')), 'needs a start and a goal'],
  [walkOn({ ...drawn('S.'), goals: [[0, 0]] }), 'nothing to solve'],
  [{ ...LEVELS.ripples, given: 200 }, 'over before'],
  [{ ...LEVELS.costPlusGuess, map: drawn('Sp.pG') }, 'portals'],
  [{ ...LEVELS.ripples, map: generate('prim', { width: 65, height: 9, seed: 1 }) }, 'at most 64'],
  [{ ...LEVELS.longWayRound, target: 3 }, 'before anything is painted'],
  [{ ...LEVELS.longWayRound, paint: WALL, solution: [0] }, 'own solution'],
])('a puzzle that cannot be solved is refused, case %#', (puzzle, words) => {
  expect(() => assertSolvable(puzzle)).toThrow(words);
});

test('an attempt that breaks the rules is refused at that move', () => {
  expect(() => replay(LEVELS.firstSteps, [37, 42])).toThrow('Move 2');
  expect(beginGame(LEVELS.firstSteps).play(~37)).toBe(false);
});

test('paint that leaves a large walker no room is no way, not an error', () => {
  const map = drawn('S..G. .....');
  const game = new BuildGame({ ...LEVELS.longWayRound, map: { ...map, rules: { ...map.rules, unitSize: 2 } } });
  expect([game.verdict.found, game.play(5), game.verdict.found]).toEqual([true, true, false]);
});

test('every Build hint can be followed, even with all the paint used up', () => {
  const puzzle = LEVELS.longWayRound;
  const game = new BuildGame(puzzle);
  for (const cell of puzzle.map.cells.keys()) if (!puzzle.solution.includes(cell)) game.play(cell);
  expect(game.moves.length).toBe(puzzle.budget);
  while (game.stars < 3) expect(game.play(game.hint())).toBe(true);
});
