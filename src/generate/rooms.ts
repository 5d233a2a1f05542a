import { FLOOR, type GridMap, type Rect, WALL } from '../grid/map.ts';
import { wholeOf } from '../grid/rect.ts';
import { type Commission, cornerToCorner } from './commission.ts';

/**
 * A floor plan of rooms at most `scale` cells across. Walls stand on odd rows and columns and doors on even ones, so
 * no wall ends in a doorway. A long wall gets several doors, which gives a choice of ways round.
 */
export function rooms(commission: Commission, { scale }: { scale: number }): GridMap {
  const { random } = commission;
  const map = cornerToCorner(commission);
  const undivided: Rect[] = [wholeOf(map)];
  for (let room = undivided.pop(); room; room = undivided.pop()) {
    const { x, y, width, height } = room;
    if (Math.max(width, height) <= scale) continue;
    const upright = width === height ? random.chance(0.5) : width > height;
    const [span, length] = upright ? [width, height] : [height, width];
    const [across, along] = upright ? [1, map.width] : [map.width, 1];
    const margin = Math.max(1, Math.floor(span / 6));
    const before = 2 * random.between(margin, ((span - 1) >> 1) - 1 - margin) + 1;
    const first = y * map.width + x + before * across;
    for (let i = 0; i < length; i++) map.cells[first + i * along] = WALL;

    const doorways = (length + 1) >> 1;
    const doors = Math.ceil(length / scale);
    for (let door = 0; door < doors; door++) {
      const doorway = Math.floor(((door + random.fraction()) * doorways) / doors);
      map.cells[first + 2 * doorway * along] = FLOOR;
    }

    const after = span - before - 1;
    if (upright) undivided.push({ x, y, width: before, height }, { x: x + before + 1, y, width: after, height });
    else undivided.push({ x, y, width, height: before }, { x, y: y + before + 1, width, height: after });
  }
  return map;
}
