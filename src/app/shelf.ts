import { MeiroError } from '../base/error.ts';
import { fromRecord } from '../formats/saved/record.ts';
import { Autosave } from './autosave.ts';
import type { Entry, MapStore, Stored } from './host.ts';
import { appMessage } from './messages.ts';
import type { Notice } from './notices.ts';
import type { Playground } from './playground.ts';
import { newId } from './slot.ts';

/** Maps that were only viewed are kept for a reload's sake, up to this many. */
const MOST_DRAFTS = 6;

/** My maps: the stored maps, and what can be done with them. */
export class Shelf {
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
      busy: () => playground.drawing.busy,
      failed: () => notices.show(this.storageFailed),
      recovered: () => notices.dismiss((notice) => notice === this.storageFailed),
      forked: () => notices.inform(appMessage('forked')),
    });
  }

  /** Newest first. */
  async listed(): Promise<Entry[]> {
    await this.autosave.flush();
    return (await this.entries()).filter((entry) => entry.listed);
  }

  /** Opens what this tab last showed or, in a new tab, the latest work. Returns whether there was any it could read. */
  async restore(): Promise<boolean> {
    try {
      const entries = await this.entries();
      const own = entries.find(({ id }) => id === this.store.current);
      const entry = own ?? entries.find(({ listed }) => listed) ?? entries[0];
      if (entry) await this.open(entry.id);
      return entry !== undefined;
    } catch (error) {
      if (error instanceof MeiroError) this.playground.notices.report(error);
      else this.autosave.fail();
      return false;
    }
  }

  async open(id: string): Promise<void> {
    const { entry, record } = await this.read(id);
    const { name, revision, listed, disposable } = entry;
    const { documents, drawing } = this.playground;
    const slot = this.autosave.slotOf(entry) ?? { id, name, revision, listed, disposable };
    if (slot !== drawing.origin.slot) documents.show(fromRecord(record), slot);
  }

  /** Tells the user where a map that has just left the screen is: in My maps, or nowhere yet. */
  async accountForLeftMap(): Promise<void> {
    const { notices } = this.playground;
    await this.autosave.flush();
    if (this.autosave.state.peek() === 'failed') notices.show(this.storageFailed);
    else if (notices.shown.peek().every(({ lasting }) => lasting)) notices.inform(appMessage('kept'));
  }

  async rename(id: string, name: string): Promise<void> {
    const { documents, drawing } = this.playground;
    if (id === drawing.origin.slot.id) return documents.rename(name);
    const renamed = this.read(id).then(async ({ entry, record }) => {
      const changes = { name, disposable: false, revision: entry.revision + 1 };
      const written = await this.store.write({ entry: { ...entry, ...changes }, record }, entry.revision);
      if (written) Object.assign(this.autosave.slotOf(entry) ?? {}, changes);
    });
    // The click that ends a renaming often opens the map, which must wait for its new name.
    this.renaming = Promise.allSettled([renamed]);
    await renamed;
  }

  async duplicate(id: string, name: string): Promise<void> {
    const { entry, record } = await this.read(id);
    await this.store.write({ entry: { ...entry, id: newId(), name, updated: Date.now() }, record }, 0);
  }

  /** Returns a function that brings the map back. A deleted map that is on show stays there, as one merely viewed. */
  async remove(id: string): Promise<() => Promise<void>> {
    const stored = await this.read(id);
    const { slot } = this.playground.drawing.origin;
    const shown = slot.id === id;
    await this.store.remove(id);
    if (shown) slot.listed = false;
    this.playground.redraw();
    return async () => {
      if (shown) slot.listed = true;
      await this.store.write(stored, stored.entry.revision);
      this.playground.redraw();
    };
  }

  async dropOldDrafts(): Promise<void> {
    const drafts = (await this.entries()).filter(({ listed }) => listed === false);
    for (const { id } of drafts.slice(MOST_DRAFTS)) await this.store.remove(id);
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
