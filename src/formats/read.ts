import type { Place } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import type { MapDocument } from '../grid/document.ts';
import type { GridMap } from '../grid/map.ts';
import type { Input } from './decode.ts';
import { type Findings, ReadError } from './findings.ts';
import { identify, isGridText, type PictureInput } from './identify.ts';
import { readEncoded } from './read-encoded.ts';
import { readGridText } from './read-grid-text.ts';
import type { ReadOptions } from './read-options.ts';
import { type Source, sourceOf } from './source.ts';

export type { ReadOptions, Source };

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

/** Reads any format that Meiro knows, telling them apart by content. Throws a MeiroError with the cause and place. */
export function readSource(input: Input | PictureInput, options: ReadOptions = {}): Source {
  return sourceOf(options, (findings) => {
    const content = identify(input);
    return isGridText(content) ? readGridText(content, options, findings) : readEncoded(content, options, findings);
  });
}

/** The map alone. It has a null start or no goals if the input names none and has no evident ones. */
export function readMap(input: Input | PictureInput, options?: ReadOptions): GridMap {
  return readSource(input, options).map;
}

/** Reads as `readSource` does, but returns a file's refusal, with all that was found before it. Bad arguments throw. */
export function inspectSource(input: Input | PictureInput, options?: ReadOptions): Inspection {
  const isGuess = ({ code }: Message): boolean => !CERTAIN.test(code);
  try {
    const { original: _text, format, ...source } = readSource(input, options);
    // A table of numbers runs from corner to corner by definition.
    const notes = source.notes.filter(({ code }) => format !== 'table' || code !== 'formats.usedCorners');
    return { ...source, guessed: notes.some(isGuess), refusal: null };
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    const { findings, reason, place } = error;
    return { ...findings, guessed: findings.notes.some(isGuess), map: null, refusal: { reason, place } };
  }
}
