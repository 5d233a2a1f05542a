import type { Message } from '../base/message.ts';
import { assertSize, type GridMap, type Point, pointOf, type Rect, type Rules } from '../grid/map.ts';
import { clipRect, rectAt, wholeOf } from '../grid/rect.ts';
import { sameRules } from '../grid/rules.ts';
import { changedTiles, cropBlock, withBlock } from './block.ts';
import { sameCells, sameSize } from './cell-grid.ts';
import { Edit } from './edit.ts';
import { History } from './history.ts';
import { erase } from './ink.ts';
import { markersOf, relocateBlocked, sameMarkers, startAndGoals, unblockMarkers } from './markers.ts';
import type { Patch } from './patch.ts';
import {
  altersMap,
  type Change,
  changeBetween,
  type MapState,
  type MapStateSnapshot,
  restore,
  type Selection,
  snapshotOf,
} from './state.ts';

/** Room for four changes to the whole of the largest map, or for thousands of strokes. */
const HISTORY_BYTES = 136 * 2 ** 20;
/** Estimates of the plain objects that an entry keeps alive. */
const BYTES_PER_ENTRY = 512;
const BYTES_PER_GOAL = 8;
const BYTES_PER_TILE = 32;

interface Entry {
  readonly before: MapStateSnapshot;
  readonly after: MapStateSnapshot;
  readonly patch: Patch;
  readonly bytes: number;
}

function bytesHeld(before: MapStateSnapshot, after: MapStateSnapshot, patch: Patch): number {
  const maps = before.map === after.map ? 0 : Math.max(before.map.cells.byteLength, after.map.cells.byteLength);
  const floating = before.selection?.floating ?? after.selection?.floating;
  const lifted = floating ? floating.block.cells.byteLength + floating.under.cells.byteLength : 0;
  const tiles = before.tiles === after.tiles ? 0 : Math.max(before.tiles?.length ?? 0, after.tiles?.length ?? 0);
  return BYTES_PER_ENTRY + BYTES_PER_GOAL * after.goals.length + BYTES_PER_TILE * tiles + patch.bytes + maps + lifted;
}

/**
 * A map with undo and redo. The start and goals always stand on open cells. Each method that changes the map makes one
 * history entry, or none if nothing changed, and first cancels any gesture under way.
 */
export class Editor<Extra> {
  /** Hears why an edit was refused, such as the limit on tiles. */
  onRefusal: (reason: Message) => void = () => {};
  private readonly state: MapState;
  private readonly history: History<Entry>;
  private readonly onChange: (change: Change) => void;

  private lastEdit: Edit | null = null;
  private lastVersion = 0;

  /** The editor takes `map` over and changes it in place. */
  constructor(map: GridMap, extra: Extra, onChange: (change: Change) => void, historyBytes: number = HISTORY_BYTES) {
    unblockMarkers(map);
    this.state = { map, selection: null, cellsVersion: this.lastVersion, extra };
    this.history = new History(historyBytes);
    this.onChange = onChange;
  }

  get map(): GridMap {
    return this.state.map;
  }

  /** The caller's own value, such as a name. Undoing a `replace` brings back the one that went with the old map. */
  get extra(): Extra {
    return this.state.extra as Extra;
  }

  /** New after any change of cells, tiles or size, and the old number again after undo, redo or cancel. */
  get cellsVersion(): number {
    return this.state.cellsVersion;
  }

  /** The part of the selection that is on the map. */
  get selection(): Rect | null {
    return this.state.selection && clipRect(this.state.selection.rect, this.map);
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** Opens the edit that a gesture works in. */
  begin(): Edit {
    this.lastEdit?.cancel();
    this.lastEdit = new Edit(this.state, {
      newVersion: () => ++this.lastVersion,
      announce: this.onChange,
      refuse: this.onRefusal,
      record: (before, patch) => this.record(before, patch),
    });
    return this.lastEdit;
  }

  /** Makes one whole edit. */
  apply(work: (edit: Edit) => void): void {
    const edit = this.begin();
    work(edit);
    edit.commit();
  }

  /** During a gesture that has changed the map, takes back only that gesture. */
  undo(): void {
    const interrupted = this.lastEdit?.unfinished;
    this.lastEdit?.cancel();
    if (interrupted) return;
    const entry = this.history.back();
    if (entry) this.applyEntry(entry, entry.before);
  }

  redo(): void {
    this.lastEdit?.cancel();
    const entry = this.history.forward();
    if (entry) this.applyEntry(entry, entry.after);
  }

  /** Takes over another map. */
  replace(map: GridMap, extra: Extra): void {
    const edit = this.begin();
    const old = this.map;
    unblockMarkers(map);
    const same =
      extra === this.extra &&
      sameMarkers(map, old) &&
      sameRules(map.rules, old.rules) &&
      sameCells(map, old) &&
      !changedTiles(old.tiles, map.tiles);
    // A map handed back with another `extra` needs an object of its own to count as an entry.
    if (!same) edit.replaceMap(map === old ? { ...map } : map);
    this.state.extra = extra;
    edit.commit();
  }

  /** Keeps the content, shifted by `offset`. New cells are floor, and markers left outside move to the nearest open cell. */
  resize(width: number, height: number, [right, down]: Point = [0, 0]): void {
    assertSize(width, height);
    this.lastEdit?.cancel();
    const { map } = this;
    if (sameSize(map, { width, height }) && right === 0 && down === 0) return;
    const block = cropBlock(map, { x: -right, y: -down, width, height });
    const [start, ...goals] = markersOf(map).map(
      (marker): Point | null => marker && [marker[0] + right, marker[1] + down],
    );
    // On a map of one cell the goal had no choice but to share the start's.
    const separated = map.cells.length === 1 ? relocateBlocked(block, goals, [start]) : goals;
    this.replace({ ...withBlock(map, block), ...startAndGoals([start, ...separated]) }, this.extra);
  }

  /** Makes every cell floor, with no tiles. The markers stay. */
  clear(): void {
    this.apply((edit) => erase(edit, [wholeOf(this.map)]));
  }

  setRules(rules: Rules): void {
    this.apply(({ state }) => {
      state.map.rules = rules;
    });
  }

  /** `cells` are indices into the map's. A wall skips the markers. */
  setCells(cells: readonly number[], value: number): void {
    const points = cells.map((cell) => pointOf(this.map, cell));
    this.apply((edit) => edit.paint(points.map(rectAt), value));
  }

  private record(before: MapStateSnapshot, patch: Patch): void {
    const change = changeBetween(before, snapshotOf(this.state), patch.empty ? null : wholeOf(this.map));
    if (!altersMap(change)) return;
    if (this.state.selection === before.selection && (change.cells || change.markers))
      this.state.selection = this.anchored();
    const after = snapshotOf(this.state);
    this.history.add({ before, after, patch, bytes: bytesHeld(before, after, patch) });
  }

  /** The selection, no longer floating: what it remembers beneath it goes stale when anything else changes the map. */
  private anchored(): Selection | null {
    const rect = this.selection;
    return rect && this.state.selection?.floating ? { rect, floating: null } : this.state.selection;
  }

  private applyEntry(entry: Entry, to: MapStateSnapshot): void {
    const from = snapshotOf(this.state);
    const movedSelection = entry.before.selection !== entry.after.selection || from.map !== to.map;
    restore(this.state, movedSelection ? to : { ...to, selection: this.anchored() });
    this.onChange(changeBetween(from, to, entry.patch.swap()));
  }
}
