import {
  cellAt,
  clamp,
  FLOOR,
  type GridMap,
  type Point,
  type Rect,
  samePoint,
  type Tile,
  WALL,
} from '../../grid/map.ts';
import { isOpen } from '../../grid/moves.ts';
import { fillRect, rectBetween, rectContains } from '../../grid/rect.ts';
import { setTiles } from '../../grid/tiles.ts';
import { Random } from '../random.ts';
import { carveShape, type Piece } from './carve-shape.ts';
import { flood } from './flood.ts';

/** Whatever is painted or enclosed by paint: all but the plain floor that joins the map's edge. */
function paintedShape(map: GridMap): Uint8Array {
  const { width, height, cells } = map;
  const shape = new Uint8Array(cells.length).fill(1);
  const claim = (cell: number): boolean => cells[cell] === FLOOR && shape[cell] === 1 && shape[cell]-- === 1;
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) flood(map, y * width + x, claim);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) flood(map, y * width + x, claim);
  return shape;
}

/** The start and goal move into the largest maze, or the way would lead round it. Any other gets a way in and out. */
function fillPainted(map: GridMap, random: Random): void {
  const { cells, width } = map;
  const shape = paintedShape(map);
  const [largest, ...others] = carveShape(map, shape, random).sort((a, b) => b.rooms - a.rooms);
  const dig = (room: Point, step: number): void => {
    for (let cell = cellAt(map, room) + step; cells[cell] === WALL && shape[cell]; cell += step) cells[cell] = FLOOR;
  };
  for (const { first, last } of others) {
    dig(first, -width);
    dig(last, width);
  }
  map.start = largest.first;
  map.goals = [largest.last];
}

/** The room of a rectangular maze that is nearest a point. */
function nearestRoom({ first, last }: Piece, point: Point): Point {
  const along = (axis: number): number =>
    first[axis] + (clamp(point[axis] - first[axis], 0, last[axis] - first[axis]) & ~1);
  return [along(0), along(1)];
}

/** The open cells that touch a rectangle's sides from outside, grouped by the region they belong to. */
function contactsOf(map: GridMap, rect: Rect, shape: Uint8Array): Point[][] {
  const { x, y, width, height } = rect;
  const around: Point[] = [];
  for (let row = y; row < y + height; row++) around.push([x - 1, row], [x + width, row]);
  for (let column = x; column < x + width; column++) around.push([column, y - 1], [column, y + height]);
  const regionOf = new Uint16Array(shape.length);
  const regions: Point[][] = [];
  for (const point of around.filter((each) => isOpen(map, each)).sort((a, b) => a[0] + a[1] - b[0] - b[1])) {
    if (regionOf[cellAt(map, point)] === 0) {
      const region = regions.push([]);
      flood(map, cellAt(map, point), (cell) => {
        if (shape[cell] || regionOf[cell] || map.cells[cell] === WALL) return false;
        regionOf[cell] = region;
        return true;
      });
    }
    regions[regionOf[cellAt(map, point)] - 1].push(point);
  }
  return regions;
}

/** Every region that touched the selection gets a door, and a lone one gets two. Markers inside move to a room. */
function fillSelection(map: GridMap, rect: Rect, random: Random): void {
  const shape = new Uint8Array(map.cells.length);
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    shape.fill(1, cellAt(map, [rect.x, y]), cellAt(map, [rect.x + rect.width, y]));
  }
  fillRect(map, rect, WALL);
  const [maze] = carveShape(map, shape, random);
  const facesRoom = (point: Point): boolean => nearestRoom(maze, point).some((at, axis) => at === point[axis]);
  const regions = contactsOf(map, rect, shape);
  for (const contacts of regions) {
    const best = contacts.some(facesRoom) ? contacts.filter(facesRoom) : contacts;
    for (const [x, y] of regions.length === 1 ? [best[0], best[best.length - 1]] : [best[0]]) {
      const door: Point = [clamp(x, rect.x, rect.x + rect.width - 1), clamp(y, rect.y, rect.y + rect.height - 1)];
      const room = nearestRoom(maze, door);
      const bend: Point = door[0] === x ? [x, room[1]] : [room[0], y];
      fillRect(map, rectBetween(door, bend), FLOOR);
      fillRect(map, rectBetween(bend, room), FLOOR);
    }
  }
  const placed = (marker: Point): Point => (rectContains(rect, marker) ? nearestRoom(maze, marker) : marker);
  map.start &&= placed(map.start);
  const spare = samePoint(map.start, maze.last) ? maze.first : maze.last;
  const goals = map.goals.map((goal) =>
    rectContains(rect, goal) && samePoint(placed(goal), map.start) ? spare : placed(goal),
  );
  map.goals = [...new Map(goals.map((goal) => [cellAt(map, goal), goal])).values()];
}

/** A copy of the map with a maze in the selection or, with none, in each painted shape. Throws if none has room. */
export function fillWithMaze(source: GridMap, selection: Rect | null, seed: string): GridMap {
  const map = { ...source, cells: source.cells.slice() };
  const random = new Random(seed);
  if (selection) fillSelection(map, selection, random);
  else fillPainted(map, random);
  const stays = ({ at }: Tile): boolean => !(selection && rectContains(selection, at)) && isOpen(map, at);
  setTiles(map, source.tiles?.filter(stays) ?? []);
  return map;
}
