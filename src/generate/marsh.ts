import { createMap, FLOOR, type GridMap, type Rect, WALL } from '../grid/map.ts';
import { fillRect, rowsOf } from '../grid/rect.ts';
import type { GeneratorInput } from './input.ts';
import { noiseRows } from './noise.ts';
import type { Random } from './random.ts';

/** The marsh's radius as a share of the map's width and height. */
const RADIUS = 0.32;
const RAGGEDNESS = 0.6;
/** The weight of the marsh's outermost ring. */
const SHORE = 2;
/** Walls thicken by one cell for each this many cells of the map's shorter side. */
const SIDE_PER_THICKNESS = 24;
const AREA_PER_WALL = 28;
const TRIES_PER_WALL = 40;

/** The weight at a squared distance from the centre, where the shore lies at 1. */
function weightAt(distance: number): number {
  if (distance >= 1) return FLOOR;
  return distance >= 0.74 ? SHORE : distance >= 0.5 ? 3 : distance >= 0.27 ? 5 : 9;
}

function flood({ width, height, cells }: GridMap, random: Random): void {
  const nextRow = noiseRows(width, Math.max(width, height) / 2.5, random);
  const lean = (random.fraction() - 0.5) * 0.5;
  const offsetOf = (position: number, side: number): number => (position - (side - 1) / 2) / (side * RADIUS);
  const across = Float64Array.from({ length: width }, (_, x) => offsetOf(x, width));
  for (let y = 0; y < height; y++) {
    const bumps = nextRow();
    const down = offsetOf(y, height);
    for (let x = 0; x < width; x++) {
      const distance = across[x] * (across[x] + lean * down) + down * down;
      cells[y * width + x] = weightAt(distance * (1 + RAGGEDNESS * bumps[x]));
    }
  }
}

/** A bar or an L in one quarter of the map (0 to 3), as its bounds and the bars that make it. */
function drawWall(map: GridMap, quarter: number, thickness: number, random: Random): { bounds: Rect; bars: Rect[] } {
  const lengths = [random.between(2, 3), random.between(1, 2)];
  const [width, height] = (random.chance(0.5) ? lengths : lengths.reverse()).map((length) => length * thickness);
  const place = (side: number, length: number, farHalf: number): number => {
    const inset = random.between(1, (side - length) >> 1);
    return farHalf ? side - length - inset : inset;
  };
  const x = place(map.width, width, quarter & 1);
  const y = place(map.height, height, quarter & 2);
  const level = { x, y: random.chance(0.5) ? y : y + height - thickness, width, height: thickness };
  const upright = { x: random.chance(0.5) ? x : x + width - thickness, y, width: thickness, height };
  return { bounds: { x, y, width, height }, bars: [level, upright] };
}

/**
 * Walls stand on plain floor or the shore. They touch neither each other nor the edge, so they cut nothing off, and
 * keep clear of the row that the start and goal share.
 */
function hasRoomFor(map: GridMap, bounds: Rect, gap: number, startRow: number): boolean {
  const { x, y, width, height } = bounds;
  if (x < 1 || y < 1 || x + width >= map.width || y + height >= map.height) return false;
  if (y - gap <= startRow && startRow < y + height + gap) return false;
  const around = { x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap };
  return (
    rowsOf(map, bounds).every((row) => row.every((value) => value <= SHORE)) &&
    rowsOf(map, around).every((row) => !row.includes(WALL))
  );
}

/** The quarters of the map take turns, which spreads the walls evenly. */
function buildWalls(map: GridMap, startRow: number, random: Random): void {
  const thickness = Math.max(1, Math.floor(Math.min(map.width, map.height) / SIDE_PER_THICKNESS));
  const wanted = Math.floor(map.cells.length / (thickness * thickness * AREA_PER_WALL));
  for (let wall = 0; wall < wanted; wall++) {
    for (let tries = 0; tries < TRIES_PER_WALL; tries++) {
      const { bounds, bars } = drawWall(map, wall % 4, thickness, random);
      if (!hasRoomFor(map, bounds, thickness, startRow)) continue;
      for (const bar of bars) fillRect(map, bar, WALL);
      break;
    }
  }
}

/** Heavy ground between the start and the goal, so the way with the fewest steps is not the cheapest. */
export function marsh({ width, height, random }: GeneratorInput): GridMap {
  const map = createMap(width, height);
  const middle = height >> 1;
  const inset = Math.round(width / 15);
  flood(map, random);
  buildWalls(map, middle, random);
  // A map one cell wide has no left and right.
  map.start = width > 1 ? [inset, middle] : [0, 0];
  map.goals = [width > 1 ? [width - 1 - inset, middle] : [0, height - 1]];
  return map;
}
