import { signal } from '@preact/signals-core';
import { toRecord } from '../formats/saved/record.ts';
import type { MapDocument } from '../grid/document.ts';
import { miniature } from '../grid/miniature.ts';
import type { ExampleId } from './examples.ts';
import type { Entry, MapStore, Stored } from './host.ts';
import { newId, type Slot } from './slot.ts';

const THUMBNAIL_SIDE = 96;
/** Small maps are saved at once. Larger ones wait for a lull, a millisecond for this many cells. */
const CELLS_PER_MS_OF_DELAY = 4096;
const LONGEST_DELAY_MS = 1000;

interface SaveListener {
  /** Whether a gesture is under way, so that the cells may hold a preview. */
  busy(): boolean;
  failed(): void;
  recovered(): void;
  /** Another tab changed or deleted the map, so this tab's edit was saved as a new one. */
  forked(): void;
}

interface Unsaved {
  readonly document: MapDocument;
  readonly lesson: ExampleId | null;
  /** False when only settings changed. */
  readonly edited: boolean;
}

/** Writes changes to storage in order, never over a revision that this tab has not seen. */
export class Autosave {
  readonly state = signal<'saved' | 'saving' | 'failed'>('saved');
  private readonly unsaved = new Map<Slot, Unsaved>();
  private readonly known = new Set<Slot>();
  private writing: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private shown: Slot | null = null;
  private readonly store: MapStore;
  private readonly listener: SaveListener;

  constructor(store: MapStore, listener: SaveListener) {
    this.store = store;
    this.listener = listener;
  }

  /** The edited maps that closing the page now would lose. */
  get atRisk(): MapDocument[] {
    return [...this.unsaved.values()].filter(({ edited }) => edited).map(({ document }) => document);
  }

  /** The slot that this tab already has for a stored map, if it is up to date. Two would take each other for another tab. */
  slotOf({ id, revision }: Entry): Slot | undefined {
    return [...this.known].find((slot) => slot.id === id && slot.revision === revision);
  }

  /** Makes `slot` the map that a reload brings back. */
  show(slot: Slot): void {
    this.shown = slot;
    this.known.add(slot);
    this.store.tab = { id: slot.id, settings: slot.settings };
  }

  note(slot: Slot, unsaved: Unsaved): void {
    const { document } = unsaved;
    this.unsaved.set(slot, { ...unsaved, edited: unsaved.edited || (this.unsaved.get(slot)?.edited ?? false) });
    this.show(slot);
    if (this.state.peek() === 'saved') this.state.value = 'saving';
    this.schedule(Math.min(LONGEST_DELAY_MS, document.map.cells.length / CELLS_PER_MS_OF_DELAY));
  }

  /** Resolves when everything noted so far has been written, or has failed to be. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.writing = this.writing.then(() => this.writeAll());
    return this.writing;
  }

  fail(): void {
    if (this.state.peek() !== 'failed') this.listener.failed();
    this.state.value = 'failed';
  }

  private schedule(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.listener.busy() ? this.schedule(100) : this.flush()), delayMs);
  }

  private async writeAll(): Promise<void> {
    if (this.unsaved.size === 0) return;
    let failed = false;
    for (const [slot, unsaved] of [...this.unsaved]) {
      try {
        await this.write(slot, unsaved);
        if (this.unsaved.get(slot) === unsaved) this.unsaved.delete(slot);
      } catch {
        failed = true;
        if (!this.unsaved.get(slot)?.edited) this.unsaved.delete(slot);
      }
    }
    if (failed) return this.fail();
    if (this.state.peek() === 'failed') this.listener.recovered();
    this.state.value = this.unsaved.size === 0 ? 'saved' : 'saving';
  }

  private async write(slot: Slot, unsaved: Unsaved): Promise<void> {
    const stored = await this.store.update(slot.id, (entry) => changeOf(slot, unsaved, entry));
    if (stored) {
      if (stored.record) slot.revision = stored.entry.revision;
      if (!this.unsaved.get(slot)?.edited) slot.listed = stored.entry.listed;
      return;
    }
    const surprised = !slot.deleted;
    Object.assign(slot, { id: newId(), revision: 0, deleted: undefined });
    await this.write(slot, unsaved);
    if (slot === this.shown) this.show(slot);
    if (surprised) this.listener.forked();
  }
}

/** What to store over `entry`, or null if that would overwrite another tab's edit or undo its deletion. */
function changeOf(slot: Slot, { document, lesson, edited }: Unsaved, entry: Entry | undefined): Stored | null {
  const { id, name, disposable, revision } = slot;
  const { map, recipe, panes, selected, speed } = document;
  const latest = { settings: { panes, selected, speed }, updated: Date.now() };
  if (entry && !edited) return { entry: { ...entry, ...latest, ...(entry.revision === revision && { lesson }) } };
  if (entry && (entry.revision !== revision || entry.deleted)) return null;
  const picture = { thumbnail: miniature(map, THUMBNAIL_SIDE), width: map.width, height: map.height };
  return {
    entry: {
      id,
      name,
      recipe,
      disposable,
      lesson,
      revision: revision + Number(edited),
      listed: edited,
      ...picture,
      ...latest,
    },
    record: toRecord({ ...document, name, position: 0 }),
  };
}
