import { type Signal, signal } from '@preact/signals';
import type { ViewSettings } from '../../grid/document.ts';
import type { MapEntry } from '../host.ts';

/** A map's identity in storage. It outlives edits, undo and redo; opening another map takes another. */
export interface SaveRecord {
  id: string;
  /** The stored revision this tab last saw. */
  revision: number;
  /** Empty for a generated map, which goes by its recipe. */
  readonly name: Signal<string>;
  /** Whether it is in My maps, as opposed to merely being viewed. */
  readonly listed: Signal<boolean>;
  /** Whether a new generated map may take its place, because it holds nothing that a seed would not bring back. */
  disposable: boolean;
  /** When this tab saw it deleted. */
  deleted?: number;
  /** The user's own search, if the work has one. */
  code?: string;
  /** The settings it had when it was left, for when undo returns to it. */
  settings?: ViewSettings;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** The record of a stored entry or, with none, of a map that is not stored yet. */
export function saveRecordOf(entry: Partial<MapEntry>): SaveRecord {
  const { id = newId(), revision = 0, name = '', listed = false, disposable = false, deleted } = entry;
  return { id, revision, name: signal(name), listed: signal(listed), disposable: disposable && !name, deleted };
}
