import type { Task } from '../base/task.ts';
import { cellAt, type GridMap, WALL } from '../grid/map.ts';
import { OPEN_SIDES_NEEDED } from '../grid/moves.ts';
import { isPlain } from '../grid/rules.ts';
import { FIRST_DIAGONAL, STEP_X, STEP_Y } from './core/directions.ts';
import { SortedSet } from './core/sorted-set.ts';

const CELLS_PER_SLICE = 1 << 14;
const SOURCE = 9;

/**
 * The cells of a smallest set of walls whose removal opens a path from the start to a goal. Empty if there is a path
 * already, or no start or goal. Null where tiles or rules other than costs decide what can be reached.
 *
 * A diagonal that needs an open side cell can as well be walked through that cell, so only `8-squeeze` has routes that
 * straight steps do not. The search spreads in waves: wave `n` holds the cells reached by breaking `n` walls.
 */
export function* fewestWalls(map: GridMap): Task<number[] | null> {
  const { width, height, cells, start } = map;
  if (!isPlain({ ...map, rules: { ...map.rules, turnCost: 0, facing: undefined, diagonal: 'exact' } })) return null;
  if (!start || map.goals.length === 0) return [];
  const goals = new SortedSet(map.goals.map((goal) => cellAt(map, goal)));
  const directions = OPEN_SIDES_NEEDED[map.rules.moves] === 0 ? STEP_X.length : FIRST_DIAGONAL;
  /** By cell: 0 if unseen, else the direction of arrival plus 1. */
  const arrivals = new Uint8Array(cells.length);
  let wave = [cellAt(map, start)];
  let nextWave: number[] = [];
  let head = 0;
  arrivals[wave[0]] = SOURCE;

  for (let seen = 1; !goals.has(wave[head]); seen++) {
    const cell = wave[head++];
    const y = (cell / width) | 0;
    for (let direction = 0; direction < directions; direction++) {
      const nextX = cell - y * width + STEP_X[direction];
      const nextY = y + STEP_Y[direction];
      const next = nextY * width + nextX;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height || arrivals[next] !== 0) continue;
      arrivals[next] = direction + 1;
      (cells[next] === WALL ? nextWave : wave).push(next);
    }
    if (head === wave.length) [wave, nextWave, head] = [nextWave, [], 0];
    if (seen % CELLS_PER_SLICE !== 0) continue;
    [wave, head] = [wave.slice(head), 0];
    yield seen / cells.length;
  }
  const walls: number[] = [];
  for (let cell = wave[head]; ; cell -= STEP_X[arrivals[cell] - 1] + STEP_Y[arrivals[cell] - 1] * width) {
    if (cells[cell] === WALL) walls.push(cell);
    if (arrivals[cell] === SOURCE) return walls.reverse();
  }
}
