import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { MapEntry, MapStore, Stored } from '../app/host.ts';
import { SESSION } from './web-storage.ts';

const [ID_KEY, SETTINGS_KEY] = ['meiro.current', 'meiro.settings'];
const STORES = ['entries', 'records'] as const;

interface Schema extends DBSchema {
  entries: { key: string; value: MapEntry };
  records: { key: string; value: unknown };
}

/** Maps in IndexedDB: small entries for listing, and the records apart from them. */
export class IndexedMapStore implements MapStore {
  private opened: Promise<IDBPDatabase<Schema>> | null = null;

  private askedToPersist = false;

  get tab(): MapStore['tab'] {
    try {
      const [id, settings] = [ID_KEY, SETTINGS_KEY].map(SESSION.read);
      return id ? { id, settings: JSON.parse(settings ?? '{}') } : null;
    } catch {
      return null;
    }
  }

  /** If it cannot be written, a reload brings back the latest map instead. */
  set tab(tab: MapStore['tab']) {
    SESSION.write(ID_KEY, tab?.id ?? '');
    SESSION.write(SETTINGS_KEY, JSON.stringify(tab?.settings ?? {}));
  }

  async entries(): Promise<MapEntry[]> {
    return (await this.database()).getAll('entries');
  }

  async read(id: string): Promise<Stored | undefined> {
    const transaction = (await this.database()).transaction(STORES);
    const [entry, record] = await Promise.all([
      transaction.objectStore('entries').get(id),
      transaction.objectStore('records').get(id),
    ]);
    return entry && { entry, record };
  }

  async update(id: string, change: (entry: MapEntry | undefined) => Stored | null): Promise<Stored | null> {
    const transaction = (await this.database()).transaction(STORES, 'readwrite');
    const put = async (): Promise<Stored | null> => {
      const stored = change(await transaction.objectStore('entries').get(id));
      if (stored?.record) await transaction.objectStore('records').put(stored.record, id);
      if (stored) await transaction.objectStore('entries').put(stored.entry, id);
      return stored;
    };
    const [stored] = await Promise.all([put(), transaction.done]);
    // Some browsers put the question to the user, so it waits until there is work to lose.
    if (stored?.entry.listed && !this.askedToPersist) {
      this.askedToPersist = true;
      navigator.storage?.persist().catch(() => {});
    }
    return stored;
  }

  async remove(id: string, isUnwanted: (entry: MapEntry) => boolean): Promise<void> {
    const transaction = (await this.database()).transaction(STORES, 'readwrite');
    const drop = async (): Promise<void> => {
      const entry = await transaction.objectStore('entries').get(id);
      if (entry && isUnwanted(entry)) for (const name of STORES) await transaction.objectStore(name).delete(id);
    };
    await Promise.all([drop(), transaction.done]);
  }

  private async database(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.opened = null;
    };
    this.opened ??= openDB<Schema>('meiro', 1, {
      upgrade(database): void {
        for (const name of STORES) database.createObjectStore(name);
      },
      // A newer version in another tab must not wait on this one.
      blocking: () => void this.opened?.then((database) => database.close()).finally(forget),
      terminated: forget,
    });
    this.opened.catch(forget);
    return this.opened;
  }
}
