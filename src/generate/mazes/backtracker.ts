import type { Random } from '../random.ts';
import { chooseDirection, directionsTo } from './directions.ts';
import { type Maze, UNVISITED, VISITED } from './maze.ts';

/** Walks into unvisited rooms and backs up when there are none: long winding corridors. */
export function backtracker(maze: Maze, random: Random): void {
  const { roomSteps } = maze;
  const states = maze.freshStates();
  const trail = new Uint8Array(maze.numbers);
  let depth = 0;
  let room = maze.roomAt(0, 0);
  states[room] = VISITED;
  for (;;) {
    const choices = directionsTo(UNVISITED, states, room, roomSteps);
    if (choices !== 0) {
      const direction = chooseDirection(choices, random);
      maze.link(room, direction);
      trail[depth++] = direction;
      room += roomSteps[direction];
      states[room] = VISITED;
    } else if (depth > 0) room -= roomSteps[trail[--depth]];
    else return;
  }
}
