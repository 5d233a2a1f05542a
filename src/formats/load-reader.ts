import { identify, isGridText } from './identify.ts';
import { readGridText } from './read-grid-text.ts';
import type { ReadOptions } from './read-options.ts';
import { type Source, sourceOf } from './source.ts';

/** `readSource` for one file. The decoders take longer to load than most text does to read, so text goes without. */
export async function loadReader(file: Uint8Array): Promise<(options: ReadOptions) => Source> {
  const content = identify(file);
  if (isGridText(content))
    return (options) => sourceOf(options, (findings) => readGridText(content, options, findings));
  const { readEncoded } = await import('./read-encoded.ts');
  return (options) => sourceOf(options, (findings) => readEncoded(content, options, findings));
}
