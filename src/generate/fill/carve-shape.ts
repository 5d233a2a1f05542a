import { MeiroError } from '../../base/error.ts';
import { type CellGrid, type Point, pointOf, type Size, WALL } from '../../grid/map.ts';
import { treeGrower } from '../mazes/growing-tree.ts';
import { Maze, OUTSIDE, UNVISITED, VISITED } from '../mazes/maze.ts';
import { generateMessage } from '../messages.ts';
import type { Random } from '../random.ts';

const BRANCHING = 0.15;

/** A part of the shape that became one maze, with its first and last rooms in reading order. */
export interface Piece {
  readonly rooms: number;
  readonly first: Point;
  readonly last: Point;
}

/** Whether a room there would have its eight walls inside the shape. */
function holdsRoom({ width, height }: Size, shape: Uint8Array, x: number, y: number): boolean {
  if (x < 1 || y < 1 || x > width - 2 || y > height - 2) return false;
  for (let cell = (y - 1) * width + x; cell <= (y + 1) * width + x; cell += width) {
    if (!(shape[cell - 1] && shape[cell] && shape[cell + 1])) return false;
  }
  return true;
}

/** Rooms lie on every other column and row. This is the shift from the odd ones that fits most in. */
function bestShift(size: Size, shape: Uint8Array): Point {
  const counts = [0, 0, 0, 0];
  for (let y = 1; y < size.height; y++) {
    for (let x = 1; x < size.width; x++) counts[(~x & 1) + 2 * (~y & 1)] += Number(holdsRoom(size, shape, x, y));
  }
  const best = counts.indexOf(Math.max(...counts));
  return [best & 1, best >> 1];
}

/** Carves a maze, in place, in each part of `shape` that has room for one. It writes only rooms and their walls. */
export function carveShape(grid: CellGrid, shape: Uint8Array, random: Random): Piece[] {
  const { width, height, cells } = grid;
  const [right, down] = bestShift(grid, shape);
  const maze = new Maze({ width: Math.max(5, width), height: Math.max(5, height) }, WALL, false);
  const placeOf = (room: number): Point => {
    const [x, y] = pointOf(maze.map, maze.cellOf(room));
    return [x + right, y + down];
  };
  const states = maze.freshStates();
  for (let room = 0; room < states.length; room++) {
    if (states[room] === UNVISITED && !holdsRoom(grid, shape, ...placeOf(room))) states[room] = OUTSIDE;
  }

  const grow = treeGrower(maze, states, random, BRANCHING);
  const pieces: Piece[] = [];
  for (let first = states.indexOf(UNVISITED); first >= 0; first = states.indexOf(UNVISITED, first)) {
    const { rooms, last } = grow(first);
    if (rooms > 1) pieces.push({ rooms, first: placeOf(first), last: placeOf(last) });
    else states[first] = OUTSIDE;
  }
  if (pieces.length === 0) throw new MeiroError(generateMessage('noRoomForMaze'));

  for (let room = states.indexOf(VISITED); room >= 0; room = states.indexOf(VISITED, room + 1)) {
    const [[x, y], from] = [placeOf(room), maze.cellOf(room)];
    for (let row = -1; row <= 1; row++) {
      for (let column = -1; column <= 1; column++) {
        cells[(y + row) * width + x + column] = maze.map.cells[from + row * maze.map.width + column];
      }
    }
  }
  return pieces;
}
