import { batch } from '@preact/signals-core';
import type { MapDocument, Settings } from '../grid/document.ts';
import type { ExampleId } from './examples.ts';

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

  /** The lesson on show. It lasts while the cells, markers and panes are those it speaks of. */
  get lesson(): ExampleId | null {
    const { lesson } = this.playground.drawing.origin.slot;
    if (!lesson) return null;
    const { cells, markers } = this.stock();
    const panes = this.playground.searches.panes.value.slice(0, lesson.panes.length);
    const holds = lesson.cells === cells && lesson.markers === markers;
    return holds && JSON.stringify(panes) === JSON.stringify(lesson.panes) ? lesson.id : null;
  }

  /** Puts a document on show. The one before stays in storage, and undo returns to it. */
  show(document: MapDocument, slot: Slot = newSlot(document.name), lesson: ExampleId | null = null): void {
    const { drawing, searches, camera, notices, ready, shelf } = this.playground;
    // Panes that this version cannot run are refused before anything changes.
    document.panes.forEach(optionsOf);
    const left = drawing.origin.slot;
    slot.settings = { panes: document.panes, selected: document.selected, speed: document.speed };
    batch(() => {
      notices.dismiss(({ lasting }) => !lasting);
      this.replace(document, { slot, recipe: document.recipe, pristineVersion: null });
      if (lesson) slot.lesson = { id: lesson, ...this.stock(), panes: document.panes };
      if (ready.peek()) this.save(false);
      searches.race.seek(document.position);
      camera.fit();
      drawing.askForMarkers();
      ready.value = true;
    });
    if (left.listed && !slot.listed) shelf?.accountForLeftMap();
    // Old drafts are only clutter; a store that is failing is reported by the save itself.
    shelf?.dropOldMaps().catch(() => {});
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

  noteSettings(settings: Settings): void {
    const { slot } = this.playground.drawing.origin;
    if (Object.entries(settings).every(([name, value]) => slot.settings?.[name as keyof Settings] === value)) return;
    slot.settings = settings;
    this.save(false);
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
    const { searches, shelf } = this.playground;
    slot.settings ??= {
      panes: searches.panes.peek(),
      selected: searches.selected.peek(),
      speed: searches.speed.peek(),
    };
    const { panes, selected, speed } = slot.settings;
    batch(() => {
      searches.speed.value = speed;
      searches.selected.value = selected;
      searches.setPanes(panes);
    });
    shelf?.autosave.show(slot);
    if (replacesAnother) this.save(false);
  }

  private noteEdit(): void {
    this.playground.drawing.origin.slot.listed = true;
    this.save(true);
    this.playground.redraw();
  }

  private save(edited: boolean): void {
    const { drawing, shelf, host } = this.playground;
    host.clearAddress();
    shelf?.autosave.note(drawing.origin.slot, { document: this.current, lesson: this.lesson, edited });
  }
}
