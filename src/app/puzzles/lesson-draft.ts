import { computed, signal } from '@preact/signals';
import type { MapDocument } from '../../grid/document.ts';
import { WALL } from '../../grid/map.ts';
import { assertSolvable } from '../../puzzles/games.ts';
import { readLessonLink, writeLessonLink } from '../../puzzles/links/link.ts';
import type { Claim, PredictedAlgorithm, Puzzle, PuzzleKind } from '../../puzzles/puzzle.ts';
import type { Progress } from './progress.ts';

const NAME = 'lesson';

/** What an author has filled in, for every kind at once, so that changing the kind loses nothing. */
export const BLANK_FORM = {
  kind: 'walk' as PuzzleKind,
  title: '',
  text: '',
  fog: false,
  algorithm: 'dijkstra' as PredictedAlgorithm,
  given: 1,
  picks: 10,
  claim: 'detour' as Claim,
  target: 30,
  paint: WALL,
  budget: 5,
};

export type PuzzleForm = typeof BLANK_FORM;

/** A Build puzzle has no solution until its author has played it. */
export function puzzleFrom(form: PuzzleForm, { map, recipe, untouched }: MapDocument): Puzzle {
  const { kind, title, text, fog, algorithm, given, picks, claim, target, paint, budget } = form;
  const setting = { title, text, map: { ...map, cells: map.cells.slice() }, ...(untouched && { recipe }) };
  if (kind === 'walk') return { kind, ...setting, fog };
  if (kind === 'predict') return { kind, ...setting, algorithm, given, picks };
  return { kind, ...setting, claim, target, paint, budget, solution: [] };
}

/** The paint that suits a claim. */
export function usualPaint(claim: Claim): number {
  return claim === 'bfsPaysDouble' ? 9 : WALL;
}

/** The lesson that an author is putting together. It is stored as its own link, and read afresh before each change. */
export class LessonDraft {
  readonly form = signal(BLANK_FORM);
  /** Empty while the lesson is. */
  readonly fragment = computed(() => this.progress.read(NAME) ?? '');
  readonly puzzles = computed((): readonly Puzzle[] => {
    try {
      return this.fragment.value ? readLessonLink(this.fragment.value).puzzles : [];
    } catch {
      return [];
    }
  });
  private readonly progress: Progress;

  constructor(progress: Progress) {
    this.progress = progress;
  }

  /** Throws, and adds nothing, if the puzzle cannot be solved or the lesson would not fit in a link. */
  add(puzzle: Puzzle): void {
    assertSolvable(puzzle);
    this.change((puzzles) => [...puzzles, puzzle]);
    this.form.value = { ...this.form.value, title: '', text: '' };
  }

  remove(index: number): void {
    this.change((puzzles) => puzzles.toSpliced(index, 1));
  }

  moveUp(index: number): void {
    this.change((puzzles) => puzzles.toSpliced(index - 1, 2, puzzles[index], puzzles[index - 1]));
  }

  private change(edit: (puzzles: readonly Puzzle[]) => Puzzle[]): void {
    this.progress.refresh();
    const puzzles = edit(this.puzzles.value);
    this.progress.write(NAME, puzzles.length > 0 ? writeLessonLink({ puzzles }) : '');
  }
}
