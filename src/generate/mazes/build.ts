import { FLOOR, pointOf } from '../../grid/map.ts';
import type { Commission, Generated } from '../commission.ts';
import type { Random } from '../random.ts';
import { braid } from './braid.ts';
import { DOWN, Maze, RIGHT } from './maze.ts';

/** Joins all the rooms into a tree. */
export type MazeAlgorithm = (maze: Maze, random: Random) => void;

interface MazeStyle {
  readonly carve: MazeAlgorithm;
  /** `WALL` for an algorithm that opens passages, `FLOOR` for one that builds walls. */
  readonly from: number;
  readonly braid: number;
}

/**
 * An even side leaves a spare line of cells after the last rooms. Alcoves reach into it, so that walls stay one cell
 * thick right up to the border. Returns the cell farthest into the bottom right corner.
 */
function openAlcoves(maze: Maze): number {
  const { columns, rows, map } = maze;
  const beside = (column: number, row: number, direction: number): number =>
    maze.cellOf(maze.roomAt(column, row)) + maze.cellSteps[direction];
  let farthest = maze.cellOf(maze.roomAt(columns - 1, rows - 1));
  const open = (cell: number): void => {
    maze.set(cell, FLOOR);
    farthest = cell;
  };
  if (map.width % 2 === 0) for (let row = 0; row < rows; row++) open(beside(columns - 1, row, RIGHT));
  if (map.height % 2 === 0) for (let column = 0; column < columns; column++) open(beside(column, rows - 1, DOWN));
  return farthest;
}

export function buildMaze(commission: Commission, style: MazeStyle): Generated {
  const maze = new Maze(commission, style.from, commission.watched);
  const { map } = maze;
  const start = maze.cellOf(maze.roomAt(0, 0));
  maze.set(start, FLOOR);
  style.carve(maze, commission.random);
  map.start = pointOf(map, start);
  map.goals = [pointOf(map, openAlcoves(maze))];
  if (style.braid > 0) braid(maze, style.braid, commission.random);
  return { map, carving: maze.carving() };
}
