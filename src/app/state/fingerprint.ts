import type { Editor } from '../../editor/editor.ts';
import { sameMarkers } from '../../editor/markers.ts';
import type { Recipe } from '../../grid/document.ts';
import type { GridMap } from '../../grid/map.ts';
import { sameRules } from '../../grid/rules.ts';
import type { ExampleId } from '../examples.ts';
import type { SaveRecord } from '../storage/save-record.ts';

/** Where the map came from. Undo and redo restore it with the map. */
export interface MapOrigin {
  readonly saveRecord: SaveRecord;
  readonly recipe: Recipe;
  /** The editor's `cellsVersion` at which the cells and tiles are just what the recipe makes. */
  pristineVersion: number | null;
  /** The lesson that came with the map, and the map and panes that it speaks of. */
  lesson?: {
    readonly id: ExampleId;
    readonly cellsVersion: number;
    readonly markers: Markers;
    readonly panes: string[];
  };
}

type Markers = Pick<GridMap, 'start' | 'goals'>;

/** Enough of a map at one time to tell what about it has changed since. */
export interface MapFingerprint extends Omit<GridMap, 'cells'> {
  readonly origin: MapOrigin;
  readonly cellsVersion: number;
}

export function fingerprintOf({ map: { cells: _, ...rest }, extra, cellsVersion }: Editor<MapOrigin>): MapFingerprint {
  return { ...rest, origin: extra, cellsVersion };
}

export function sameFingerprint(a: MapFingerprint, b: MapFingerprint): boolean {
  return a.origin === b.origin && a.cellsVersion === b.cellsVersion && sameMarkers(a, b) && sameRules(a.rules, b.rules);
}
