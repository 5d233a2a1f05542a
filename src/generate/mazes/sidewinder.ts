import type { Random } from '../random.ts';
import { DOWN, type Maze, RIGHT } from './maze.ts';

/** Cuts each row into runs and joins each run once to the row above. The top row is one corridor. */
export function sidewinder(maze: Maze, random: Random): void {
  const { columns, rows } = maze;
  for (let row = 0; row < rows; row++) {
    for (let column = 0, first = 0; column < columns; column++) {
      if (column + 1 < columns && (row === 0 || random.chance(0.5))) maze.link(maze.roomAt(column, row), RIGHT);
      else if (row > 0) {
        maze.link(maze.roomAt(random.between(first, column), row - 1), DOWN);
        first = column + 1;
      }
    }
  }
}
