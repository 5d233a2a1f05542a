import * as v from 'valibot';
import { MeiroError } from '../../base/error.ts';
import { fromRecord, toRecord } from '../../formats/saved/record.ts';
import { mapOf } from '../../generate/generate.ts';
import { documentOf } from '../../grid/document.ts';
import { createMap, FLOOR, type GridMap, WALL } from '../../grid/map.ts';
import * as limits from '../limits.ts';
import { puzzlesMessage } from '../messages.ts';
import { type Attempt, CLAIMS, PREDICTED_ALGORITHMS, type Puzzle } from '../puzzle.ts';

/** What a puzzle link holds. With an attempt, it has the one puzzle that was attempted. */
export interface Lesson {
  readonly puzzles: readonly Puzzle[];
  readonly attempt?: Attempt;
}

const MAX_CELLS = limits.MAX_SHARED_SIDE ** 2;
/** A saved map's settings that a puzzle has no use for. */
const { map: _map, ...UNUSED } = documentOf(createMap(1, 1), '');

function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const setting = {
  title: v.optional(v.pipe(v.string(), v.maxLength(limits.MAX_TITLE_LENGTH)), ''),
  text: v.optional(v.pipe(v.string(), v.maxLength(limits.MAX_TEXT_LENGTH)), ''),
  // The rest of the map is a saved map's header, with its own version, and is checked as one.
  map: v.looseObject({ width: whole(1, limits.MAX_SHARED_SIDE), height: whole(1, limits.MAX_SHARED_SIDE) }),
  cells: v.optional(v.array(whole(0, WALL))),
  recipe: v.optional(v.object({ generator: v.string(), seed: v.string(), settings: v.record(v.string(), v.number()) })),
};
const savedPuzzle = v.variant('kind', [
  v.object({ kind: v.literal('walk'), ...setting, fog: v.optional(v.boolean(), false) }),
  v.object({
    kind: v.literal('predict'),
    ...setting,
    algorithm: v.picklist(PREDICTED_ALGORITHMS),
    given: whole(1, limits.MAX_PICKS),
    picks: whole(1, limits.MAX_PICKS),
  }),
  v.object({
    kind: v.literal('build'),
    ...setting,
    claim: v.picklist(CLAIMS),
    target: v.pipe(v.number(), v.finite(), v.minValue(0)),
    paint: v.pipe(whole(0, WALL), v.notValue(FLOOR)),
    budget: whole(1, limits.MAX_BUDGET),
    solution: v.pipe(v.array(whole(0, MAX_CELLS)), v.minLength(1), v.maxLength(limits.MAX_BUDGET)),
  }),
]);
const savedLesson = v.object({
  puzzles: v.pipe(v.array(savedPuzzle), v.minLength(1), v.maxLength(limits.MAX_LESSON_PUZZLES)),
  /** Each move as its difference from the one before, which packs far better. */
  steps: v.optional(v.pipe(v.array(whole(-2 * MAX_CELLS, 2 * MAX_CELLS)), v.maxLength(limits.MAX_MOVES))),
  hints: v.optional(whole(0, limits.MAX_MOVES), 0),
});

/** Cells are stored one higher, so that a wall is a short 0. */
function savedPuzzleOf({ map, recipe, title, text, ...rest }: Puzzle): unknown {
  limits.assertFits(map, limits.MAX_SHARED_SIDE);
  const record = Object.entries(toRecord({ ...UNUSED, map }) as object);
  return {
    ...rest,
    ...(title && { title }),
    ...(text && { text }),
    map: Object.fromEntries(record.filter(([name]) => name !== 'cells' && !(name in UNUSED))),
    ...(recipe ? { recipe } : { cells: Array.from(map.cells, (value) => (value + 1) & WALL) }),
  };
}

function puzzleFrom({ map: header, cells: stored, ...rest }: v.InferOutput<typeof savedPuzzle>): Puzzle {
  const cells = rest.recipe ? mapOf(rest.recipe, header).cells : Uint16Array.from(stored ?? [], (value) => value - 1);
  const map: GridMap = fromRecord({ ...header, ...UNUSED, cells }).map;
  return { ...rest, map };
}

function checked(saved: unknown): v.InferOutput<typeof savedLesson> {
  const { success, issues, output } = v.safeParse(savedLesson, saved, { abortEarly: true });
  if (!success) throw new MeiroError(puzzlesMessage('badLesson', v.getDotPath(issues[0]) ?? 'puzzles'));
  return output;
}

/** A lesson as plain JSON data. Throws for one that would not open again. */
export function saveLesson({ puzzles, attempt }: Lesson): unknown {
  const steps = attempt?.moves.map((move, index) => move - (attempt.moves[index - 1] ?? 0));
  const saved = { puzzles: puzzles.map(savedPuzzleOf), steps, hints: attempt?.hints };
  checked(saved);
  return saved;
}

export function restoreLesson(saved: unknown): Lesson {
  const { puzzles, steps, hints } = checked(saved);
  const moves: number[] = [];
  for (const step of steps ?? []) moves.push((moves.at(-1) ?? 0) + step);
  return { puzzles: puzzles.map(puzzleFrom), ...(steps && { attempt: { moves, hints } }) };
}
