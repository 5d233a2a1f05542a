import { type GridMap, WALL } from '../grid/map.ts';
import type { TimedRoute } from '../playback/timed-route.ts';
import type { Picture } from './picture.ts';

/** What happens along a walk. */
interface WalkFacts {
  /** The place at which it first enters each cell that holds a key, a door or a wall. */
  readonly firstAt: ReadonlyMap<number, number>;
  readonly doublesBack: boolean;
  readonly tiles: GridMap['tiles'];
}

/** A walk that first comes back on itself later than this is drawn as if it never did. */
const LONGEST_EXAMINED = 100_000;
const known = new WeakMap<TimedRoute, WalkFacts>();

function doublesBack(walk: TimedRoute): boolean {
  const seen = new Set<number>();
  for (let place = 0; place <= Math.min(walk.steps, LONGEST_EXAMINED); place++)
    if (seen.add(walk.cellAt(place)).size <= place) return true;
  return false;
}

export function factsOf(walk: TimedRoute, { state: { map }, tiles }: Picture): WalkFacts {
  const before = known.get(walk);
  if (before && before.tiles === map.tiles) return before;
  const firstAt = new Map<number, number>();
  for (let place = walk.steps; place >= 0 && (tiles.size > 0 || map.rules.breaks); place--) {
    const cell = walk.cellAt(place);
    const kind = tiles.get(cell)?.kind;
    if (kind === 'key' || kind === 'door' || map.cells[cell] === WALL) firstAt.set(cell, place);
  }
  const facts = { firstAt, doublesBack: doublesBack(walk), tiles: map.tiles };
  known.set(walk, facts);
  return facts;
}
