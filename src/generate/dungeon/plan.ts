import type { Random } from '../random.ts';

/** How often a tree grows on from its newest room. Higher makes longer ways and fewer branches. */
const NEWEST_ROOM_CHANCE = 0.6;
const ROOMS_PER_KEY = 6;
const MOST_KEYS = 3;

/** A locked passage on the way to the goal, and where its key lies. Rooms are numbered row by row. */
interface Lock {
  readonly before: number;
  readonly behind: number;
  readonly keyRoom: number;
  /** How many passages of the tree lead from the key back to the door. */
  readonly keyDistance: number;
}

/** Which rooms are joined, as a tree from room 0, and where it is locked. */
export interface DungeonPlan {
  readonly parents: Int32Array;
  /** For each room, how many locks lie between it and room 0. */
  readonly zones: Uint8Array;
  readonly goalRoom: number;
  readonly locks: readonly Lock[];
}

/** A random spanning tree. `order` lists every room after its parent. */
function growTree(columns: number, rows: number, random: Random): { parents: Int32Array; order: number[] } {
  const parents = new Int32Array(columns * rows).fill(-1);
  const order = [0];
  const growing = [0];
  while (growing.length > 0) {
    const index = random.chance(NEWEST_ROOM_CHANCE) ? growing.length - 1 : random.below(growing.length);
    const room = growing[index];
    const x = room % columns;
    const beside = [x > 0 ? room - 1 : -1, x + 1 < columns ? room + 1 : -1, room - columns, room + columns];
    const unjoined = beside.filter((other) => other > 0 && parents[other] === -1);
    if (unjoined.length === 0) {
      growing[index] = growing[growing.length - 1];
      growing.pop();
      continue;
    }
    const next = unjoined[random.below(unjoined.length)];
    parents[next] = room;
    order.push(next);
    growing.push(next);
  }
  return { parents, order };
}

/** The rooms from room 0 to the one furthest from it. */
function longestWay(parents: Int32Array, order: readonly number[]): number[] {
  const depths = new Int32Array(parents.length);
  let furthest = 0;
  for (const room of order.slice(1)) {
    depths[room] = depths[parents[room]] + 1;
    if (depths[room] > depths[furthest]) furthest = room;
  }
  const way: number[] = [];
  for (let room = furthest; room >= 0; room = parents[room]) way.push(room);
  return way.reverse();
}

/** The places along the way after which a lock stands, chosen so that the zones hold about as many rooms each. */
function lockPlaces(wayLength: number, junctions: Int32Array): number[] {
  const wanted = Math.min(MOST_KEYS, Math.max(1, Math.floor(junctions.length / ROOMS_PER_KEY)));
  const roomsAt = new Int32Array(wayLength);
  for (const place of junctions) roomsAt[place]++;
  const places: number[] = [];
  for (let place = 0, passed = 0; place < wayLength - 1 && places.length < wanted; place++) {
    passed += roomsAt[place];
    if (passed * (wanted + 1) >= junctions.length * (places.length + 1) || place === wayLength - 2) places.push(place);
  }
  return places;
}

/** Each key lies in the zone before its door, as far off the way as that zone allows. */
export function planDungeon(columns: number, rows: number, random: Random): DungeonPlan {
  const { parents, order } = growTree(columns, rows, random);
  const way = longestWay(parents, order);
  // For each room, the place along the way where its branch leaves, and how far along that branch it is.
  const junctions = new Int32Array(parents.length).fill(-1);
  const detours = new Int32Array(parents.length);
  for (const [place, room] of way.entries()) junctions[room] = place;
  for (const room of order) {
    if (junctions[room] >= 0) continue;
    junctions[room] = junctions[parents[room]];
    detours[room] = detours[parents[room]] + 1;
  }
  const places = lockPlaces(way.length, junctions);
  const zones = Uint8Array.from(junctions, (junction) => places.filter((place) => place < junction).length);
  const locks = places.map((place, zone): Lock => {
    let keyRoom = way[place];
    for (const room of order) if (zones[room] === zone && detours[room] > detours[keyRoom]) keyRoom = room;
    const keyDistance = detours[keyRoom] + place - junctions[keyRoom];
    return { before: way[place], behind: way[place + 1], keyRoom, keyDistance };
  });
  return { parents, zones, goalRoom: way[way.length - 1], locks };
}
