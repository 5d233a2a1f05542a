import {
  lossesOf,
  MAP_FORMATS,
  type MapDocument,
  type MapFormat,
  WALL,
  writeDocument,
  writeMap,
  writePng,
  writeSheet,
  writeSvg,
} from '../index.ts';
import { Refusal } from './options.ts';

/** Those that a file's extension can name. */
const FILE_FORMATS = [...Object.keys(MAP_FORMATS), 'png', 'svg'];
const FORMATS = [...FILE_FORMATS, 'sheet', 'answer'];

export function formatFor(file: string): string {
  const extension = /\.[^.]*$/.exec(file.toLowerCase())?.[0] ?? '?';
  const endingOf = (id: string): string => MAP_FORMATS[id as MapFormat]?.extension ?? `.${id}`;
  const format = FILE_FORMATS.find((id) => endingOf(id).endsWith(extension));
  if (format) return format;
  throw new Refusal(`${file}: Unknown extension. Use ${FILE_FORMATS.map(endingOf).join(', ')}, or give --format.`);
}

/** The document in a format, or a refusal that lists what would be lost. */
export function render(document: MapDocument, format: string, lossy = false): string | Uint8Array {
  const { map } = document;
  if (!FORMATS.includes(format)) throw new Refusal(`--format takes ${FORMATS.join(', ')}, but found "${format}".`);
  if (format === 'png') return writePng(map);
  if (format === 'svg') return writeSvg(map);
  if (format === 'sheet' || format === 'answer') return writeSheet(map, { answer: format === 'answer' });
  if (format === 'json') return writeDocument(document);
  const losses = lossy ? [] : lossesOf(map, format as MapFormat).map((loss) => loss.text);
  if (losses.length === 0) return writeMap(map, format as MapFormat, { lossy: true });
  throw new Refusal(
    `The format "${format}" cannot hold this map. ${losses.join(' ')} Use .meiro.json, or give --lossy.`,
  );
}

/** The plainest format that reads back as the same map with no questions asked. */
export function plainestFormat({ map }: MapDocument): MapFormat {
  if (map.cells.includes(0) && map.cells.every((value) => value <= 1 || value === WALL)) return 'json';
  const preferred: MapFormat[] = map.rules.countStart ? ['csv'] : ['maze', 'csv'];
  return preferred.find((format) => lossesOf(map, format).length === 0) ?? 'json';
}
