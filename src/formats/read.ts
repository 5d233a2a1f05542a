import type { GridMap } from '../grid/map.ts';
import type { Input } from './decode.ts';
import { identify, isGridText, type PictureInput } from './identify.ts';
import { type Inspection, inspectionOf } from './inspection.ts';
import { readEncoded } from './read-encoded.ts';
import { readGridText } from './read-grid-text.ts';
import type { ReadOptions } from './read-options.ts';
import { type Source, sourceOf } from './source.ts';

export type { Inspection, ReadOptions, Source };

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
  return inspectionOf(() => readSource(input, options));
}
