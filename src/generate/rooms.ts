import { FLOOR, type GridMap, type Rect, WALL } from '../grid/map.ts';
import { wholeOf } from '../grid/rect.ts';
import { cornerToCorner, type GeneratorInput } from './input.ts';
import type { Random } from './random.ts';

interface Wall {
  readonly first: number;
  readonly length: number;
  /** What a step along the wall, and through it, adds to a cell's number. */
  readonly along: number;
  readonly across: number;
}

/** Splits the map until no room is more than `scale` cells across. Splitting leaves none less than three. */
function buildWalls(map: GridMap, scale: number, random: Random): Wall[] {
  const walls: Wall[] = [];
  const undivided: Rect[] = [wholeOf(map)];
  for (let room = undivided.pop(); room; room = undivided.pop()) {
    const { x, y, width, height } = room;
    if (Math.max(width, height) <= scale) continue;
    const upright = width === height ? random.chance(0.5) : width > height;
    const span = upright ? width : height;
    const length = upright ? height : width;
    const across = upright ? 1 : map.width;
    const along = upright ? map.width : 1;
    const margin = Math.max(1, Math.floor(span / 6));
    const before = 2 * random.between(margin, ((span - 1) >> 1) - 1 - margin) + 1;
    const first = y * map.width + x + before * across;
    for (let i = 0; i < length; i++) map.cells[first + i * along] = WALL;
    walls.push({ first, length, along, across });

    const after = span - before - 1;
    if (upright) undivided.push({ x, y, width: before, height }, { x: x + before + 1, y, width: after, height });
    else undivided.push({ x, y, width, height: before }, { x, y: y + before + 1, width, height: after });
  }
  return walls;
}

/** The cells of a wall that are next to neither its ends nor a wall that meets it. A stub has only its first cell. */
function doorwaysOf({ cells }: GridMap, { first, length, along, across }: Wall): number[] {
  const doorways: number[] = [];
  let plainCells = 0;
  for (let cell = first; cell < first + length * along; cell += along) {
    plainCells = cells[cell - across] === WALL || cells[cell + across] === WALL ? 0 : plainCells + 1;
    if (plainCells >= 3) doorways.push(cell - along);
  }
  return doorways.length > 0 ? doorways : [first];
}

/** A floor plan of rooms at most `scale` cells across. A long wall gets several doors, for a choice of ways round. */
export function rooms(input: GeneratorInput, { scale }: { scale: number }): GridMap {
  const { random } = input;
  const map = cornerToCorner(input);
  for (const wall of buildWalls(map, scale, random)) {
    const doorways = doorwaysOf(map, wall);
    const doors = Math.ceil(wall.length / scale);
    let previous = -Infinity;
    for (let door = 0; door < doors; door++) {
      const cell = doorways[Math.floor(((door + random.fraction()) * doorways.length) / doors)];
      if (cell - previous <= 2 * wall.along) continue;
      map.cells[cell] = FLOOR;
      previous = cell;
    }
  }
  return map;
}
