import type { Place } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import type { MapDocument } from '../grid/document.ts';
import type { GridMap } from '../grid/map.ts';
import { type Findings, ReadError } from './findings.ts';
import type { Source } from './source.ts';

/** A reading to show beside its source. It is plain data, and only the map grows with the map's area. */
export interface Inspection extends Readonly<Findings> {
  /** Whether the map rests on a guess at a symbol, a line or its ends, so that it is worth a look before it is used. */
  readonly guessed: boolean;
  /** Null if it was refused. */
  readonly map: GridMap | null;
  readonly document?: MapDocument;
  /** Null if it was read. `leavesChoice` says whether an option may settle it. */
  readonly refusal: { readonly reason: Message; readonly place?: Place } | null;
}

/** Notes that describe a form, with no other reading passed over. */
const CERTAIN =
  /\.(?:usedRooms|usedSizeHeader|waterIsWall|unusedName|unusedOption|usedProperty|usedObjects|doorsWithoutKey)$/;

/** Runs `read`, and returns a file's refusal with all that was found before it. */
export function inspectionOf(read: () => Source): Inspection {
  const isGuess = ({ code }: Message): boolean => !CERTAIN.test(code);
  try {
    const { original: _text, format, ...source } = read();
    // A table of numbers runs from corner to corner by definition.
    const notes = source.notes.filter(({ code }) => format !== 'table' || code !== 'formats.usedCorners');
    return { ...source, guessed: notes.some(isGuess), refusal: null };
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    const { findings, reason, place } = error;
    return { ...findings, guessed: findings.notes.some(isGuess), map: null, refusal: { reason, place } };
  }
}
