import type { Message } from '../base/message.ts';
import { cellAt, type GridMap, type Point, type Rect, type Tile, WALL } from '../grid/map.ts';
import { clipRect, fillSpan, rectContains, unionRect } from '../grid/rect.ts';
import { setTiles } from '../grid/tiles.ts';
import { type Block, changedTiles, tilesIn } from './block.ts';
import { stamp } from './cell-grid.ts';
import { type Markers, markersOf, startAndGoals } from './markers.ts';
import { Patch } from './patch.ts';
import {
  altersMap,
  type Change,
  changeBetween,
  type MapState,
  type MapStateSnapshot,
  restore,
  snapshotOf,
} from './state.ts';

interface EditOwner {
  newVersion(): number;
  announce(change: Change): void;
  refuse(reason: Message): void;
  /** Called once, when the edit is committed. */
  record(before: MapStateSnapshot, patch: Patch): void;
}

/**
 * One history entry in the making. It writes straight to the state and remembers the way back, so tools hold no undo
 * code. Change cells and tiles only through its methods; markers, rules and the selection may be assigned on `state`.
 */
export class Edit {
  readonly state: MapState;
  readonly patch: Patch;
  private open = true;
  private readonly owner: EditOwner;
  private readonly before: MapStateSnapshot;
  private announced: MapStateSnapshot;
  /** The cells written since the last announcement, and since the edit began or was rewound. */
  private unannounced: Rect | null = null;
  private written: Rect | null = null;

  constructor(state: MapState, owner: EditOwner) {
    this.state = state;
    this.owner = owner;
    this.patch = new Patch(state.map);
    this.before = snapshotOf(state);
    this.announced = this.before;
  }

  /** Whether it has changed the map, and is neither committed nor cancelled. */
  get unfinished(): boolean {
    return this.open && altersMap(changeBetween(this.before, snapshotOf(this.state), this.written));
  }

  /** Runs `work` and announces what it changed. Like `commit` and `cancel`, it does nothing once the edit is over. */
  preview(work: () => void): void {
    if (!this.open) return;
    work();
    this.announce(false);
  }

  commit(): void {
    if (!this.open) return;
    this.open = false;
    this.patch.dropUnchanged();
    const { state, before } = this;
    if (state.map === before.map && !changedTiles(before.tiles, state.map.tiles)) {
      if (state.map.tiles !== before.tiles) setTiles(state.map, before.tiles);
      if (this.patch.empty) state.cellsVersion = before.cellsVersion;
    }
    this.owner.record(this.before, this.patch);
    // Even with nothing new to draw, there may now be something to undo.
    this.announce(this.announced !== this.before);
  }

  cancel(): void {
    if (!this.open) return;
    this.open = false;
    this.rewind();
    this.announce(false);
  }

  /** Back to how the edit began. */
  rewind(): void {
    this.patch.revert();
    restore(this.state, this.before);
    this.unannounced = unionRect(this.unannounced, this.written);
    this.written = null;
  }

  /** Notes that cells in `rect` are written, for work that saves them to `patch` itself. */
  noteWritten(rect: Rect): void {
    this.unannounced = unionRect(this.unannounced, rect);
    this.written = unionRect(this.written, rect);
    this.state.cellsVersion = this.owner.newVersion();
  }

  /** Sets the cells under the rectangles. A wall skips the markers and removes tiles; a weight leaves them. */
  paint(rects: Iterable<Rect>, value: number): void {
    const { map } = this.state;
    this.keepingOpen(value === WALL ? markersOf(map) : [], () => {
      let written: Rect | null = null;
      for (const rect of rects) {
        const clipped = clipRect(rect, map);
        if (clipped && this.fill(clipped, value)) written = unionRect(written, clipped);
      }
      if (written) this.noteWritten(written);
    });
    if (value === WALL) this.removeWalledTiles();
  }

  /** Copies a block onto the map, in place of the cells and tiles there. Its walls skip the markers in `keptOpen`. */
  stamp(block: Block, [x, y]: Point, keptOpen: Markers): void {
    const { map } = this.state;
    const clipped = clipRect({ x, y, width: block.width, height: block.height }, map);
    if (!clipped) return;
    this.patch.save(clipped);
    this.keepingOpen(keptOpen, () => stamp(map, block, [x, y]));
    this.noteWritten(clipped);
    const arriving = tilesIn(block, { x: -x, y: -y, width: map.width, height: map.height });
    this.removeTiles((at) => rectContains(clipped, at));
    if (arriving.length > 0) this.setTiles([...(map.tiles ?? []), ...arriving]);
  }

  /** The tiles must stand on open cells, and be within the limits. */
  setTiles(tiles: readonly Tile[] | undefined): void {
    setTiles(this.state.map, tiles);
    this.state.cellsVersion = this.owner.newVersion();
  }

  removeTiles(isRemoved: (at: Point) => boolean): void {
    const { tiles } = this.state.map;
    if (!tiles) return;
    const kept = tiles.filter(({ at }) => !isRemoved(at));
    if (kept.length < tiles.length) this.setTiles(kept);
  }

  removeWalledTiles(): void {
    const { map } = this.state;
    this.removeTiles((at) => map.cells[cellAt(map, at)] === WALL);
  }

  /** Tells the user why a part of the work was left undone. */
  refuse(reason: Message): void {
    this.owner.refuse(reason);
  }

  /** Runs `write`, then gives any of these markers that it walled in their ground back. */
  keepingOpen(markers: Markers, write: () => void): void {
    const { map } = this.state;
    const cells = markers.filter((marker) => marker !== null).map((marker) => cellAt(map, marker));
    const ground = cells.map((cell) => map.cells[cell]);
    write();
    for (let i = 0; i < cells.length; i++) if (map.cells[cells[i]] === WALL) map.cells[cells[i]] = ground[i];
  }

  setMarkers(markers: Markers): void {
    Object.assign(this.state.map, startAndGoals(markers));
  }

  /** Puts another map in this one's place. No cells may be written in the same edit. */
  replaceMap(map: GridMap): void {
    Object.assign(this.state, { map, selection: null, cellsVersion: this.owner.newVersion() });
  }

  /** Returns whether any cell changed. */
  private fill(rect: Rect, value: number): boolean {
    const { cells, width: stride } = this.state.map;
    let changed = false;
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      const end = y * stride + rect.x + rect.width;
      let cell = end - rect.width;
      while (cell < end && cells[cell] === value) cell++;
      if (cell === end) continue;
      this.patch.saveSpan(y, rect.x, rect.x + rect.width - 1);
      fillSpan(cells, value, cell, end);
      changed = true;
    }
    return changed;
  }

  private announce(always: boolean): void {
    const now = snapshotOf(this.state);
    const change = changeBetween(this.announced, now, this.unannounced);
    if (!always && !altersMap(change) && now.selection === this.announced.selection) return;
    this.announced = now;
    this.unannounced = null;
    this.owner.announce(change);
  }
}
