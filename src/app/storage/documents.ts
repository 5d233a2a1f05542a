import { batch } from '@preact/signals-core';
import type { MapDocument, Settings } from '../../grid/document.ts';
import type { ExampleId } from '../examples.ts';

import type { Playground } from '../playground.ts';
import { optionsOf } from '../state/searches.ts';
import { newSaveRecord, type Origin, type SaveRecord } from './save-record.ts';

/** Enough of a map to tell what about it has changed. */
interface MapFingerprint {
  readonly saveRecord: SaveRecord;
  readonly cells: number;
  readonly markers: string;
  readonly rules: string;
  readonly size: string;
}

/** Ties the map on show to its saveRecord in storage: tells edits from mere viewing, and has both saved. */
export class Documents {
  private readonly playground: Playground;
  /** What the map was when it last came to rest. */
  private settled: MapFingerprint | null = null;
  private showing = false;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  get current(): MapDocument {
    const { editing, searches } = this.playground;
    const { saveRecord, recipe } = editing.origin;
    const settings = {
      panes: searches.panes.peek(),
      selected: searches.selected.peek(),
      speed: searches.speed.peek(),
      position: searches.playback.cursor,
    };
    return { name: saveRecord.name, map: editing.map, recipe, untouched: editing.untouched, ...settings };
  }

  /** Whether the map is just as it was when it last came to rest. */
  get unchanged(): boolean {
    const { settled } = this;
    return Object.entries(this.fingerprint()).every(
      ([part, value]) => settled?.[part as keyof MapFingerprint] === value,
    );
  }

  /** The lesson on show. It lasts while the cells, markers and panes are those it speaks of. */
  get lesson(): ExampleId | null {
    const { lesson } = this.playground.editing.origin.saveRecord;
    if (!lesson) return null;
    const { cells, markers } = this.fingerprint();
    const panes = this.playground.searches.panes.value.slice(0, lesson.panes.length);
    const holds = lesson.cells === cells && lesson.markers === markers;
    return holds && JSON.stringify(panes) === JSON.stringify(lesson.panes) ? lesson.id : null;
  }

  /** Puts a document on show. The one before stays in storage, and undo returns to it. */
  show(
    document: MapDocument,
    saveRecord: SaveRecord = newSaveRecord(document.name),
    lesson: ExampleId | null = null,
  ): void {
    const { editing, searches, camera, notices, ready, savedMaps } = this.playground;
    // Panes that this version cannot run are refused before anything changes.
    document.panes.forEach(optionsOf);
    const left = editing.origin.saveRecord;
    saveRecord.settings = { panes: document.panes, selected: document.selected, speed: document.speed };
    batch(() => {
      notices.dismiss(({ lasting }) => !lasting);
      this.replace(document, { saveRecord, recipe: document.recipe, pristineVersion: null });
      if (lesson) saveRecord.lesson = { id: lesson, ...this.fingerprint(), panes: document.panes };
      if (ready.peek()) this.save(false);
      searches.playback.seek(document.position);
      camera.fit();
      editing.askForMarkers();
      ready.value = true;
    });
    if (left.listed && !saveRecord.listed) savedMaps?.accountForLeftMap();
    // Old drafts are only clutter; a store that is failing is reported by the save itself.
    savedMaps?.dropOldMaps().catch(() => {});
  }

  /** Puts a generated map on show. It takes the place of another generated map, but never of handiwork. */
  showGenerated(document: Pick<MapDocument, 'map' | 'recipe' | 'untouched'>): void {
    const { editing, savedMaps } = this.playground;
    const left = editing.origin.saveRecord;
    const saveRecord = left.disposable ? left : { ...newSaveRecord(''), listed: true, disposable: true };
    batch(() => {
      this.replace(document, { saveRecord, recipe: document.recipe, pristineVersion: null });
      this.noteEdit();
    });
    if (left.listed && left !== saveRecord) savedMaps?.accountForLeftMap();
  }

  rename(name: string): void {
    const { saveRecord } = this.playground.editing.origin;
    if (name === saveRecord.name) return;
    Object.assign(saveRecord, { name, disposable: false });
    this.noteEdit();
  }

  noteSettings(settings: Settings): void {
    const { saveRecord } = this.playground.editing.origin;
    if (Object.entries(settings).every(([name, value]) => saveRecord.settings?.[name as keyof Settings] === value))
      return;
    saveRecord.settings = settings;
    this.save(false);
  }

  /** Call when the map has come to rest after any change. */
  settle(): void {
    if (this.showing) return;
    const before = this.settled;
    const now = this.takeFingerprint();
    if (before?.saveRecord !== now.saveRecord) {
      this.enter(now.saveRecord, before !== null);
      return;
    }
    const resized = before.size !== now.size;
    const drawnOn = before.cells !== now.cells || before.markers !== now.markers;
    if (drawnOn && !resized && (!this.playground.editing.untouched || before.cells === now.cells))
      now.saveRecord.disposable = false;
    if (drawnOn || before.rules !== now.rules) this.noteEdit();
  }

  private replace({ map, untouched }: Pick<MapDocument, 'map' | 'untouched'>, origin: Origin): void {
    const { editing, ready } = this.playground;
    const before = this.settled;
    editing.cancel();
    this.showing = true;
    if (ready.peek()) editing.editor.replace(map, origin);
    else editing.reset(map, origin);
    this.showing = false;
    if (untouched) origin.pristineVersion = editing.editor.cellsVersion;
    if (this.takeFingerprint().saveRecord !== before?.saveRecord) this.enter(origin.saveRecord, before !== null);
  }

  private takeFingerprint(): MapFingerprint {
    this.settled = this.fingerprint();
    return this.settled;
  }

  private fingerprint(): MapFingerprint {
    const { editor, map, origin } = this.playground.editing;
    return {
      saveRecord: origin.saveRecord,
      cells: editor.cellsVersion,
      markers: JSON.stringify([map.start, map.goals]),
      rules: JSON.stringify(map.rules),
      size: `${map.width} ${map.height}`,
    };
  }

  private enter(saveRecord: SaveRecord, replacesAnother: boolean): void {
    const { searches, savedMaps } = this.playground;
    saveRecord.settings ??= {
      panes: searches.panes.peek(),
      selected: searches.selected.peek(),
      speed: searches.speed.peek(),
    };
    const { panes, selected, speed } = saveRecord.settings;
    batch(() => {
      searches.speed.value = speed;
      searches.selected.value = selected;
      searches.setPanes(panes);
    });
    savedMaps?.autosave.show(saveRecord);
    if (replacesAnother) this.save(false);
  }

  private noteEdit(): void {
    this.playground.editing.origin.saveRecord.listed = true;
    this.save(true);
    this.playground.redraw();
  }

  private save(edited: boolean): void {
    const { editing, savedMaps, host } = this.playground;
    host.clearAddress();
    savedMaps?.autosave.note(editing.origin.saveRecord, { document: this.current, lesson: this.lesson, edited });
  }
}
