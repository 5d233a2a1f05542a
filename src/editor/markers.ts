import {
  type CellGrid,
  cellAt,
  clamp,
  FLOOR,
  type GridMap,
  type Point,
  type Size,
  samePoint,
  WALL,
} from '../grid/map.ts';
import { isOpen } from '../grid/moves.ts';

/** The start (or null), then the goals. A marker is known by its place in this list. */
export type Markers = readonly (Point | null)[];

export const START = 0;

type Marked = Pick<GridMap, 'start' | 'goals'>;

export function markersOf({ start, goals }: Marked): Markers {
  return [start, ...goals];
}

/** A goal that is null is removed. */
export function startAndGoals([start, ...goals]: Markers): Marked {
  return { start, goals: goals.filter((goal) => goal !== null) };
}

export function sameMarkers(a: Marked, b: Marked): boolean {
  if (!samePoint(a.start, b.start) || a.goals.length !== b.goals.length) return false;
  return a.goals === b.goals || a.goals.every((goal, i) => samePoint(goal, b.goals[i]));
}

/** The marker on a cell, or -1. */
export function markerAt(map: Marked, at: Point): number {
  return markersOf(map).findIndex((marker) => samePoint(marker, at));
}

/** The marker whose centre is nearest to a point in fractional cells, if any is within `reach`. */
export function markerNear(map: Marked, [x, y]: Point, reach: number): Point | null {
  const distance = (marker: Point | null): number =>
    marker ? Math.hypot(marker[0] + 0.5 - x, marker[1] + 0.5 - y) : Infinity;
  const closest = markersOf(map).reduce((best, marker) => (distance(marker) < distance(best) ? marker : best));
  return distance(closest) <= reach ? closest : null;
}

export function clampPoint({ width, height }: Size, [x, y]: Point): Point {
  return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
}

/** The accepted cell closest to a point on the map, or null. */
function nearest({ width, height }: Size, [fromX, fromY]: Point, accepts: (cell: number) => boolean): Point | null {
  let best: Point | null = null;
  let bestDistance = Infinity;
  for (let down = 0; down < height && down * down < bestDistance; down = down < 0 ? -down : -down - 1) {
    const y = fromY + down;
    if (y < 0 || y >= height) continue;
    for (let across = 0; across < width; across = across < 0 ? -across : -across - 1) {
      const x = fromX + across;
      const distance = across * across + down * down;
      if (distance >= bestDistance) break;
      if (x < 0 || x >= width || !accepts(y * width + x)) continue;
      best = [x, y];
      bestDistance = distance;
    }
  }
  return best;
}

/**
 * Moves each marker that is off the map, in a wall or on one of `obstacles` to the nearest open cell that is free.
 * If there is none it takes a wall, which the caller must open; if there is no wall either, markers share a cell.
 */
export function relocateBlocked(grid: CellGrid, markers: Markers, obstacles: Markers = []): Markers {
  const cellsUnder = (points: Markers): number[] => points.flatMap((point) => (point ? [cellAt(grid, point)] : []));
  const blocked = new Set(cellsUnder(obstacles));
  const stays = (point: Point | null): boolean => !point || (isOpen(grid, point) && !blocked.has(cellAt(grid, point)));
  const taken = new Set([...blocked, ...cellsUnder(markers.filter(stays))]);
  let openCellsLeft = true;
  return markers.map((marker) => {
    if (!marker || stays(marker)) return marker;
    const from = clampPoint(grid, marker);
    const open = openCellsLeft ? nearest(grid, from, (cell) => grid.cells[cell] !== WALL && !taken.has(cell)) : null;
    openCellsLeft = open !== null;
    const place = open ?? nearest(grid, from, (cell) => !taken.has(cell)) ?? from;
    taken.add(cellAt(grid, place));
    return place;
  });
}

/** Makes a map that is not yet in any history keep the rule that markers stand on open cells. */
export function unblockMarkers(map: GridMap): void {
  if (markersOf(map).every((marker) => !marker || isOpen(map, marker))) return;
  const { start, goals } = startAndGoals(relocateBlocked(map, markersOf(map)));
  map.start = start;
  map.goals = [...new Map(goals.map((goal) => [cellAt(map, goal), goal])).values()];
  for (const marker of markersOf(map)) if (marker && !isOpen(map, marker)) map.cells[cellAt(map, marker)] = FLOOR;
}
