import { type ReadonlySignal, signal } from '@preact/signals';
import { toRecord } from '../../formats/saved/record.ts';
import type { MapDocument } from '../../grid/document.ts';
import { downsample } from '../../grid/downsample.ts';
import type { ExampleId } from '../examples.ts';
import type { MapEntry, MapStore, Stored } from '../host.ts';
import { appMessage } from '../messages.ts';
import type { Notices } from '../state/notices.ts';
import { newId, type SaveRecord } from './save-record.ts';

const THUMBNAIL_SIDE = 96;
/** Small maps are saved at once. Larger ones wait for a lull, a millisecond for this many cells. */
const CELLS_PER_MS_OF_DELAY = 4096;
const LONGEST_DELAY_MS = 1000;

interface Unsaved {
  readonly document: MapDocument;
  readonly lesson: ExampleId | null;
  /** False when only settings changed. */
  readonly edited: boolean;
}

/** Writes changes to storage in order, never over a revision that this tab has not seen. */
export class Autosave {
  readonly state = signal<'saved' | 'saving' | 'failed'>('saved');
  private readonly unsaved = new Map<SaveRecord, Unsaved>();
  private readonly known = new Set<SaveRecord>();
  private writing: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private shown: SaveRecord | null = null;
  private readonly store: MapStore;
  private readonly busy: ReadonlySignal<boolean>;
  private readonly notices: Notices;

  /** Writing waits while `busy`, unless it is flushed. */
  constructor(store: MapStore, busy: ReadonlySignal<boolean>, notices: Notices) {
    this.store = store;
    this.busy = busy;
    this.notices = notices;
  }

  /** The edited maps that closing the page now would lose. */
  get atRisk(): MapDocument[] {
    return [...this.unsaved.values()].filter(({ edited }) => edited).map(({ document }) => document);
  }

  /** The record that this tab already has for a stored map, if it is up to date. Two would take each other for another tab. */
  recordOf({ id, revision }: MapEntry): SaveRecord | undefined {
    return [...this.known].find((saveRecord) => saveRecord.id === id && saveRecord.revision === revision);
  }

  /** Makes `saveRecord` the map that a reload brings back. */
  show(saveRecord: SaveRecord): void {
    this.shown = saveRecord;
    this.known.add(saveRecord);
    this.store.tab = { id: saveRecord.id, settings: saveRecord.settings };
  }

  note(saveRecord: SaveRecord, unsaved: Unsaved): void {
    const edited = unsaved.edited || this.unsaved.get(saveRecord)?.edited === true;
    this.unsaved.set(saveRecord, { ...unsaved, edited });
    this.show(saveRecord);
    if (this.state.peek() === 'saved') this.state.value = 'saving';
    this.schedule(Math.min(LONGEST_DELAY_MS, unsaved.document.map.cells.length / CELLS_PER_MS_OF_DELAY));
  }

  /** Resolves when everything noted so far has been written, or has failed to be. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.writing = this.writing.then(() => this.writeAll());
    return this.writing;
  }

  fail(): void {
    this.state.value = 'failed';
  }

  private schedule(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.busy.value ? this.schedule(100) : this.flush()), delayMs);
  }

  private async writeAll(): Promise<void> {
    if (this.unsaved.size === 0) return;
    let failed = false;
    for (const [saveRecord, unsaved] of [...this.unsaved]) {
      try {
        await this.write(saveRecord, unsaved);
        if (this.unsaved.get(saveRecord) === unsaved) this.unsaved.delete(saveRecord);
      } catch {
        failed = true;
        if (!this.unsaved.get(saveRecord)?.edited) this.unsaved.delete(saveRecord);
      }
    }
    if (failed) return this.fail();
    this.state.value = this.unsaved.size === 0 ? 'saved' : 'saving';
  }

  private async write(saveRecord: SaveRecord, unsaved: Unsaved): Promise<void> {
    const stored = await this.store.update(saveRecord.id, (entry) => {
      // The cells may hold a preview that is then cancelled, which is no edit and so would never be saved over.
      if (this.busy.peek() && saveRecord === this.shown) this.note(saveRecord, this.unsaved.get(saveRecord) ?? unsaved);
      return changeOf(saveRecord, unsaved, entry);
    });
    if (stored) {
      if (stored.record) saveRecord.revision = stored.entry.revision;
      if (stored.entry.listed || !this.unsaved.get(saveRecord)?.edited) saveRecord.listed.value = stored.entry.listed;
      return;
    }
    const surprised = !saveRecord.deleted;
    Object.assign(saveRecord, { id: newId(), revision: 0, deleted: undefined });
    await this.write(saveRecord, unsaved);
    if (saveRecord === this.shown) this.show(saveRecord);
    if (surprised) this.notices.inform(appMessage('forked'));
  }
}

/** What to store over `entry`, or null if that would overwrite another tab's edit or undo its deletion. */
function changeOf(
  saveRecord: SaveRecord,
  { document, lesson, edited }: Unsaved,
  entry: MapEntry | undefined,
): Stored | null {
  const { id, disposable, revision } = saveRecord;
  const name = saveRecord.name.value;
  const { map, recipe, panes, selected, speed } = document;
  const latest = { settings: { panes, selected, speed }, updated: Date.now() };
  if (entry && !edited) return { entry: { ...entry, ...latest, ...(entry.revision === revision && { lesson }) } };
  if (entry && (entry.revision !== revision || entry.deleted)) return null;
  const picture = { thumbnail: downsample(map, THUMBNAIL_SIDE), width: map.width, height: map.height };
  const edit = { revision: revision + Number(edited), listed: edited };
  return {
    entry: { id, name, recipe, disposable, lesson, ...edit, ...picture, ...latest },
    record: toRecord({ ...document, name, position: 0 }),
  };
}
