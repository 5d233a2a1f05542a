import { createMap, type Direction, type GridMap, type Point, type Tile, WALL } from '../../grid/map.ts';
import { setTiles } from '../../grid/tiles.ts';

const ARROWS: Readonly<Record<string, Direction>> = { '>': 'R', v: 'D', '<': 'L', '^': 'U' };

/**
 * A level's map from its drawing: `#` hedge, `.` floor, a digit its weight, `S`, `G`, `>v<^` arrows, `a`–`c` keys,
 * `A`–`C` doors, and `p`, `q` portals. An `x` is floor that a Build level's solution paints.
 */
export function drawLevel(drawing: string): { map: GridMap; solution: number[] } {
  const rows = drawing.trim().split(/\s+/);
  const map = createMap(rows[0].length, rows.length);
  const [tiles, solution]: [Tile[], number[]] = [[], []];
  for (const [cell, symbol] of [...rows.join('')].entries()) {
    const at: Point = [cell % map.width, Math.floor(cell / map.width)];
    if (symbol === '#') map.cells[cell] = WALL;
    else if (/\d/.test(symbol)) map.cells[cell] = Number(symbol);
    else if (symbol === 'S') map.start = at;
    else if (symbol === 'G') map.goals = [...map.goals, at];
    else if (symbol === 'x') solution.push(cell);
    else if (symbol in ARROWS) tiles.push({ at, kind: 'arrow', to: ARROWS[symbol] });
    else if (/[pq]/.test(symbol)) tiles.push({ at, kind: 'portal', label: symbol });
    else if (/[a-c]/i.test(symbol))
      tiles.push({ at, kind: symbol < 'a' ? 'door' : 'key', label: symbol.toLowerCase() });
  }
  setTiles(map, tiles);
  return { map, solution };
}
