import type { PaneSetup, Recipe, Settings } from '../../grid/document.ts';
import type { ExampleId } from '../examples.ts';

/** A map's identity in storage. It outlives edits, undo and redo; opening another map takes another saveRecord. */
export interface SaveRecord {
  id: string;
  /** The stored revision this tab last saw. */
  revision: number;
  /** Empty for a generated map, which goes by its recipe. */
  name: string;
  /** Whether it is in My maps, as opposed to merely being viewed. */
  listed: boolean;
  /** Whether a new generated map may take its place, because it holds nothing that a seed would not bring back. */
  disposable: boolean;
  /** When this tab saw it deleted. */
  deleted?: number;
  /** The lesson that came with it, and the cells, markers and panes that the lesson is about. */
  lesson?: {
    readonly id: ExampleId;
    readonly cells: number;
    readonly markers: string;
    readonly panes: readonly PaneSetup[];
  };
  /** The settings it had when it was left, for when undo returns to it. */
  settings?: Settings;
}

/** Where the map came from. Undo and redo restore it with the map. */
export interface Origin {
  readonly saveRecord: SaveRecord;
  readonly recipe: Recipe;
  /** The editor's `cellsVersion` at which the cells are just what the recipe makes. */
  pristineVersion: number | null;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function newSaveRecord(name: string): SaveRecord {
  return { id: newId(), revision: 0, name, listed: false, disposable: false };
}
