import type { Random } from '../random.ts';
import { chooseDirection, directionsTo } from './directions.ts';
import { type Maze, UNVISITED, VISITED } from './maze.ts';

/** Returns a function that joins all the unvisited rooms it can reach from one, and gives their count and the last. */
export function treeGrower(
  maze: Maze,
  states: Uint8Array,
  random: Random,
  branching: number,
): (first: number) => { rooms: number; last: number } {
  const { roomSteps } = maze;
  const active = new Int32Array(maze.numbers);
  return (first) => {
    let [count, rooms, last] = [1, 1, first];
    active[0] = first;
    states[first] = VISITED;
    while (count > 0) {
      const chosen = random.chance(branching) ? random.below(count) : count - 1;
      const room = active[chosen];
      const choices = directionsTo(UNVISITED, states, room, roomSteps);
      if (choices === 0) {
        active[chosen] = active[--count];
        continue;
      }
      const direction = chooseDirection(choices, random);
      maze.link(room, direction);
      active[count++] = room + roomSteps[direction];
      states[room + roomSteps[direction]] = VISITED;
      last = Math.max(last, room + roomSteps[direction]);
      rooms++;
    }
    return { rooms, last };
  };
}

/** Grows from the newest active room or, with probability `branching`, from any: winding at 0 and bushy at 1. */
export function growingTree(maze: Maze, random: Random, branching: number): void {
  const first = maze.roomAt(random.below(maze.columns), random.below(maze.rows));
  treeGrower(maze, maze.freshStates(), random, branching)(first);
}
