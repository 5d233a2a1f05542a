import { createMap, type GridMap, type Point, type Rect, samePoint, type Tile, WALL } from '../../grid/map.ts';
import { setTiles } from '../../grid/tiles.ts';
import type { GeneratorInput } from '../input.ts';
import type { Random } from '../random.ts';
import { RoomLayout } from './layout.ts';
import { type DungeonPlan, planDungeon } from './plan.ts';

const KEY_LABELS = 'abc';
const PORTAL_LABELS = 'pqr';
/** The chance of a passage between neighbours that the tree does not join. */
const LOOP_CHANCE = 0.15;

const middleOf = ({ x, y, width, height }: Rect): Point => [x + ((width - 1) >> 1), y + ((height - 1) >> 1)];
const lastCornerOf = ({ x, y, width, height }: Rect): Point => [x + width - 1, y + height - 1];

/** Digs the tree's passages, and loops that stay within a zone and so pass no door. Returns the doors. */
function digPassages(layout: RoomLayout, { parents, zones }: DungeonPlan, random: Random): Tile[] {
  const { columns, rooms } = layout;
  const doors: Tile[] = [];
  for (let room = 0; room < rooms.length; room++) {
    for (const other of (room + 1) % columns > 0 ? [room + 1, room + columns] : [room + columns]) {
      if (other >= rooms.length) continue;
      const inTree = parents[room] === other || parents[other] === room;
      const inZone = zones[room] === zones[other];
      if (!inTree && !(inZone && random.chance(LOOP_CHANCE))) continue;
      const at = layout.join(room, other);
      if (!inZone) doors.push({ at, kind: 'door', label: KEY_LABELS[Math.min(zones[room], zones[other])] });
    }
  }
  return doors;
}

/**
 * Rooms about `scale` cells apart, with locked doors on the only way to the goal. Each key lies before its door, and a
 * pair of portals leads back from a key that lies far off.
 */
export function dungeon({ width, height, random }: GeneratorInput, { scale }: { scale: number }): GridMap {
  const map = createMap(width, height, WALL);
  const layout = new RoomLayout(map, scale, random);
  const { rooms } = layout;
  const plan = planDungeon(layout.columns, layout.rows, random);
  const tiles = digPassages(layout, plan, random);
  map.start = middleOf(rooms[0]);
  map.goals = [(plan.goalRoom === 0 ? lastCornerOf : middleOf)(rooms[plan.goalRoom])];

  const furthest = Math.max(...plan.locks.map((lock) => lock.keyDistance));
  for (const [zone, { before, keyRoom, keyDistance }] of plan.locks.entries()) {
    const key = (keyRoom === 0 ? lastCornerOf : middleOf)(rooms[keyRoom]);
    tiles.push({ at: key, kind: 'key', label: KEY_LABELS[zone] });
    const ends = [lastCornerOf(rooms[keyRoom]), lastCornerOf(rooms[before])];
    const isWorthIt = keyDistance >= 3 || (keyDistance > 0 && keyDistance === furthest);
    if (!isWorthIt || ends.some((end) => samePoint(end, key))) continue;
    for (const at of ends) tiles.push({ at, kind: 'portal', label: PORTAL_LABELS[zone] });
  }
  setTiles(map, tiles);
  return map;
}
