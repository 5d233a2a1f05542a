import { assertObject, badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import type { Recipe } from '../grid/document.ts';
import { cellAt, clamp, type GridMap, type Size, WALL } from '../grid/map.ts';
import { checkedId, checkedSeed } from './arguments.ts';
import { flood } from './fill/flood.ts';
import { mapOf } from './generate.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId, type SettingName } from './generators.ts';
import { generateMessage } from './messages.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The seeds compared: fewer on a large map, so that no more cells than `CELLS_COMPARED` are made. */
const [FEWEST_SEEDS, MOST_SEEDS] = [3, 25];
const CELLS_COMPARED = 4_000_000;

/**
 * The steps of the shortest way through a maze, plus the depth of each wrong turning off it. A long way is hard, and so
 * is a wrong turning that takes long to fail; a thicket of stubs adds little. 0 if there is no way.
 */
export function difficultyOf(map: GridMap): number {
  const { cells, start, goals } = map;
  if (!start || goals.length === 0) return 0;
  const parents = new Int32Array(cells.length).fill(-1);
  const queue = new Int32Array(cells.length);
  let count = 0;
  const [first, goal] = [cellAt(map, start), cellAt(map, goals[0])];
  flood(map, first, (cell, parent) => {
    if (parents[cell] >= 0 || cells[cell] === WALL) return false;
    parents[cell] = parent;
    queue[count++] = cell;
    return cell !== goal;
  });
  if (parents[goal] < 0) return 0;

  const ON_ROUTE = -1;
  const depths = new Int32Array(cells.length);
  let total = 0;
  for (let cell = goal; cell !== first; cell = parents[cell], total++) depths[cell] = ON_ROUTE;
  depths[first] = ON_ROUTE;
  for (let next = count - 1; next > 0; next--) {
    const [depth, parent] = [depths[queue[next]], parents[queue[next]]];
    if (depth === ON_ROUTE) continue;
    if (depths[parent] === ON_ROUTE) total += depth + 1;
    else depths[parent] = Math.max(depths[parent], depth + 1);
  }
  return total;
}

/** Of the seeds `SEED.1`, `SEED.2` and so on, the one whose maze is easiest, in the middle or hardest. */
export function seedOfDifficulty(recipe: Recipe, size: Size, difficulty: Difficulty): string {
  const rank = DIFFICULTIES.indexOf(difficulty);
  if (rank < 0) throw badArgument('difficulty', `one of ${DIFFICULTIES.join(', ')}`, difficulty);
  const mazes = GENERATOR_IDS.filter((id) => GENERATORS[id].kind === 'maze');
  if (!mazes.includes(checkedId(recipe.generator))) {
    throw new MeiroError(generateMessage('difficultyNeedsMaze', recipe.generator, mazes));
  }
  const count = clamp(Math.floor(CELLS_COMPARED / (size.width * size.height)) || 0, FEWEST_SEEDS, MOST_SEEDS);
  const measured = Array.from({ length: count }, (_, index) => {
    const seed = `${recipe.seed}.${index + 1}`;
    return { seed, difficulty: difficultyOf(mapOf({ ...recipe, seed }, size)) };
  });
  return measured.sort((a, b) => a.difficulty - b.difficulty)[((count - 1) * rank) >> 1].seed;
}

export type SeedOptions = Size &
  Partial<Record<SettingName, number>> & { readonly seed: string | number; readonly difficulty: Difficulty };

/** The seed to pass to `generate`, with the same size and settings, for a maze of this difficulty. */
export function chooseSeed(generator: GeneratorId, options: SeedOptions): string {
  assertObject(options);
  const { width, height, seed, difficulty, ...settings } = options;
  return seedOfDifficulty({ generator, seed: checkedSeed(seed), settings }, { width, height }, difficulty);
}
