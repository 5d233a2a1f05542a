import type { Recipe } from '../grid/document.ts';
import type { Size, Tiles } from '../grid/map.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

/** What My maps needs to know of a stored map without reading it. */
export interface Entry extends Size {
  readonly id: string;
  readonly name: string;
  readonly recipe: Recipe;
  /** Rises with every edit, so that a tab can tell when another has saved over what it loaded. */
  readonly revision: number;
  readonly updated: number;
  readonly listed: boolean;
  readonly disposable: boolean;
  readonly thumbnail: Tiles;
}

export interface Stored {
  readonly entry: Entry;
  readonly record: unknown;
}

export interface MapStore {
  entries(): Promise<Entry[]>;
  read(id: string): Promise<Stored | undefined>;
  /** Writes atomically, unless the store holds a revision of this id other than `basedOn`. Returns whether it wrote. */
  write(stored: Stored, basedOn: number): Promise<boolean>;
  remove(id: string): Promise<void>;
  /** The id of the map this tab shows. It survives a reload. */
  current: string | null;
}

export interface RunningJob<Output> {
  /** Never settles once cancelled. */
  readonly result: Promise<Output>;
  cancel(): void;
}

/** Everything the playground needs from the browser. */
export interface Host {
  /** Null where nothing may be saved, as in an embedded page. */
  readonly store: MapStore | null;
  /** The page's address, without query or fragment. */
  readonly address: string;
  now(): number;
  startJob<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    onProgress: (progress: number) => void,
  ): RunningJob<JobOutput<Name>>;
  download(file: Blob, name: string): void;
  writeClipboard(text: string): Promise<void>;
  readClipboard(): Promise<string>;
  /** Takes a link or file out of the address bar, once it no longer describes what is on show. */
  clearAddress(): void;
}
