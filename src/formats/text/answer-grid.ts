import type { Size } from '../../grid/map.ts';
import { SYMBOL } from './cells.ts';
import { textOfCode } from './legend.ts';
import { readSheet } from './read-sheet.ts';

export interface AnswerGrid extends Size {
  /** The cell as it was written. */
  textAt(x: number, y: number): string;
}

/** Cuts the grid out of a program's output, a marked map or a table of distances, without giving it meanings. */
export function cutAnswerGrid(text: string): AnswerGrid {
  const { width, height, rows, words } = readSheet(text, { namedWalls: '', keepsEveryWord: true }, []);
  const textAt = (x: number, y: number): string => {
    const code = rows[y][x];
    return code === undefined ? '' : code < SYMBOL ? String(code) : textOfCode(code, words);
  };
  return { width, height, textAt };
}
