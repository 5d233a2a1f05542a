import { createMap, FLOOR, type GridMap, type Size } from '../../grid/map.ts';
import type { Carving } from '../input.ts';

/** Directions go clockwise from 0, so `direction ^ 2` is the opposite one. */
export const RIGHT = 0;
export const DOWN = 1;

/** States of a room in `Maze.freshStates()`. An algorithm may add its own above these. */
export const OUTSIDE = 0;
export const UNVISITED = 1;
export const VISITED = 2;

/** A side shorter than this has no room for a border. */
const SHORTEST_BORDERED_SIDE = 5;

/**
 * Rooms of one cell with a wall or a passage between neighbours, drawn straight on a map. Rooms are numbered with a
 * frame of unused numbers around them, so that a step never needs a bounds check. An even side leaves a spare
 * line of cells after the last rooms, which thickens the border.
 */
export class Maze {
  readonly map: GridMap;
  readonly columns: number;
  readonly rows: number;
  /** The cell of the top left room. */
  readonly left: number;
  readonly top: number;
  /** One more than the highest number of a room or of the frame. */
  readonly numbers: number;
  /** What a step in each direction adds to a room's number, and to a cell's. */
  readonly roomSteps: Int32Array;
  readonly cellSteps: Int32Array;
  private readonly cells: Uint16Array;
  private readonly stride: number;
  private readonly from: number;
  private readonly order: Int32Array | null;
  private changes = 0;

  constructor({ width, height }: Size, from: number, recordsCarving: boolean) {
    this.map = createMap(width, height, from);
    this.cells = this.map.cells;
    this.left = width < SHORTEST_BORDERED_SIDE ? 0 : 1;
    this.top = height < SHORTEST_BORDERED_SIDE ? 0 : 1;
    this.columns = ((width + 1) >> 1) - this.left;
    this.rows = ((height + 1) >> 1) - this.top;
    this.stride = this.columns + 1;
    this.numbers = this.stride * (this.rows + 2);
    this.roomSteps = Int32Array.of(1, this.stride, -1, -this.stride);
    this.cellSteps = Int32Array.of(1, width, -1, -width);
    this.from = from;
    this.order = recordsCarving ? new Int32Array(width * height) : null;
  }

  roomAt(column: number, row: number): number {
    return (row + 1) * this.stride + column;
  }

  cellOf(room: number): number {
    const rowBelow = (room / this.stride) | 0;
    return (this.top + 2 * rowBelow - 2) * this.map.width + this.left + 2 * (room - rowBelow * this.stride);
  }

  /** `UNVISITED` for every room and `OUTSIDE` for the frame. */
  freshStates(): Uint8Array {
    const states = new Uint8Array(this.numbers);
    for (let row = 0; row < this.rows; row++)
      states.fill(UNVISITED, this.roomAt(0, row), this.roomAt(this.columns, row));
    return states;
  }

  set(cell: number, value: number): void {
    if (this.order && this.cells[cell] === this.from && value !== this.from) this.order[this.changes++] = cell;
    this.cells[cell] = value;
  }

  /** Opens a room, its neighbour and the passage between them. */
  link(room: number, direction: number): void {
    const cell = this.cellOf(room);
    const step = this.cellSteps[direction];
    this.set(cell, FLOOR);
    this.set(cell + step, FLOOR);
    this.set(cell + 2 * step, FLOOR);
  }

  /** Null unless it was recorded. Walls that were built and then opened again are left out. */
  carving(): Carving | null {
    const { order, cells, from } = this;
    if (!order) return null;
    let kept = 0;
    for (let i = 0; i < this.changes; i++) if (cells[order[i]] !== from) order[kept++] = order[i];
    return { from, order: order.slice(0, kept) };
  }
}
