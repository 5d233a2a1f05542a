import type { Size } from '../../grid/map.ts';
import { noFindings } from '../findings.ts';
import { textOfCode } from '../symbols.ts';
import { cutText } from './cut.ts';

export interface AnswerGrid extends Size {
  /** The cell as it was written. */
  textAt(x: number, y: number): string;
}

/** Cuts the grid out of a program's output, a marked map or a table of distances, without giving it meanings. */
export function cutAnswerGrid(text: string): AnswerGrid {
  const { width, height, rows, words } = cutText(text, { purpose: 'answer', names: [] }, noFindings()).grid;
  const textAt = (x: number, y: number): string => (x < rows[y].length ? textOfCode(rows[y][x], words) : '');
  return { width, height, textAt };
}
