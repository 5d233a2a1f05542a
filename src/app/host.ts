import type { Recipe, ViewSettings } from '../grid/document.ts';
import type { CellGrid, Size } from '../grid/map.ts';
import type { Sandbox } from './code/sandbox.ts';
import type { ExampleId } from './examples.ts';
import type { JobInput, JobName, JobOutput } from './jobs/jobs.ts';

/** What My maps needs to know of a stored map without reading it. */
export interface MapEntry extends Size {
  readonly id: string;
  readonly name: string;
  readonly recipe: Recipe;
  /** Rises with every edit, so that a tab can tell when another has saved over what it loaded. */
  readonly revision: number;
  readonly updated: number;
  readonly listed: boolean;
  readonly disposable: boolean;
  readonly thumbnail: CellGrid;
  /** These take the place of the record's own, so that changing them does not write the cells again. */
  readonly settings?: ViewSettings;
  readonly lesson?: ExampleId | null;
  /** When it was deleted. It can be brought back for a while. */
  readonly deleted?: number;
}

export interface Stored {
  readonly entry: MapEntry;
  /** Left out of an update, the record stays as it is. */
  readonly record?: unknown;
}

export interface MapStore {
  entries(): Promise<MapEntry[]>;
  read(id: string): Promise<Stored | undefined>;
  /** Stores what `change` makes of the present entry, unless that is null. No other tab can write in between. */
  update(id: string, change: (entry: MapEntry | undefined) => Stored | null): Promise<Stored | null>;
  /** Removes a map if its present entry `isUnwanted`. No other tab can write in between. */
  remove(id: string, isUnwanted: (entry: MapEntry) => boolean): Promise<void>;
  /** The map this tab shows, and how. It survives a reload, and other tabs do not see it. */
  tab: { readonly id: string; readonly settings?: ViewSettings } | null;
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
  /** Small texts kept in the browser, or null as `store` is. `write` returns whether it could. */
  readonly local: { read(key: string): string | null; write(key: string, text: string): boolean } | null;
  readonly embedded: boolean;
  /** The page's address, without query or fragment. */
  readonly address: string;
  now(): number;
  startJob<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    onProgress: (progress: number) => void,
  ): RunningJob<JobOutput<Name>>;
  createSandbox(): Sandbox;
  download(file: Blob, name: string): void;
  /** Call within the user's gesture, as Safari demands, even if the text is still to come. */
  writeClipboard(text: string | Promise<string>): Promise<void>;
  readClipboard(): Promise<string>;
  /** Takes a link or file out of the address bar, once it no longer describes what is on show. */
  clearAddress(): void;
  /** Puts a fragment in the address bar, so that a reload comes back to it. */
  showAddress(fragment: string): void;
}
