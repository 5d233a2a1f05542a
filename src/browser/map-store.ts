import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Entry, MapStore, Stored } from '../app/host.ts';

const CURRENT_KEY = 'meiro.current';

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  records: { key: string; value: unknown };
}

/** Maps in IndexedDB: small entries for listing, and the records apart from them. */
export class IndexedMapStore implements MapStore {
  private opened: Promise<IDBPDatabase<Schema>> | null = null;

  get current(): string | null {
    try {
      return sessionStorage.getItem(CURRENT_KEY);
    } catch {
      return null;
    }
  }

  set current(id: string | null) {
    try {
      sessionStorage.setItem(CURRENT_KEY, id ?? '');
    } catch {
      // A reload then brings back the latest map instead.
    }
  }

  async entries(): Promise<Entry[]> {
    return (await this.database()).getAll('entries');
  }

  async read(id: string): Promise<Stored | undefined> {
    const transaction = (await this.database()).transaction(['entries', 'records']);
    const [entry, record] = await Promise.all([
      transaction.objectStore('entries').get(id),
      transaction.objectStore('records').get(id),
    ]);
    return entry && { entry, record };
  }

  async write({ entry, record }: Stored, basedOn: number): Promise<boolean> {
    const transaction = (await this.database()).transaction(['entries', 'records'], 'readwrite');
    const putIfCurrent = async (): Promise<boolean> => {
      const existing = await transaction.objectStore('entries').get(entry.id);
      if (existing && existing.revision !== basedOn) return false;
      await transaction.objectStore('records').put(record, entry.id);
      await transaction.objectStore('entries').put(entry, entry.id);
      return true;
    };
    const [written] = await Promise.all([putIfCurrent(), transaction.done]);
    return written;
  }

  async remove(id: string): Promise<void> {
    const transaction = (await this.database()).transaction(['entries', 'records'], 'readwrite');
    await Promise.all([
      transaction.objectStore('entries').delete(id),
      transaction.objectStore('records').delete(id),
      transaction.done,
    ]);
  }

  private async database(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.opened = null;
    };
    this.opened ??= openDB<Schema>('meiro', 1, {
      upgrade(database): void {
        database.createObjectStore('entries');
        database.createObjectStore('records');
      },
      // A newer version in another tab must not wait on this one.
      blocking: () => void this.opened?.then((database) => database.close()).finally(forget),
      terminated: forget,
    });
    this.opened.catch(forget);
    return this.opened;
  }
}
