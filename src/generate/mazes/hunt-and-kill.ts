import type { Random } from '../random.ts';
import { chooseDirection, directionsTo } from './directions.ts';
import { type Maze, UNVISITED, VISITED } from './maze.ts';

/**
 * Walks until it is stuck, then hunts for the first unvisited room and joins that to the maze. It begins at top left,
 * so that room always has a visited neighbour, and no hunt looks at a room twice.
 */
export function huntAndKill(maze: Maze, random: Random): void {
  const { roomSteps } = maze;
  const states = maze.freshStates();
  for (let hunted = maze.roomAt(0, 0); hunted >= 0; hunted = states.indexOf(UNVISITED, hunted)) {
    const joined = directionsTo(VISITED, states, hunted, roomSteps);
    if (joined !== 0) {
      const back = chooseDirection(joined, random);
      maze.link(hunted + roomSteps[back], back ^ 2);
    }
    for (let room = hunted; ; ) {
      states[room] = VISITED;
      const choices = directionsTo(UNVISITED, states, room, roomSteps);
      if (choices === 0) break;
      const direction = chooseDirection(choices, random);
      maze.link(room, direction);
      room += roomSteps[direction];
    }
  }
}
