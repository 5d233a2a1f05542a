import type { Random } from '../random.ts';
import { type Maze, OUTSIDE, UNVISITED, VISITED } from './maze.ts';

/** Joins each room by a random walk with its loops erased: every possible maze is as likely as any other. */
export function wilson(maze: Maze, random: Random): void {
  const { roomSteps } = maze;
  const states = maze.freshStates();
  // Keeping only the last way out of each room is what erases the loops.
  const exits = new Uint8Array(maze.numbers);
  states[maze.roomAt(maze.columns >> 1, maze.rows >> 1)] = VISITED;
  for (let first = 0; first < states.length; first++) {
    if (states[first] !== UNVISITED) continue;
    for (let room = first; states[room] !== VISITED; ) {
      const direction = random.direction();
      exits[room] = direction;
      if (states[room + roomSteps[direction]] !== OUTSIDE) room += roomSteps[direction];
    }
    for (let room = first; states[room] !== VISITED; room += roomSteps[exits[room]]) {
      states[room] = VISITED;
      maze.link(room, exits[room]);
    }
  }
}
