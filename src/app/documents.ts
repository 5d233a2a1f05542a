import { batch } from '@preact/signals-core';
import type { MapDocument } from '../grid/document.ts';

import type { Playground } from './playground.ts';
import { optionsOf } from './searches.ts';
import { newSlot, type Origin, type Slot } from './slot.ts';

/** Enough of a map to tell what about it has changed. */
interface Stock {
  readonly slot: Slot;
  readonly cells: number;
  readonly markers: string;
  readonly rules: string;
  readonly size: string;
}

/** Ties the map on show to its slot in storage: tells edits from mere viewing, and has both saved. */
export class Documents {
  private readonly playground: Playground;
  /** What the map was when it last came to rest. */
  private settled: Stock | null = null;
  private showing = false;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  get current(): MapDocument {
    const { drawing, searches } = this.playground;
    const { slot, recipe } = drawing.origin;
    const settings = {
      panes: searches.panes.peek(),
      selected: searches.selected.peek(),
      speed: searches.speed.peek(),
      position: searches.race.cursor,
    };
    return { name: slot.name, map: drawing.map, recipe, untouched: drawing.untouched, ...settings };
  }

  /** Whether the map is just as it was when it last came to rest. */
  get unchanged(): boolean {
    const { settled } = this;
    return Object.entries(this.stock()).every(([part, value]) => settled?.[part as keyof Stock] === value);
  }

  /** Puts a document on show. The one before stays in storage, and undo returns to it. */
  show(document: MapDocument, slot: Slot = newSlot(document.name)): void {
    const { drawing, searches, camera, notices, ready, shelf } = this.playground;
    // Panes that this version cannot run are refused before anything changes.
    document.panes.forEach(optionsOf);
    const left = drawing.origin.slot;
    slot.settings = { panes: document.panes, speed: document.speed };
    batch(() => {
      notices.dismiss(({ lasting }) => !lasting);
      this.replace(document, { slot, recipe: document.recipe, pristineVersion: null });
      searches.selected.value = Math.min(document.selected, document.panes.length - 1);
      searches.race.seek(document.position);
      camera.fit();
      drawing.askForMarkers();
      ready.value = true;
    });
    if (left.listed && !slot.listed) shelf?.accountForLeftMap();
    // Old drafts are only clutter; a store that is failing is reported by the save itself.
    shelf?.dropOldDrafts().catch(() => {});
  }

  /** Puts a generated map on show. It takes the place of another generated map, but never of handiwork. */
  showGenerated(document: Pick<MapDocument, 'map' | 'recipe' | 'untouched'>): void {
    const { drawing, shelf } = this.playground;
    const left = drawing.origin.slot;
    const slot = left.disposable ? left : { ...newSlot(''), listed: true, disposable: true };
    batch(() => {
      this.replace(document, { slot, recipe: document.recipe, pristineVersion: null });
      this.noteEdit();
    });
    if (left.listed && left !== slot) shelf?.accountForLeftMap();
  }

  rename(name: string): void {
    const { slot } = this.playground.drawing.origin;
    if (name === slot.name) return;
    Object.assign(slot, { name, disposable: false });
    this.noteEdit();
  }

  noteSettings({ panes, speed }: Pick<MapDocument, 'panes' | 'speed'>): void {
    const { drawing, shelf, host } = this.playground;

    const { slot } = drawing.origin;
    if (slot.settings?.panes === panes && slot.settings.speed === speed) return;
    slot.settings = { panes, speed };
    host.clearAddress();
    shelf?.autosave.note(slot, this.current, false);
  }

  /** Call when the map has come to rest after any change. */
  settle(): void {
    if (this.showing) return;
    const before = this.settled;
    const now = this.takeStock();
    if (before?.slot !== now.slot) {
      this.enter(now.slot, before !== null);
      return;
    }
    const resized = before.size !== now.size;
    const drawnOn = before.cells !== now.cells || before.markers !== now.markers;
    if (drawnOn && !resized && (!this.playground.drawing.untouched || before.cells === now.cells))
      now.slot.disposable = false;
    if (drawnOn || before.rules !== now.rules) this.noteEdit();
  }

  private replace({ map, untouched }: Pick<MapDocument, 'map' | 'untouched'>, origin: Origin): void {
    const { drawing, ready } = this.playground;
    const before = this.settled;
    drawing.cancel();
    this.showing = true;
    if (ready.peek()) drawing.editor.replace(map, origin);
    else drawing.reset(map, origin);
    this.showing = false;
    if (untouched) origin.pristineVersion = drawing.editor.cellsVersion;
    if (this.takeStock().slot !== before?.slot) this.enter(origin.slot, before !== null);
  }

  private takeStock(): Stock {
    this.settled = this.stock();
    return this.settled;
  }

  private stock(): Stock {
    const { editor, map, origin } = this.playground.drawing;
    return {
      slot: origin.slot,
      cells: editor.cellsVersion,
      markers: JSON.stringify([map.start, map.goals]),
      rules: JSON.stringify(map.rules),
      size: `${map.width} ${map.height}`,
    };
  }

  private enter(slot: Slot, replacesAnother: boolean): void {
    const { searches, shelf, host } = this.playground;
    slot.settings ??= { panes: searches.panes.peek(), speed: searches.speed.peek() };
    searches.speed.value = slot.settings.speed;
    searches.setPanes(slot.settings.panes);
    shelf?.autosave.show(slot);
    if (!replacesAnother) return;
    host.clearAddress();
    shelf?.autosave.note(slot, this.current, false);
  }

  private noteEdit(): void {
    const { drawing, shelf, host } = this.playground;
    const { slot } = drawing.origin;
    slot.listed = true;
    host.clearAddress();
    shelf?.autosave.note(slot, this.current, true);
    this.playground.redraw();
  }
}
