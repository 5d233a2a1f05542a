import { FLOOR, pointOf } from '../../grid/map.ts';
import type { Generated, GeneratorInput } from '../input.ts';
import type { Random } from '../random.ts';
import { braid } from './braid.ts';
import { Maze } from './maze.ts';

/** Joins all the rooms into a tree. */
export type MazeAlgorithm = (maze: Maze, random: Random, branching: number) => void;

interface MazeStyle {
  readonly carve: MazeAlgorithm;
  /** `WALL` for an algorithm that opens passages, `FLOOR` for one that builds walls. */
  readonly from: number;
  readonly braid: number;
  /** Only a growing tree has it. */
  readonly branching: number;
}

/** The bottom right room. A map of 2 × 2 or less has only the start's room, so its next cell is opened instead. */
function openGoal(maze: Maze): number {
  const { columns, rows, map } = maze;
  if (columns * rows > 1 || map.cells.length === 1) return maze.cellOf(maze.roomAt(columns - 1, rows - 1));
  maze.set(1, FLOOR);
  return 1;
}

export function buildMaze(input: GeneratorInput, style: MazeStyle): Generated {
  const maze = new Maze(input, style.from, input.recordsCarving);
  const { map } = maze;
  const start = maze.cellOf(maze.roomAt(0, 0));
  maze.set(start, FLOOR);
  style.carve(maze, input.random, style.branching);
  map.start = pointOf(map, start);
  map.goals = [pointOf(map, openGoal(maze))];
  if (style.braid > 0) braid(maze, style.braid, input.random);
  return { map, carving: maze.carving() };
}
