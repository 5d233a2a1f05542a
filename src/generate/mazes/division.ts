import { type Rect, WALL } from '../../grid/map.ts';
import type { Random } from '../random.ts';
import { DOWN, type Maze, RIGHT } from './maze.ts';

/** Walls in everything outside the block of rooms. */
function buildBorder(maze: Maze): void {
  const { width, height } = maze.map;
  const right = maze.left + 2 * maze.columns - 1;
  const bottom = maze.top + 2 * maze.rows - 1;
  for (let y = 0; y < height; y++) {
    const besideRooms = y >= maze.top && y < bottom;
    if (besideRooms && maze.left > 0) maze.set(y * width, WALL);
    for (let x = besideRooms ? right : 0; x < width; x++) maze.set(y * width + x, WALL);
  }
}

/** Splits open floor with a wall that has one gap, then each half in turn: long straight walls. */
export function division(maze: Maze, random: Random): void {
  buildBorder(maze);
  const chambers: Rect[] = [{ x: 0, y: 0, width: maze.columns, height: maze.rows }];
  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const { x, y, width, height } = chamber;
    if (width === 1 || height === 1) continue;
    const upright = width === height ? random.chance(0.5) : width > height;
    const length = upright ? height : width;
    const along = maze.cellSteps[upright ? DOWN : RIGHT];
    const before = random.between(1, (upright ? width : height) - 1);
    const first = maze.cellOf(maze.roomAt(x, y)) + (2 * before - 1) * maze.cellSteps[upright ? RIGHT : DOWN];
    const gap = 2 * random.below(length);
    for (let i = 0; i < 2 * length - 1; i++) if (i !== gap) maze.set(first + i * along, WALL);
    if (upright) chambers.push({ x: x + before, y, width: width - before, height }, { x, y, width: before, height });
    else chambers.push({ x, y: y + before, width, height: height - before }, { x, y, width, height: before });
  }
}
