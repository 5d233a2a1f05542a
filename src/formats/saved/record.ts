import type { MapDocument } from '../../grid/document.ts';
import { documentFrom, headerOf, readHeader } from './schema.ts';

/** What the browser stores. It shares the document's cells, which the store copies as it saves. */
export function toRecord(document: MapDocument): unknown {
  return { ...headerOf(document), cells: document.map.cells };
}

/** Throws a MeiroError for a record that is damaged or from a newer version. */
export function fromRecord(record: unknown): MapDocument {
  return documentFrom(readHeader(record), (record as { cells?: unknown }).cells);
}
