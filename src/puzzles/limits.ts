import { MeiroError } from '../base/error.ts';
import type { Size } from '../grid/map.ts';
import { puzzlesMessage } from './messages.ts';

export const MAX_LESSON_PUZZLES = 30;
export const MAX_TITLE_LENGTH = 80;
export const MAX_TEXT_LENGTH = 600;
/** The longest side of a map in a link or on paper. */
export const MAX_SHARED_SIDE = 512;
/** Predict and Build search again at every move, and their cells must be large enough to pick. */
export const MAX_PICKED_SIDE = 64;
export const MAX_PICKS = 200;
export const MAX_BUDGET = 200;
export const MAX_MOVES = 100_000;

export function assertFits({ width, height }: Size, side: number): void {
  if (width > side || height > side) throw new MeiroError(puzzlesMessage('tooLarge', width, height, side));
}
