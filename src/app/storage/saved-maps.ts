import { computed } from '@preact/signals';
import { MeiroError } from '../../base/error.ts';
import { fromRecord } from '../../formats/saved/record.ts';
import type { ViewSettings } from '../../grid/document.ts';
import { isDemo, paneOf } from '../demos/demo-pane.ts';
import type { MapEntry, MapStore, Stored } from '../host.ts';
import { appMessage } from '../messages.ts';
import type { EditorState } from '../state/editor-state.ts';
import type { Notices } from '../state/notices.ts';
import type { Autosave } from './autosave.ts';
import type { Documents } from './documents.ts';
import { newId, saveRecordOf } from './save-record.ts';

/** Maps that were only viewed are kept for a reload's sake, up to this many. */
const MOST_DRAFTS = 6;
/** A deleted map can be brought back for this long. */
export const DAYS_KEPT_DELETED = 30;

type Changes = Partial<Pick<MapEntry, 'name' | 'listed' | 'revision' | 'disposable' | 'deleted'>>;

interface Parts {
  readonly store: MapStore;
  readonly autosave: Autosave;
  readonly editing: EditorState;
  readonly documents: Documents;
  readonly notices: Notices;
}

/** My maps: the stored maps, and what can be done with them. */
export class SavedMaps {
  private readonly parts: Parts;
  private renaming: Promise<unknown> = Promise.resolve();

  constructor(parts: Parts) {
    const { editing } = parts;
    this.parts = parts;
    // Old maps are only clutter; a store that is failing is reported by the save itself.
    computed(() => editing.origin.saveRecord).subscribe(
      () => editing.ready.value && this.dropOldMaps().catch(() => {}),
    );
  }

  /** The maps in My maps and those lately deleted, newest first. */
  async listed(): Promise<MapEntry[]> {
    await this.parts.autosave.flush();
    return (await this.entries()).filter(({ listed, deleted }) => listed || deleted);
  }

  /** Opens what this tab last showed or, in a new tab, the latest work. Returns whether there was any it could read. */
  async restore(): Promise<boolean> {
    try {
      const { tab } = this.parts.store;
      const entries = await this.entries();
      const own = entries.find(({ id }) => id === tab?.id);
      const entry = own ?? entries.find(({ listed }) => listed) ?? entries.find(({ deleted }) => !deleted);
      if (entry) await this.open(entry.id, own && tab?.settings);
      return entry !== undefined;
    } catch (error) {
      if (error instanceof MeiroError) this.parts.notices.report(error);
      else this.parts.autosave.fail();
      return false;
    }
  }

  async open(id: string, settings?: ViewSettings): Promise<void> {
    const { entry, record } = await this.read(id);
    const { documents, editing, autosave } = this.parts;
    const saveRecord = autosave.recordOf(entry) ?? saveRecordOf(entry);
    if (saveRecord === editing.origin.saveRecord) return;
    // An entry may name its demo only as its lesson, which is stored only while the panes are the example's own.
    const demo = isDemo(entry.lesson) && { panes: [paneOf(entry.lesson)] };
    const stored = fromRecord({ ...Object(record), ...entry.settings, ...settings });
    const isBare = stored.panes.length === 1 && !stored.panes[0].algorithm && !stored.panes[0].demo;
    const document = { ...stored, ...(isBare && demo) };
    documents.show(document, { saveRecord, lesson: entry.lesson });
  }

  async rename(id: string, name: string): Promise<void> {
    const { documents, editing } = this.parts;
    if (id === editing.origin.saveRecord.id) return documents.rename(name);
    const renamed = this.change(id, ({ revision }) => ({ name, disposable: false, revision: revision + 1 }));
    // The click that ends a renaming often opens the map, which must wait for its new name.
    this.renaming = Promise.allSettled([renamed]);
    await renamed;
  }

  async duplicate(id: string, name: string): Promise<void> {
    const { entry, record } = await this.read(id);
    const copy = {
      ...entry,
      id: newId(),
      name,
      listed: true,
      deleted: undefined,
      disposable: false,
      updated: Date.now(),
    };
    await this.parts.store.update(copy.id, () => ({ entry: copy, record }));
  }

  /** A deleted map that is on show stays there, as one merely viewed. */
  remove(id: string): Promise<void> {
    return this.change(id, () => ({ listed: false, disposable: false, deleted: Date.now() }));
  }

  bringBack(id: string): Promise<void> {
    return this.change(id, () => ({ listed: true, deleted: undefined }));
  }

  /** Another tab may have brought the map back since it was listed here as deleted. */
  removeForGood(id: string): Promise<void> {
    return this.parts.store.remove(id, ({ deleted }) => deleted !== undefined);
  }

  private async dropOldMaps(): Promise<void> {
    const isDraft = ({ listed, deleted }: MapEntry): boolean => listed === false && !deleted;
    const isExpired = ({ deleted = Infinity }: MapEntry): boolean =>
      deleted < Date.now() - DAYS_KEPT_DELETED * 86_400_000;
    const [{ store }, entries] = [this.parts, await this.entries()];
    for (const { id } of entries.filter(isDraft).slice(MOST_DRAFTS)) await store.remove(id, isDraft);
    for (const { id } of entries.filter(isExpired)) await store.remove(id, isExpired);
  }

  /** Changes a stored entry and, once that is written, the same fields of this tab's record of it. */
  private async change(id: string, changesTo: (entry: MapEntry) => Changes): Promise<void> {
    const { autosave, store } = this.parts;
    await autosave.flush();
    let changed = null as { before: MapEntry; changes: Changes } | null;
    await store.update(id, (before) => {
      if (!before) return null;
      changed = { before, changes: changesTo(before) };
      return { entry: { ...before, ...changed.changes } };
    });
    if (!changed) throw new MeiroError(appMessage('missing'));
    const [saveRecord, { name, listed, ...plain }] = [autosave.recordOf(changed.before), changed.changes];
    if (!saveRecord) return;
    Object.assign(saveRecord, plain);
    if (name !== undefined) saveRecord.name.value = name;
    if (listed !== undefined) saveRecord.listed.value = listed;
  }

  private async entries(): Promise<MapEntry[]> {
    return (await this.parts.store.entries()).sort((a, b) => b.updated - a.updated);
  }

  private async read(id: string): Promise<Stored> {
    await this.renaming;
    await this.parts.autosave.flush();
    const stored = await this.parts.store.read(id);
    if (!stored) throw new MeiroError(appMessage('missing'));
    return stored;
  }
}
