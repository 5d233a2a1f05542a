import { MeiroError } from '../../base/error.ts';
import { fromRecord } from '../../formats/saved/record.ts';
import type { Settings } from '../../grid/document.ts';
import type { Entry, MapStore, Stored } from '../host.ts';
import { appMessage } from '../messages.ts';
import type { Playground } from '../playground.ts';
import type { Notice } from '../state/notices.ts';
import { Autosave } from './autosave.ts';
import { newId } from './save-record.ts';

/** Maps that were only viewed are kept for a reload's sake, up to this many. */
const MOST_DRAFTS = 6;
/** A deleted map can be brought back for this long. */
export const DAYS_KEPT_DELETED = 30;

/** My maps: the stored maps, and what can be done with them. */
export class SavedMaps {
  readonly autosave: Autosave;
  private readonly storageFailed: Notice;
  private renaming: Promise<unknown> = Promise.resolve();
  private readonly store: MapStore;
  private readonly playground: Playground;

  constructor(store: MapStore, playground: Playground) {
    const { notices } = playground;
    const download = { label: 'download', run: () => this.downloadUnsaved() } as const;
    this.storageFailed = { tone: 'error', messages: [appMessage('storageFailed')], action: download, lasting: true };
    this.store = store;
    this.playground = playground;
    this.autosave = new Autosave(store, {
      busy: () => playground.editing.busy,
      failed: () => notices.show(this.storageFailed),
      recovered: () => notices.dismiss((notice) => notice === this.storageFailed),
      forked: () => notices.inform(appMessage('forked')),
    });
  }

  /** The maps in My maps and those lately deleted, newest first. */
  async listed(): Promise<Entry[]> {
    await this.autosave.flush();
    return (await this.entries()).filter(({ listed, deleted }) => listed || deleted);
  }

  /** Opens what this tab last showed or, in a new tab, the latest work. Returns whether there was any it could read. */
  async restore(): Promise<boolean> {
    try {
      const { tab } = this.store;
      const entries = await this.entries();
      const own = entries.find(({ id }) => id === tab?.id);
      const entry = own ?? entries.find(({ listed }) => listed) ?? entries.find(({ deleted }) => !deleted);
      if (entry) await this.open(entry.id, own && tab?.settings);
      return entry !== undefined;
    } catch (error) {
      if (error instanceof MeiroError) this.playground.notices.report(error);
      else this.autosave.fail();
      return false;
    }
  }

  async open(id: string, settings?: Settings): Promise<void> {
    const { entry, record } = await this.read(id);
    const { name, revision, listed, deleted } = entry;
    const { documents, editing } = this.playground;
    const saveRecord = this.autosave.recordOf(entry) ?? {
      id,
      name,
      revision,
      listed,
      deleted,
      disposable: entry.disposable && !name,
    };
    if (saveRecord === editing.origin.saveRecord) return;
    documents.show(fromRecord({ ...Object(record), ...entry.settings, ...settings }), saveRecord, entry.lesson);
  }

  /** Tells the user where a map that has just left the screen is: in My maps, or nowhere yet. */
  async accountForLeftMap(): Promise<void> {
    const { notices } = this.playground;
    await this.autosave.flush();
    if (this.autosave.state.peek() === 'failed') notices.show(this.storageFailed);
    else if (notices.shown.peek().every(({ lasting }) => lasting)) notices.inform(appMessage('kept'));
  }

  async rename(id: string, name: string): Promise<void> {
    const { documents, editing } = this.playground;
    if (id === editing.origin.saveRecord.id) return documents.rename(name);
    const renamed = this.change(id, ({ revision }) => ({ name, disposable: false, revision: revision + 1 }));
    // The click that ends a renaming often opens the map, which must wait for its new name.
    this.renaming = Promise.allSettled([renamed]);
    await renamed;
  }

  async duplicate(id: string, name: string): Promise<void> {
    const { entry, record } = await this.read(id);
    const copy = { ...entry, id: newId(), name, disposable: false, updated: Date.now() };
    await this.store.update(copy.id, () => ({ entry: copy, record }));
  }

  /** A deleted map that is on show stays there, as one merely viewed. */
  remove(id: string): Promise<void> {
    return this.change(id, () => ({ listed: false, disposable: false, deleted: Date.now() }));
  }

  bringBack(id: string): Promise<void> {
    return this.change(id, () => ({ listed: true, deleted: undefined }));
  }

  removeForGood(id: string): Promise<void> {
    return this.store.remove(id);
  }

  async dropOldMaps(): Promise<void> {
    const entries = await this.entries();
    const drafts = entries.filter(({ listed, deleted }) => listed === false && !deleted);
    const expired = entries.filter(({ deleted = Infinity }) => deleted < Date.now() - DAYS_KEPT_DELETED * 86_400_000);
    for (const { id } of [...drafts.slice(MOST_DRAFTS), ...expired]) await this.store.remove(id);
  }

  /** Changes a stored entry, and this tab's saveRecord for it. */
  private async change(id: string, changesTo: (entry: Entry) => Partial<Entry>): Promise<void> {
    await this.autosave.flush();
    const stored = await this.store.update(id, (entry) => {
      if (entry) Object.assign(this.autosave.recordOf(entry) ?? {}, changesTo(entry));
      return entry ? { entry: { ...entry, ...changesTo(entry) } } : null;
    });
    if (!stored) throw new MeiroError(appMessage('missing'));
    this.playground.redraw();
  }

  private async downloadUnsaved(): Promise<void> {
    const { documents, exports, notices } = this.playground;
    const { atRisk } = this.autosave;
    for (const document of atRisk.length > 0 ? atRisk : [documents.current]) {
      await exports.save('json', { document }).catch((error) => notices.report(error));
    }
  }

  private async entries(): Promise<Entry[]> {
    return (await this.store.entries()).sort((a, b) => b.updated - a.updated);
  }

  private async read(id: string): Promise<Stored> {
    await this.renaming;
    await this.autosave.flush();
    const stored = await this.store.read(id);
    if (!stored) throw new MeiroError(appMessage('missing'));
    return stored;
  }
}
