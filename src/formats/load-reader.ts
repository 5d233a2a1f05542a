import { MeiroError, orRefusal } from '../base/error.ts';
import type { Findings } from './findings.ts';
import { identify, isGridText } from './identify.ts';
import { readGridText } from './read-grid-text.ts';
import type { ReadOptions } from './read-options.ts';
import { type Reading, type Source, sourceOf } from './source.ts';

export interface LoadedReader {
  /** The file as text, if it is text of a known kind. */
  readonly text?: string;
  /** As `readSource`. */
  read(options: ReadOptions): Source;
}

function readerOf(read: (options: ReadOptions, findings: Findings) => Reading, text?: string): LoadedReader {
  return { text, read: (options) => sourceOf(options, (findings) => read(options, findings)) };
}

/** The decoders take longer to load than most text does to read, so they are loaded only for a file that needs them. */
export async function loadReader(file: Uint8Array): Promise<LoadedReader> {
  const content = orRefusal(() => identify(file));
  if (content instanceof MeiroError) {
    return readerOf(() => {
      throw content;
    });
  }
  if (isGridText(content))
    return readerOf((options, findings) => readGridText(content, options, findings), content.text);
  const { readEncoded } = await import('./read-encoded.ts');
  const text = content.kind === 'picture' ? undefined : content.text;
  return readerOf((options, findings) => readEncoded(content, options, findings), text);
}
