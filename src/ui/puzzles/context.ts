import type { Place } from '../../app/puzzles/places.ts';
import { type Puzzles, puzzlesOf } from '../../app/puzzles/puzzles.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import { useUi } from '../context.ts';
import { PUZZLE_PAGE_JA } from '../translations/ja/puzzle-page.ts';
import type { Words } from '../words.ts';
import { PUZZLES_EN, type PuzzleWords } from './words-en.ts';
import './puzzles.css';

export type PuzzleUi = ReturnType<typeof useUi> & { readonly puzzles: Puzzles; readonly p: PuzzleWords };

export function puzzleWords({ language }: Words): PuzzleWords {
  return language === 'ja' ? PUZZLE_PAGE_JA : PUZZLES_EN;
}

/** As `useUi`, with the puzzles and, as `p`, their words. */
export function usePuzzles(): PuzzleUi {
  const ui = useUi();
  return { ...ui, puzzles: puzzlesOf(ui), p: puzzleWords(ui.words) };
}

export function titleAndText(place: Place, puzzle: Puzzle, p: PuzzleWords): Pick<Puzzle, 'title' | 'text'> {
  if (place.from === 'course') return p.levels[place.level];
  if (place.from === 'daily') return { title: p.dailyOf(place.date), text: p.dailyText };
  return { title: puzzle.title || (place.from === 'link' ? p.untitled(place.index + 1) : p.ownMap), text: puzzle.text };
}
