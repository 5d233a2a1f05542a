import { flood } from '../../generate/fill/flood.ts';
import { cellAt, contains, FLOOR, type GridMap, type Point, pointOf, WALL } from '../../grid/map.ts';
import { isOpen, STRAIGHT_OFFSETS } from '../../grid/moves.ts';
import { isPlain } from '../../grid/rules.ts';
import { type Figure, routeLine } from './figure.ts';
import { label } from './svg-text.ts';

const { R, D, L, U } = STRAIGHT_OFFSETS;
const CORNERS: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

function moved([x, y]: Point, [across, down]: Point, times = 1): Point {
  return [x + across * times, y + down * times];
}

/**
 * The rooms of a maze: open cells on every other row and column, with a post at each corner. Null unless all that the
 * start can reach is such rooms and the passages between them, since thin walls would then tell a lie.
 */
function roomsOf(map: GridMap): Set<number> | null {
  const { cells, rules, start } = map;
  if (!start || !isPlain(map) || (rules.moves !== '4' && rules.moves !== '8')) return null;
  const reached = new Set<number>();
  flood(map, cellAt(map, start), (cell) => cells[cell] !== WALL && reached.size < reached.add(cell).size);
  if ([...reached].some((cell) => cells[cell] !== FLOOR)) return null;
  for (const [left, top] of CORNERS.map(([x, y]) => [Number(x < 0), Number(y < 0)])) {
    const rooms = new Set<number>();
    for (let y = top; y < map.height; y += 2) {
      for (let x = left; x < map.width; x += 2) {
        const hasPosts = CORNERS.every((corner) => !isOpen(map, moved([x, y], corner)));
        if (hasPosts && isOpen(map, [x, y])) rooms.add(cellAt(map, [x, y]));
      }
    }
    const isPassage = (point: Point): boolean => {
      const [inColumn, inRow] = [point[0] % 2 === left, point[1] % 2 === top];
      const ends = (inRow ? [L, R] : [U, D]).map((way) => moved(point, way)).filter((end) => contains(map, end));
      return inColumn !== inRow && ends.length > 0 && ends.every((end) => rooms.has(cellAt(map, end)));
    };
    if ([...reached].every((cell) => rooms.has(cell) || isPassage(pointOf(map, cell)))) return rooms;
  }
  return null;
}

/** A maze with lines for walls, open where the start and goals stand at its edge. Null for a map that is no maze. */
export function thinWalls(map: GridMap, route: readonly number[] | null): Figure | null {
  const rooms = roomsOf(map);
  if (!rooms) return null;
  const isRoom = (point: Point): boolean => contains(map, point) && rooms.has(cellAt(map, point));
  const gaps = new Set<string>();
  const marks = [map.start as Point, ...map.goals].map((marker, index) => {
    const way = (index === 0 ? [U, L, R, D] : [D, R, L, U]).find((side) => !isRoom(moved(marker, side, 2)));
    const letter = label(index === 0 ? 'S' : 'G', marker[0], marker[1], 1.15, 'text-anchor="middle" font-weight="700"');
    if (!way || !isRoom(marker)) return letter;
    gaps.add(String(moved(marker, way)));
    const [tail, tip] = index === 0 ? [2.5, 1.1] : [1.1, 2.5];
    const neck = moved(marker, way, tip + Math.sign(tail - tip) * 0.5);
    const [a, b] = [0.45, -0.45].map((side) => moved(neck, [way[1], way[0]], side));
    const head = moved(marker, way, tip);
    return `${letter}<path d="M${moved(marker, way, tail)}L${head}M${a}L${head}L${b}" fill="none" stroke="#000" stroke-width=".16"/>`;
  });

  const walls = new Set<string>();
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const cell of rooms) {
    const room = pointOf(map, cell);
    [left, right] = [Math.min(left, room[0]), Math.max(right, room[0])];
    [top, bottom] = [Math.min(top, room[1]), Math.max(bottom, room[1])];
    for (const way of [R, D, L, U]) {
      const [x, y] = moved(room, way);
      if (!isOpen(map, [x, y]) && !gaps.has(String([x, y])))
        walls.add(way[0] ? `M${x} ${y - 1}v2` : `M${x - 1} ${y}h2`);
    }
  }
  const lines = `<path class="walls" d="${[...walls].join('')}" fill="none" stroke="#000" stroke-width=".22"/>`;
  return {
    box: [left - 2.7, top - 2.7, right - left + 5.4, bottom - top + 5.4],
    svg: (route ? routeLine(map, route, 0, 'stroke-width=".55" opacity=".7"') : '') + lines + marks.join(''),
  };
}
