import { computed } from '@preact/signals';
import { MeiroError } from '../../base/error.ts';
import { fromRecord } from '../../formats/saved/record.ts';
import type { ViewSettings } from '../../grid/document.ts';
import type { Entry, MapStore, Stored } from '../host.ts';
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
  async listed(): Promise<Entry[]> {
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
    const document = fromRecord({ ...Object(record), ...entry.settings, ...settings });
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
    const copy = { ...entry, id: newId(), name, disposable: false, updated: Date.now() };
    await this.parts.store.update(copy.id, () => ({ entry: copy, record }));
  }

  /** A deleted map that is on show stays there, as one merely viewed. */
  remove(id: string): Promise<void> {
    return this.change(id, () => ({ listed: false, disposable: false, deleted: Date.now() }));
  }

  bringBack(id: string): Promise<void> {
    return this.change(id, () => ({ listed: true, deleted: undefined }));
  }

  removeForGood(id: string): Promise<void> {
    return this.parts.store.remove(id);
  }

  private async dropOldMaps(): Promise<void> {
    const entries = await this.entries();
    const drafts = entries.filter(({ listed, deleted }) => listed === false && !deleted);
    const expired = entries.filter(({ deleted = Infinity }) => deleted < Date.now() - DAYS_KEPT_DELETED * 86_400_000);
    for (const { id } of [...drafts.slice(MOST_DRAFTS), ...expired]) await this.parts.store.remove(id);
  }

  /** Changes a stored entry, and this tab's saveRecord for it. */
  private async change(id: string, changesTo: (entry: Entry) => Partial<Entry>): Promise<void> {
    await this.parts.autosave.flush();
    const stored = await this.parts.store.update(id, (before) => {
      if (!before) return null;
      const entry = { ...before, ...changesTo(before) };
      const { name, listed, revision, disposable, deleted } = entry;
      const saveRecord = this.parts.autosave.recordOf(before);
      if (!saveRecord) return { entry };
      Object.assign(saveRecord, { revision, disposable, deleted });
      [saveRecord.name.value, saveRecord.listed.value] = [name, listed];
      return { entry };
    });
    if (!stored) throw new MeiroError(appMessage('missing'));
  }

  private async entries(): Promise<Entry[]> {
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
