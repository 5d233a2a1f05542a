import type { Moves, Point } from '../../grid/map.ts';
import { STRAIGHT_OFFSETS } from '../../grid/moves.ts';
import { type Path, paired } from '../path.ts';

const LETTERS = /^([UDLR]+|[NSEW]+)$/i;
const WORDS = /^(?:(up|down|north|south)-?)?(left|right|east|west)?$/i;
export const ARROW_MOVES: Readonly<Record<string, string>> = {
  '^': 'U',
  v: 'D',
  '<': 'L',
  '>': 'R',
  '↑': 'U',
  '↓': 'D',
  '←': 'L',
  '→': 'R',
  '↖': 'nw',
  '↗': 'ne',
  '↙': 'sw',
  '↘': 'se',
  上: 'U',
  下: 'D',
  左: 'L',
  右: 'R',
};
const { U: N, D: S, L: W, R: E } = STRAIGHT_OFFSETS;
/** By a letter's code. */
const OFFSETS: Readonly<Record<number, Point>> = Object.fromEntries(
  Object.entries({ ...STRAIGHT_OFFSETS, N, S, W, E }).map(([letter, offset]) => [letter.charCodeAt(0), offset]),
);
const DIAGONAL = /^([NS][EW]|[UD][LR]|[LR][UD])$/;

/** A word's moves in capitals, or a diagonal in two small letters. Undefined if it is no move. */
export function movesOf(word: string): string | undefined {
  if (LETTERS.test(word)) return word.toUpperCase();
  const [, first = '', second = ''] = WORDS.exec(word) ?? [];
  return first && second ? (first[0] + second[0]).toLowerCase() : (first || second)[0]?.toUpperCase();
}

/** As `movesOf` gives one step, or undefined for a run of several. */
export function oneStepOf(run: string): string | undefined {
  if (run.length === 1) return run;
  return DIAGONAL.test(run.toUpperCase()) ? run.toLowerCase() : undefined;
}

export function isArrows(text: string): boolean {
  return !/[^\s,'"[\]^v<>↑↓←→↖↗↙↘上下左右]/.test(text) && /[\^v<>↑↓←→↖↗↙↘上下左右]/.test(text);
}

/** Whether a word is a run of moves with a slip in it, which must not pass for a remark. */
export function isMistypedMoves(word: string): boolean {
  if (word.length < 5 || word !== word.toUpperCase()) return false;
  return [/[UDLR]/g, /[NSEW]/g].some((letters) => word.replace(letters, '').length <= word.length / 5);
}

/**
 * The points that moves visit from (0, 0). A pair such as `NE` is a diagonal only in a list of single moves.
 * A knight's jump is three moves, such as `UUR`.
 */
export function pathOfMoves(runs: readonly string[], moves: Moves): Path {
  const hasDiagonals = moves !== '4';
  const isList = runs.every((run) => run.length === 1 || DIAGONAL.test(run.toUpperCase()));
  const total = runs.reduce((sum, run) => sum + run.length, 0);
  // A path is at fault long before it has gone far enough to wrap around.
  const values = new Int16Array(2 * total + 2);
  let [x, y, end, taken] = [0, 0, 2, 0];
  for (const run of runs) {
    const isCompass = run[0] === 'N' || run[0] === 'S';
    const isOneStep =
      run[0] >= 'a' || (isList && (runs.length > 1 ? hasDiagonals || isCompass : hasDiagonals && isCompass));
    const letters = run.toUpperCase();
    for (let at = 0; at < letters.length; at++) {
      const offset = OFFSETS[letters.charCodeAt(at)];
      x += offset[0];
      y += offset[1];
      taken++;
      if (moves === 'knight' ? taken % 3 > 0 && taken < total : isOneStep && at < letters.length - 1) continue;
      values[end++] = x;
      values[end++] = y;
    }
  }
  return paired(values.subarray(0, end));
}
