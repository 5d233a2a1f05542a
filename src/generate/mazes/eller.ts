import type { Random } from '../random.ts';
import { DOWN, type Maze, RIGHT } from './maze.ts';

const JOIN_CHANCE = 0.5;
/** Above a half, because the last room of a region must go down, which would otherwise give the maze a grain. */
const STOP_CHANCE = 0.6;

/**
 * Carves one row at a time, remembering only which of its rooms are already joined. Those form a ring in column order;
 * regions never cross, so two neighbours share a region exactly when one follows the other in its ring.
 */
export function eller(maze: Maze, random: Random): void {
  const { columns, rows } = maze;
  const next = Int32Array.from({ length: columns }, (_, column) => column);
  const previous = next.slice();
  const chain = (first: number, second: number): void => {
    next[first] = second;
    previous[second] = first;
  };
  for (let row = 0; row < rows; row++) {
    const last = row === rows - 1;
    for (let column = 0; column + 1 < columns; column++) {
      if (next[column] === column + 1 || !(last || random.chance(JOIN_CHANCE))) continue;
      chain(previous[column + 1], next[column]);
      chain(column, column + 1);
      maze.link(maze.roomAt(column, row), RIGHT);
    }
    for (let column = 0; column < columns && !last; column++) {
      if (next[column] !== column && random.chance(STOP_CHANCE)) {
        chain(previous[column], next[column]);
        chain(column, column);
      } else maze.link(maze.roomAt(column, row), DOWN);
    }
  }
}
