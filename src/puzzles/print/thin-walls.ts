import { flood } from '../../generate/fill/flood.ts';
import { cellAt, contains, FLOOR, type GridMap, type Point, WALL } from '../../grid/map.ts';
import { STRAIGHT_OFFSETS } from '../../grid/moves.ts';
import { isPlain } from '../../grid/rules.ts';
import { type Figure, routeLine } from './figure.ts';
import { label } from './svg-text.ts';

const { R, D, L, U } = STRAIGHT_OFFSETS;
/** Where the top left room may lie. */
const FIRST_ROOMS: readonly Point[] = [
  [1, 1],
  [0, 1],
  [1, 0],
  [0, 0],
];

function isShut({ width, height, cells }: GridMap, x: number, y: number): boolean {
  return x < 0 || y < 0 || x >= width || y >= height || cells[y * width + x] === WALL;
}

function moved([x, y]: Point, [across, down]: Point, times = 1): Point {
  return [x + across * times, y + down * times];
}

/**
 * By cell, 1 for a room of a maze: open cells on every other row and column, with a post at each corner. Null unless all that the
 * start can reach is such rooms and the passages between them, since thin walls would then tell a lie.
 */
function roomsOf(map: GridMap): Uint8Array | null {
  const { width, height, cells, rules, start } = map;
  if (!start || !isPlain(map) || (rules.moves !== '4' && rules.moves !== '8')) return null;
  const [seen, reached] = [new Uint8Array(cells.length), [] as number[]];
  flood(map, cellAt(map, start), (cell) => {
    if (cells[cell] === WALL || seen[cell]) return false;
    seen[cell] = 1;
    reached.push(cell);
    return true;
  });
  if (reached.some((cell) => cells[cell] !== FLOOR)) return null;
  for (const [left, top] of FIRST_ROOMS) {
    const rooms = new Uint8Array(cells.length);
    for (let y = top; y < height; y += 2) {
      for (let x = left; x < width; x += 2) {
        const hasPosts =
          isShut(map, x - 1, y - 1) &&
          isShut(map, x + 1, y - 1) &&
          isShut(map, x - 1, y + 1) &&
          isShut(map, x + 1, y + 1);
        if (hasPosts && !isShut(map, x, y)) rooms[y * width + x] = 1;
      }
    }
    const isPassage = (cell: number): boolean => {
      const x = cell % width;
      const y = (cell - x) / width;
      const inRow = y % 2 === top;
      if (inRow === (x % 2 === left)) return false;
      const [place, length, step] = inRow ? [x, width, 1] : [y, height, width];
      return length > 1 && (place === 0 || rooms[cell - step] > 0) && (place === length - 1 || rooms[cell + step] > 0);
    };
    if (reached.every((cell) => rooms[cell] || isPassage(cell))) return rooms;
  }
  return null;
}

/** A maze with lines for walls, open where the start and goals stand at its edge. Null for a map that is no maze. */
export function thinWalls(map: GridMap, route: readonly number[] | null): Figure | null {
  const rooms = roomsOf(map);
  if (!rooms) return null;
  const isRoom = (point: Point): boolean => contains(map, point) && rooms[cellAt(map, point)] > 0;
  const gaps = new Set<number>();
  // A gap may lie just off the map.
  const gapAt = (x: number, y: number): number => y * (map.width + 2) + x;
  const marks = [map.start as Point, ...map.goals].map((marker, index) => {
    const way = (index === 0 ? [U, L, R, D] : [D, R, L, U]).find((side) => !isRoom(moved(marker, side, 2)));
    const letter = label(index === 0 ? 'S' : 'G', marker[0], marker[1], 1.15, 'text-anchor="middle" font-weight="700"');
    if (!way || !isRoom(marker)) return letter;
    gaps.add(gapAt(...moved(marker, way)));
    const [tail, tip] = index === 0 ? [2.5, 1.1] : [1.1, 2.5];
    const neck = moved(marker, way, tip + Math.sign(tail - tip) * 0.5);
    const [a, b] = [0.45, -0.45].map((side) => moved(neck, [way[1], way[0]], side));
    const head = moved(marker, way, tip);
    return `${letter}<path d="M${moved(marker, way, tail)}L${head}M${a}L${head}L${b}" fill="none" stroke="#000" stroke-width=".16"/>`;
  });

  const { width } = map;
  const isWall = (x: number, y: number): boolean => isShut(map, x, y) && !gaps.has(gapAt(x, y));
  let walls = '';
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let cell = 0; cell < rooms.length; cell++) {
    if (!rooms[cell]) continue;
    const x = cell % width;
    const y = (cell - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
    if (isWall(x + 1, y)) walls += `M${x + 1} ${y - 1}v2`;
    if (isWall(x, y + 1)) walls += `M${x - 1} ${y + 1}h2`;
    // A room to the left, or above, has drawn the wall that they share.
    if (isWall(x - 1, y) && !(x >= 2 && rooms[cell - 2])) walls += `M${x - 1} ${y - 1}v2`;
    if (isWall(x, y - 1) && !(y >= 2 && rooms[cell - 2 * width])) walls += `M${x - 1} ${y - 1}h2`;
  }
  const lines = `<path class="walls" d="${walls}" fill="none" stroke="#000" stroke-width=".22"/>`;
  return {
    box: [left - 2.7, top - 2.7, right - left + 5.4, bottom - top + 5.4],
    svg: (route ? routeLine(map, route, 0, 'stroke-width=".55" opacity=".7"') : '') + lines + marks.join(''),
  };
}
