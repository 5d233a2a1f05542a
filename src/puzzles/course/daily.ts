import { generate } from '../../generate/generate.ts';
import { Random } from '../../generate/random.ts';
import { cellAt, FLOOR, type GridMap, type Point, WALL } from '../../grid/map.ts';
import { solve } from '../../search/by-id.ts';
import type { WalkPuzzle } from '../puzzle.ts';

const SIZE = { width: 13, height: 13 };
/** The terrain's levels from 1, as floor, grass, reeds and water. */
const WEIGHTS = [FLOOR, FLOOR, FLOOR, FLOOR, 2, 3, 5, 9];
/** Heavier than any route's own cost, so that adding it to each cell puts the fewest steps first. */
const PER_STEP = 2000;
/** What the route of fewest steps must waste. */
const LEAST_WASTE = 3;
const LEAST_COST = 24;

function candidate(seed: string): GridMap {
  const random = new Random(seed);
  const maze = generate('growing-tree', { ...SIZE, seed, branching: 0.5, braid: 1 });
  const map = generate('terrain', { over: maze, seed, min: 1, max: WEIGHTS.length - 1, scale: 5 });
  const cells = map.cells.map((level) => WEIGHTS[level] ?? WALL);
  const side = (): number => 1 + 2 * random.below(6);
  const [across, backward] = [random.chance(0.5), random.chance(0.5)];
  const ends = [1, 11].map((end): Point => (across ? [end, side()] : [side(), end]));
  const [start, goal] = backward ? ends.reverse() : ends;
  for (const end of ends) cells[cellAt(map, end)] = FLOOR;
  return { ...map, cells, start, goals: [goal] };
}

/** It looks only at costs, never at which of several equal routes a search returns, so a date keeps its puzzle. */
function isWorthPlaying(map: GridMap): boolean {
  const cheapest = solve(map).cost as number;
  const cells = map.cells.map((weight) => (weight === WALL ? WALL : weight + PER_STEP));
  const shortest = (solve({ ...map, cells }).cost as number) % PER_STEP;
  return cheapest >= LEAST_COST && shortest >= cheapest + LEAST_WASTE;
}

/** The puzzle of a date such as `2027-01-31`: a garden in which the shortest way is not the cheapest. */
export function dailyPuzzle(date: string): WalkPuzzle {
  for (let attempt = 1; ; attempt++) {
    const map = candidate(`${date}.${attempt}`);
    if (isWorthPlaying(map)) return { kind: 'walk', title: '', text: '', map, fog: false };
  }
}
