import { FLOOR, type GridMap, type Point, type Rect } from '../../grid/map.ts';
import { fillRect } from '../../grid/rect.ts';
import type { Random } from '../random.ts';

/** A shorter side has no outer wall. */
const SHORTEST_WALLED_SIDE = 7;
const SMALLEST_ROOM = 3;

/** The lines of wall that divide a side into `count` strips, from the outer wall on one end to that on the other. */
function dividers(side: number, scale: number, fewest: number): number[] {
  const first = side < SHORTEST_WALLED_SIDE ? -1 : 0;
  const span = side - 1 - 2 * first;
  const count = Math.min(span >> 1, Math.max(fewest, Math.round(span / scale)));
  return Array.from({ length: count + 1 }, (_, line) => first + Math.floor((line * span) / count));
}

/** The first cell and length of a room between two dividers. It covers more than half, so neighbours always overlap. */
function extentBetween(before: number, after: number, random: Random): [first: number, length: number] {
  const space = after - before - 1;
  const length = random.between(Math.min(space, Math.max(SMALLEST_ROOM, (space >> 1) + 1)), space);
  return [before + 1 + random.between(0, space - length), length];
}

/** Rooms of uneven sizes, each alone in its slot of a lattice of walls, so that only a passage can join two. */
export class RoomLayout {
  readonly columns: number;
  readonly rows: number;
  readonly rooms: Rect[] = [];
  private readonly map: GridMap;
  private readonly random: Random;
  private readonly xs: number[];
  private readonly ys: number[];

  /** Digs the rooms out of a map of walls. The longer side has at least two, if it has three cells. */
  constructor(map: GridMap, scale: number, random: Random) {
    const { width, height } = map;
    this.map = map;
    this.random = random;
    this.xs = dividers(width, scale, width >= height ? 2 : 1);
    this.ys = dividers(height, scale, width >= height ? 1 : 2);
    this.columns = this.xs.length - 1;
    this.rows = this.ys.length - 1;
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const [x, across] = extentBetween(this.xs[column], this.xs[column + 1], random);
        const [y, down] = extentBetween(this.ys[row], this.ys[row + 1], random);
        const room = { x, y, width: across, height: down };
        this.rooms.push(room);
        fillRect(map, room, FLOOR);
      }
    }
  }

  /** Digs a straight passage from a room to the one on its right or below it. Returns where it crosses the lattice. */
  join(first: number, second: number): Point {
    const { cells, width } = this.map;
    const [a, b] = [this.rooms[first], this.rooms[second]];
    if (second === first + this.columns) {
      const x = this.within(Math.max(a.x, b.x), Math.min(a.x + a.width, b.x + b.width) - 1);
      for (let y = a.y + a.height; y < b.y; y++) cells[y * width + x] = FLOOR;
      return [x, this.ys[Math.floor(second / this.columns)]];
    }
    const y = this.within(Math.max(a.y, b.y), Math.min(a.y + a.height, b.y + b.height) - 1);
    cells.fill(FLOOR, y * width + a.x + a.width, y * width + b.x);
    return [this.xs[second % this.columns], y];
  }

  /** Away from the corners, where there is room. */
  private within(first: number, last: number): number {
    const margin = Number(last - first >= 2);
    return this.random.between(first + margin, last - margin);
  }
}
