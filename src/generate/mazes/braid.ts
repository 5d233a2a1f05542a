import { WALL } from '../../grid/map.ts';
import type { Random } from '../random.ts';
import { chooseDirection, directionsTo } from './directions.ts';
import { type Maze, UNVISITED } from './maze.ts';

/** Opens a second way out of each dead end with probability `share`, into another dead end if there is one. */
export function braid(maze: Maze, share: number, random: Random): void {
  const { roomSteps, cellSteps } = maze;
  const { cells } = maze.map;
  const states = maze.freshStates();
  /** For a dead end, a bit for each direction with a wall between it and another room. Otherwise 0. */
  const wallsOfDeadEnd = (room: number): number => {
    const cell = maze.cellOf(room);
    const neighbours = directionsTo(UNVISITED, states, room, roomSteps);
    let exits = 0;
    for (let direction = 0; direction < 4; direction++) {
      if (neighbours & (1 << direction) && cells[cell + cellSteps[direction]] !== WALL) exits |= 1 << direction;
    }
    return exits & (exits - 1) ? 0 : neighbours & ~exits;
  };
  for (let room = 0; room < states.length; room++) {
    const walls = states[room] === UNVISITED ? wallsOfDeadEnd(room) : 0;
    if (walls === 0 || !random.chance(share)) continue;
    let toDeadEnds = 0;
    for (let direction = 0; direction < 4; direction++) {
      if (walls & (1 << direction) && wallsOfDeadEnd(room + roomSteps[direction])) toDeadEnds |= 1 << direction;
    }
    maze.link(room, chooseDirection(toDeadEnds || walls, random));
  }
}
