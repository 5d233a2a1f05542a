import type { Random } from '../random.ts';
import { chooseDirection, directionsTo } from './directions.ts';
import { type Maze, UNVISITED, VISITED } from './maze.ts';

const ON_FRONTIER = VISITED + 1;

/** Grows from the centre by joining a random room of the frontier: many short dead ends. */
export function prim(maze: Maze, random: Random): void {
  const { roomSteps } = maze;
  const states = maze.freshStates();
  const frontier = new Int32Array(maze.numbers);
  let waiting = 0;
  let room = maze.roomAt(maze.columns >> 1, maze.rows >> 1);
  for (;;) {
    states[room] = VISITED;
    for (let direction = 0; direction < 4; direction++) {
      const neighbour = room + roomSteps[direction];
      if (states[neighbour] !== UNVISITED) continue;
      states[neighbour] = ON_FRONTIER;
      frontier[waiting++] = neighbour;
    }
    if (waiting === 0) return;
    const chosen = random.below(waiting);
    room = frontier[chosen];
    frontier[chosen] = frontier[--waiting];
    const back = chooseDirection(directionsTo(VISITED, states, room, roomSteps), random);
    maze.link(room + roomSteps[back], back ^ 2);
  }
}
