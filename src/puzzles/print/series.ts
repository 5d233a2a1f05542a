import type { Task } from '../../base/task.ts';
import { type Difficulty, seedOfDifficulty } from '../../generate/difficulty.ts';
import { mapOf } from '../../generate/generate.ts';
import type { MapDocument } from '../../grid/document.ts';
import { samePoint } from '../../grid/map.ts';
import { sameTiles } from '../../grid/tiles.ts';
import type { WalkPuzzle } from '../puzzle.ts';

type Source = Pick<MapDocument, 'map' | 'recipe' | 'untouched'>;

/** Whether its seed alone gives this map, markers and all, so that other seeds give others like it. */
export function isFromSeed({ map, recipe, untouched }: Source): boolean {
  const made = untouched && mapOf(recipe, map);
  if (!made || !sameTiles(made.tiles, map.tiles) || map.goals.length !== 1) return false;
  return samePoint(made.start, map.start) && samePoint(made.goals[0], map.goals[0]);
}

/** The map and others like it, or copies if it was drawn. With a difficulty every one is chosen by that. */
export function* seriesOf(source: Source, count: number, difficulty: Difficulty | null): Task<WalkPuzzle[]> {
  const { map, recipe: first, untouched } = source;
  const blank = { kind: 'walk', title: '', text: '', fog: false } as const;
  if (!isFromSeed(source)) return Array(count).fill({ ...blank, map, ...(untouched && { recipe: first }) });
  const series: WalkPuzzle[] = [];
  while (series.length < count) {
    yield series.length / count;
    const base = { ...first, seed: series.length === 0 ? first.seed : `${first.seed}-${series.length + 1}` };
    const recipe = difficulty ? { ...base, seed: seedOfDifficulty(base, map, difficulty) } : base;
    series.push({ ...blank, recipe, map: { ...mapOf(recipe, map), rules: map.rules } });
  }
  return series;
}
