import type { GridMap, Point, Rect } from '../grid/map.ts';
import { unionRect, wholeOf } from '../grid/rect.ts';
import { sameRules } from '../grid/rules.ts';
import { setTiles } from '../grid/tiles.ts';
import { type Block, changedTiles } from './block.ts';
import { type Markers, sameMarkers } from './markers.ts';

/** Cells on their way to somewhere else. */
export interface SelectionContent {
  readonly block: Block;
  /** The markers that travel with them, measured from their top left; null for those that stay behind. */
  readonly carried: Markers;
}

/** Content that has been lifted or pasted. It is drawn on the map, but can move on without harming what it covers. */
interface Floating extends SelectionContent {
  readonly under: Block;
}

export interface Selection {
  /** At least partly on the map, and wholly unless it floats. */
  readonly rect: Rect;
  readonly floating: Floating | null;
  /** The top left before a quarter turn, which the next goes back to even if the map's edge pushed this one aside. */
  readonly beforeTurn?: Point;
}

/** What is being edited. */
export interface MapState {
  map: GridMap;
  selection: Selection | null;
  cellsVersion: number;
  /** The editor's `extra`, which undo brings back with the map. */
  extra: unknown;
}

/** All of a state at one time, but for the content of its cells. */
export type MapStateSnapshot = Readonly<MapState & Pick<GridMap, 'start' | 'goals' | 'rules' | 'tiles'>>;

export interface Change {
  /** Holds every cell whose value or tile changed; null if none did. */
  readonly cells: Rect | null;
  /** Whether the map is another object, perhaps of another size. */
  readonly replaced: boolean;
  readonly markers: boolean;
  readonly rules: boolean;
}

export function snapshotOf({ map, selection, cellsVersion, extra }: MapState): MapStateSnapshot {
  const { start, goals, rules, tiles } = map;
  return { map, selection, cellsVersion, extra, start, goals, rules, tiles };
}

export function restore(state: MapState, snapshot: MapStateSnapshot): void {
  const { map, selection, cellsVersion, extra, start, goals, rules, tiles } = snapshot;
  Object.assign(map, { start, goals, rules });
  if (map.tiles !== tiles) setTiles(map, tiles);
  Object.assign(state, { map, selection, cellsVersion, extra });
}

export function changeBetween(before: MapStateSnapshot, after: MapStateSnapshot, cells: Rect | null): Change {
  const replaced = before.map !== after.map;
  return {
    cells: replaced ? wholeOf(after.map) : unionRect(cells, changedTiles(before.tiles, after.tiles)),
    replaced,
    markers: !sameMarkers(before, after),
    rules: !sameRules(before.rules, after.rules),
  };
}

export function altersMap({ cells, markers, rules }: Change): boolean {
  return cells !== null || markers || rules;
}
