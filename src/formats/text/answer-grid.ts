import type { Size } from '../../grid/map.ts';
import { noFindings } from '../findings.ts';
import { symbolCode, textOfCode } from '../symbols.ts';
import { cutText } from './cut.ts';

export interface AnswerGrid extends Size {
  /** The cell as it was written. */
  textAt(x: number, y: number): string;
  /** The cells that hold just this character, numbered row by row. */
  cellsOf(character: string): number[];
}

/** Cuts the grid out of a program's output, a marked map or a table of distances, without giving it meanings. */
export function cutAnswerGrid(text: string): AnswerGrid {
  const { width, height, rows, words } = cutText(text, { purpose: 'answer', names: [] }, noFindings()).grid;
  const textAt = (x: number, y: number): string => (x < rows[y].length ? textOfCode(rows[y][x], words) : '');
  const cellsOf = (character: string): number[] => {
    const code = symbolCode(character);
    const cells: number[] = [];
    for (const [y, row] of rows.entries()) {
      for (let x = 0; x < row.length; x++) if (row[x] === code) cells.push(y * width + x);
    }
    return cells;
  };
  return { width, height, textAt, cellsOf };
}
