import { cellAt, contains, FLOOR, type Point, type Rect, type TileFace, WALL } from '../grid/map.ts';
import { clipRect, rectAt, rectContains } from '../grid/rect.ts';
import { ruleMessage } from '../grid/rule-messages.ts';
import { sameFace, tilesByCell } from '../grid/tiles.ts';
import { MAX_TILES, tileLimitFault } from '../grid/validate.ts';
import type { Edit } from './edit.ts';
import type { ToolSettings } from './gesture.ts';

/** Leaves plain floor, with no tiles. */
export function erase(edit: Edit, rects: readonly Rect[]): void {
  edit.paint(rects, FLOOR);
  if (!edit.state.map.tiles) return;
  const byRow = Array.from({ length: edit.state.map.height }, (): Rect[] => []);
  for (const rect of rects) {
    const end = Math.min(byRow.length, rect.y + rect.height);
    for (let y = Math.max(0, rect.y); y < end; y++) byRow[y].push(rect);
  }
  edit.removeTiles((at) => byRow[at[1]].some((rect) => rectContains(rect, at)));
}

/** Puts a tile on each cell, which keeps its weight; a wall becomes floor. Past a limit, it refuses and lays none. */
export function layTiles(edit: Edit, points: Iterable<Point>, face: TileFace): void {
  const { map } = edit.state;
  const tiles = tilesByCell(map);
  const laid: Point[] = [];
  for (const at of points) {
    const old = tiles.get(cellAt(map, at));
    if (!contains(map, at) || (old && sameFace(old, face))) continue;
    tiles.set(cellAt(map, at), { at, ...face });
    laid.push(at);
    if (tiles.size > MAX_TILES) break;
  }
  if (laid.length === 0) return;
  const list = [...tiles.values()];
  const fault = list.length > MAX_TILES ? ruleMessage('noRoomForTiles', MAX_TILES) : tileLimitFault(list);
  if (fault) {
    edit.refuse(fault);
    return;
  }
  const walls = laid.filter((at) => map.cells[cellAt(map, at)] === WALL);
  edit.paint(walls.map(rectAt), FLOOR);
  edit.setTiles(list);
}

function* pointsUnder(edit: Edit, rects: readonly Rect[]): Generator<Point> {
  for (const rect of rects) {
    const { x, y, width, height } = clipRect(rect, edit.state.map) ?? { ...rect, height: 0 };
    for (let row = y; row < y + height; row++) for (let column = x; column < x + width; column++) yield [column, row];
  }
}

/** Lays what the tool in hand lays: nothing but floor when erasing, else its tile, else its wall or weight. */
export function ink(edit: Edit, rects: readonly Rect[], settings: ToolSettings): void {
  if (settings.erase) erase(edit, rects);
  else if (settings.tile) layTiles(edit, pointsUnder(edit, rects), settings.tile);
  else edit.paint(rects, settings.value);
}
