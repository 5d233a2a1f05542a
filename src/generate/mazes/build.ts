import { FLOOR, pointOf } from '../../grid/map.ts';
import type { Generated, GeneratorInput } from '../input.ts';
import type { Random } from '../random.ts';
import { braid } from './braid.ts';
import { Maze } from './maze.ts';

/** Joins all the rooms into a tree. */
export type MazeAlgorithm = (maze: Maze, random: Random, branching: number) => void;

/** The bottom right room. A map of 2 × 2 or less has only the start's room, so its next cell is opened instead. */
function openGoal(maze: Maze): number {
  const { columns, rows, map } = maze;
  if (columns * rows > 1 || map.cells.length === 1) return maze.cellOf(maze.roomAt(columns - 1, rows - 1));
  maze.set(1, FLOOR);
  return 1;
}

/** Only a growing tree has `branching`. */
type MazeSettings = Record<'braid' | 'branching', number>;

/** `from` is `WALL` for an algorithm that opens passages, and `FLOOR` for one that builds walls. */
export function buildMaze(
  input: GeneratorInput,
  carve: MazeAlgorithm,
  from: number,
  settings: MazeSettings,
): Generated {
  const maze = new Maze(input, from, input.recordsCarving);
  const { map } = maze;
  const start = maze.cellOf(maze.roomAt(0, 0));
  maze.set(start, FLOOR);
  carve(maze, input.random, settings.branching);
  map.start = pointOf(map, start);
  map.goals = [pointOf(map, openGoal(maze))];
  if (settings.braid > 0) braid(maze, settings.braid, input.random);
  return { map, carving: maze.carving() };
}
