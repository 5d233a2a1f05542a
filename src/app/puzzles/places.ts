import { checksum } from '../../formats/saved/checksum.ts';
import { dailyPuzzle } from '../../puzzles/course/daily.ts';
import { LEVEL_IDS, LEVELS, type LevelId } from '../../puzzles/course/levels.ts';
import type { Lesson } from '../../puzzles/links/lesson.ts';
import { readLessonLink } from '../../puzzles/links/link.ts';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import type { Progress } from './progress.ts';

/** Where the puzzle on show comes from. */
export type Place =
  | { readonly from: 'course'; readonly level: LevelId }
  | { readonly from: 'daily'; readonly date: string }
  /** `replaying` shows the lesson's attempt, not the player's own. */
  | {
      readonly from: 'link';
      readonly fragment: string;
      readonly lesson: Lesson;
      readonly index: number;
      readonly replaying: boolean;
    }
  /** The map in Watch, or a puzzle that its author is trying out. */
  | { readonly from: 'map' | 'author'; readonly puzzle: Puzzle };

/** By the player's own calendar, so the puzzle changes at their midnight. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function puzzleAt(place: Place): Puzzle {
  if (place.from === 'course') return LEVELS[place.level];
  if (place.from === 'daily') return dailyPuzzle(place.date);
  return place.from === 'link' ? place.lesson.puzzles[place.index] : place.puzzle;
}

const ids = new WeakMap<Puzzle, string>();

function digestOf(cells: Uint16Array): number {
  let hash = 1;
  for (let cell = 0; cell < cells.length; cell++) hash = Math.imul(hash ^ cells[cell], 0x01000193);
  return hash;
}

/** A puzzle from outside the course is known by its content, whichever link it came in. */
export function idOfPuzzle(puzzle: Puzzle): string {
  const { map, title: _title, text: _text, recipe: _recipe, ...task } = puzzle;
  const { width, start, goals, rules, tiles, cells } = map;
  const id =
    ids.get(puzzle) ??
    `own-${checksum(JSON.stringify([Object.entries(task).sort(), width, start, goals, rules, tiles, digestOf(cells)]))}`;
  ids.set(puzzle, id);
  return id;
}

/** The name under which progress is saved, or null where none is. */
export function idOf(place: Place): string | null {
  if (place.from === 'course') return place.level;
  if (place.from === 'daily') return `daily-${place.date}`;
  return place.from === 'author' || (place.from === 'link' && place.replaying) ? null : idOfPuzzle(puzzleAt(place));
}

/** What the address bar says after its `#`, so that a reload comes back here. */
export function addressOf(place: Place): string {
  if (place.from === 'course') return `puzzles/${LEVEL_IDS.indexOf(place.level) + 1}`;
  if (place.from === 'daily') return `puzzles/${place.date}`;
  if (place.from !== 'link') return place.from === 'map' ? 'puzzles/map' : 'puzzles';
  const own = place.lesson.attempt && !place.replaying;
  return place.index > 0 || own ? `${place.fragment}/${place.index + 1}` : place.fragment;
}

/** The first level with no stars, or else the first that could have more. */
export function nextToPlay(progress: Progress): Place {
  const below = (stars: number): LevelId | undefined => LEVEL_IDS.find((id) => progress.starsOf(id) < stars);
  const level = below(1) ?? below(3);
  return level ? { from: 'course', level } : { from: 'daily', date: today() };
}

/** The reverse of `addressOf`, but for the map in Watch. Null if it names no puzzle. Throws for a damaged link. */
export function placeAt(address: string): Place | null {
  const [, fragment, detail = ''] = /^(.*?)(?:\/([\d-]*)\W*)?$/s.exec(address) as RegExpExecArray;
  if (fragment.startsWith('puzzles')) {
    if (/^\d{4}-\d\d-\d\d$/.test(detail)) return { from: 'daily', date: detail };
    const level = LEVEL_IDS[Number(detail) - 1];
    return level ? { from: 'course', level } : null;
  }
  const lesson = readLessonLink(fragment);
  const index = lesson.puzzles[Number(detail) - 1] ? Number(detail) - 1 : 0;
  return { from: 'link', fragment, lesson, index, replaying: lesson.attempt !== undefined && detail === '' };
}

export function placeAfter(place: Place): Place | null {
  if (place.from === 'link') return place.lesson.puzzles[place.index + 1] ? { ...place, index: place.index + 1 } : null;
  if (place.from !== 'course') return null;
  const level = LEVEL_IDS[LEVEL_IDS.indexOf(place.level) + 1];
  return level ? { from: 'course', level } : { from: 'daily', date: today() };
}
