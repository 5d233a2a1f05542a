import type { Random } from '../random.ts';
import { DOWN, type Maze, RIGHT } from './maze.ts';

/** Every wall between two rooms, as twice the room's number plus `RIGHT` or `DOWN`, in random order. */
function shuffledWalls(maze: Maze, random: Random): Int32Array {
  const { columns, rows } = maze;
  const walls = new Int32Array(2 * columns * rows - columns - rows);
  let count = 0;
  const add = (wall: number): void => {
    const place = random.below(count + 1);
    walls[count++] = walls[place];
    walls[place] = wall;
  };
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (column + 1 < columns) add(2 * maze.roomAt(column, row) + RIGHT);
      if (row + 1 < rows) add(2 * maze.roomAt(column, row) + DOWN);
    }
  }
  return walls;
}

/** `leaders` holds a room nearer the root of the same region or, for a root, minus the region's size. */
function rootOf(leaders: Int32Array, room: number): number {
  let root = room;
  while (leaders[root] >= 0) root = leaders[root];
  if (root !== room) leaders[room] = root;
  return root;
}

/** Opens walls in random order wherever they part two regions: an even texture with no grain. */
export function kruskal(maze: Maze, random: Random): void {
  const walls = shuffledWalls(maze, random);
  const leaders = new Int32Array(maze.numbers).fill(-1);
  for (let i = 0; i < walls.length; i++) {
    const room = walls[i] >> 1;
    const direction = walls[i] & 1;
    const here = rootOf(leaders, room);
    const there = rootOf(leaders, room + maze.roomSteps[direction]);
    if (here === there) continue;
    const larger = leaders[here] < leaders[there] ? here : there;
    const smaller = here + there - larger;
    leaders[larger] += leaders[smaller];
    leaders[smaller] = larger;
    maze.link(room, direction);
  }
}
