import { batch, computed, effect, untracked } from '@preact/signals';
import { sameSize } from '../../editor/cell-grid.ts';
import { sameMarkers } from '../../editor/markers.ts';
import type { MapDocument, ViewSettings } from '../../grid/document.ts';
import type { ExampleId } from '../examples.ts';
import { type ExportParts, saveFile } from '../jobs/exports.ts';
import { appMessage } from '../messages.ts';
import type { Camera } from '../state/camera.ts';
import type { EditorState } from '../state/editor-state.ts';
import type { MapFingerprint, MapOrigin } from '../state/fingerprint.ts';
import type { Notice, Notices } from '../state/notices.ts';
import { optionsOf } from '../state/pane-runs.ts';
import type { PaneSettings } from '../state/pane-settings.ts';
import type { Searches } from '../state/searches.ts';
import type { Autosave } from './autosave.ts';
import { saveRecordOf } from './save-record.ts';

interface Parts extends ExportParts {
  readonly editing: EditorState;
  readonly settings: PaneSettings;
  readonly searches: Searches;
  readonly camera: Camera;
  readonly notices: Notices;

  readonly autosave: Autosave | null;
}

/** Ties the map on show to its record in storage: tells edits from mere viewing, and has both saved. */
export class Documents {
  /** The lesson on show. It lasts while the cells, markers and panes are those it speaks of. */
  readonly lesson = computed((): ExampleId | null => {
    const { editing, settings } = this.parts;
    const now = editing.fingerprint.value;
    const { lesson } = now.origin;
    const holds = lesson?.cellsVersion === now.cellsVersion && sameMarkers(lesson.markers, now);
    return holds && lesson.panes.every((pane, at) => pane === JSON.stringify(settings.panes.value[at]))
      ? lesson.id
      : null;
  });
  private readonly parts: Parts;
  private readonly storageFailed: Notice;
  private seen: MapFingerprint | null = null;

  constructor(parts: Parts) {
    const { editing, settings, notices, autosave } = parts;
    const action = { label: 'download', run: () => this.downloadUnsaved() } as const;
    this.parts = parts;
    this.storageFailed = { tone: 'error', messages: [appMessage('storageFailed')], action, lasting: true };
    effect(() => {
      const [fingerprint, chosen] = [editing.fingerprint.value, settings.all.value];
      if (editing.ready.value) untracked(() => this.follow(fingerprint, chosen));
    });
    computed(() => autosave?.state.value === 'failed').subscribe((failed) =>
      failed ? notices.show(this.storageFailed) : notices.dismiss((notice) => notice === this.storageFailed),
    );
  }

  get current(): MapDocument {
    const { editing, settings, searches } = this.parts;
    const { map, untouched, origin } = editing;
    const name = origin.saveRecord.name.value;
    return {
      name,
      map,
      recipe: origin.recipe,
      untouched,
      ...settings.all.value,
      position: searches.live.peek().cursor,
      ...(origin.saveRecord.code !== undefined && { code: origin.saveRecord.code }),
    };
  }

  /** Puts a document on show. The one before stays in storage, and undo returns to it. */
  show(
    document: MapDocument,
    { saveRecord = saveRecordOf({ name: document.name }), lesson = null as ExampleId | null } = {},
  ): void {
    const { editing, settings, searches, camera, notices } = this.parts;
    const { map, recipe, untouched, panes, selected, speed } = document;
    const origin: MapOrigin = { saveRecord, recipe, pristineVersion: null };
    // Panes that this version cannot run are refused before anything changes.
    panes.forEach(optionsOf);
    saveRecord.code ??= document.code;
    if (!saveRecord.listed.value) this.accountForLeftMap();
    batch(() => {
      notices.dismiss(({ lasting }) => !lasting);
      editing.replace(map, origin, untouched);
      settings.all.value = saveRecord.settings = { panes, selected: Math.min(selected, panes.length - 1), speed };
      const about = { cellsVersion: editing.editor.cellsVersion, markers: { ...map } };
      if (lesson) origin.lesson = { id: lesson, ...about, panes: panes.map((pane) => JSON.stringify(pane)) };
      searches.seek(document.position);
      editing.askForMarkers();
    });
    camera.fit();
  }

  /** Puts a generated map on show. It takes the place of another generated map, but never of handiwork. */
  showGenerated({ map, recipe, untouched }: Pick<MapDocument, 'map' | 'recipe' | 'untouched'>): void {
    const { editing } = this.parts;
    const left = editing.origin.saveRecord;
    if (!left.disposable) this.accountForLeftMap();
    const saveRecord = left.disposable ? left : saveRecordOf({ disposable: true });
    editing.replace(map, { saveRecord, recipe, pristineVersion: null }, untouched);
    this.save(true);
  }

  /** The first map is not stored while the address names it. Call this before the address names something else. */
  leaveAddress(): void {
    if (this.parts.editing.ready.peek()) this.save(false);
  }

  rename(name: string): void {
    const { saveRecord } = this.parts.editing.origin;
    if (name === saveRecord.name.value) return;
    saveRecord.name.value = name;
    saveRecord.disposable = false;
    this.save(true);
  }

  /** Code that has only come along from another map does not put this one in My maps. */
  setCode(code: string, edited: boolean): void {
    const { saveRecord } = this.parts.editing.origin;
    if (code === saveRecord.code) return;
    saveRecord.code = code;
    if (edited) saveRecord.disposable = false;
    this.save(edited || saveRecord.listed.value);
  }

  private follow(now: MapFingerprint, chosen: ViewSettings): void {
    const { editing, settings, autosave } = this.parts;
    const before = this.seen;
    const { saveRecord } = now.origin;
    this.seen = now;
    if (before?.origin.saveRecord !== saveRecord) {
      saveRecord.settings ??= chosen;
      settings.all.value = saveRecord.settings;
      if (before) this.save(false);
      else autosave?.show(saveRecord);
    } else if (now !== before || chosen !== saveRecord.settings) {
      const drawnOn = now.cellsVersion === before.cellsVersion ? !sameMarkers(now, before) : !editing.untouched;
      if (drawnOn && now.origin === before.origin && sameSize(now, before)) saveRecord.disposable = false;
      saveRecord.settings = chosen;
      this.save(now !== before);
    }
  }

  private save(edited: boolean): void {
    const { editing, autosave, host } = this.parts;
    const { saveRecord } = editing.origin;
    if (edited) saveRecord.listed.value = true;
    host.clearAddress();
    autosave?.note(saveRecord, { document: this.current, lesson: this.lesson.value, edited });
  }

  /** Tells the user where the work that is leaving the screen is: in My maps, or nowhere yet. */
  private async accountForLeftMap(): Promise<void> {
    const { editing, autosave, notices } = this.parts;
    if (!autosave || !editing.origin.saveRecord.listed.value) return;
    await autosave.flush();
    if (autosave.state.value === 'failed') notices.show(this.storageFailed);
    else if (notices.shown.value.every(({ lasting }) => lasting)) notices.inform(appMessage('kept'));
  }

  private async downloadUnsaved(): Promise<void> {
    const atRisk = this.parts.autosave?.atRisk ?? [];
    for (const document of atRisk.length > 0 ? atRisk : [this.current]) {
      await this.parts.notices.attempt(() => saveFile(this.parts, { kind: 'json', document }));
    }
  }
}
