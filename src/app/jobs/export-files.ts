import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { complete } from '../../base/task.ts';
import { writeGif } from '../../formats/pictures/gif.ts';
import { writePng } from '../../formats/pictures/png.ts';
import { writeSvg } from '../../formats/pictures/svg.ts';
import { writeTrace } from '../../formats/trace.ts';
import { lossesOf, MAP_FORMATS, type MapFormat, writeDocument, writeMap } from '../../formats/write.ts';
import type { MapDocument } from '../../grid/document.ts';
import { type SearchSpec, startSearch } from '../../playback/replay.ts';
import { createSolver, prepareById } from '../../search/by-id.ts';
import { compileGrid } from '../../search/rules/compile-grid.ts';
import { appMessage } from '../messages.ts';
import { optionsOf, queryOf } from '../state/pane-runs.ts';

const MOST_GIF_FRAMES = 120;
/** Browsers hold a download in memory, and give up somewhere past this. */
const LONGEST_TRACE_MB = 500;

export type ExportKind = MapFormat | 'png' | 'svg' | 'gif' | 'text' | 'table';

export interface ExportInput {
  readonly kind: ExportKind;
  readonly document: MapDocument;
  /** Whether to write a map that the format cannot hold whole. */
  readonly lossy: boolean;
  /** The pane that a picture or a list of operations is of. */
  readonly pane: number;
  /** By pane: its name, or null if it has no search running. */
  readonly titles: readonly (string | null)[];
}

type Exported = { readonly file: Blob; readonly extension: string } | { readonly losses: Message[] };
type Report = (progress: number) => void;

function fileOf(content: string | Uint8Array | Blob[], extension: string, type: string): Exported {
  return { file: new Blob((Array.isArray(content) ? content : [content]) as BlobPart[], { type }), extension };
}

/** The searches of the wanted panes, of those that have one. */
function specsOf(
  { document: { map, panes }, titles }: ExportInput,
  wanted: (pane: number) => boolean,
): (SearchSpec & { title: string })[] {
  const grid = complete(compileGrid(map, map.rules.moves));
  const query = queryOf(map);
  return panes.flatMap((pane, index) => {
    const [options, title] = [optionsOf(pane), titles[index]];
    return query && options && title && wanted(index)
      ? [{ prepared: complete(prepareById(grid, options)), query, title }]
      : [];
  });
}

function picture(input: ExportInput): Exported {
  const { map, position } = input.document;
  const spec = specsOf(input, (pane) => pane === input.pane).at(0);
  const search = spec && position > 0 ? startSearch(spec) : undefined;
  search?.advance(position);
  const options = { search, title: spec?.title };
  return input.kind === 'png'
    ? fileOf(writePng(map, options), '.png', 'image/png')
    : fileOf(writeSvg(map, options), '.svg', 'image/svg+xml');
}

function animation(input: ExportInput, report: Report): Exported {
  const specs = specsOf(input, () => true);
  const panes = specs.map((spec) => ({ picture: startSearch(spec), title: spec.title }));
  for (const { picture } of panes) picture.advance(Infinity);
  const length = Math.max(...panes.map(({ picture }) => picture.operations));
  const frames = Math.min(MOST_GIF_FRAMES, length + 1);
  for (const [index, spec] of specs.entries()) startSearch(spec, panes[index].picture);
  const showFrame = (frame: number): void => {
    const position = Math.round((length * frame) / (frames - 1));
    for (const { picture } of panes) picture.advance(Math.max(0, position - picture.operations));
  };
  return fileOf(complete(writeGif(input.document.map, panes, frames, showFrame), report), '.gif', 'image/gif');
}

function operations({ document: { map, panes }, pane, kind }: ExportInput): Exported {
  const solver = createSolver(map, optionsOf(panes[pane]) ?? {});
  const parts: Blob[] = [];
  let length = 0;
  for (const chunk of writeTrace(solver.operations(), kind === 'table' ? 'csv' : 'text')) {
    length += chunk.length;
    if (length > LONGEST_TRACE_MB * 1e6) throw new MeiroError(appMessage('traceTooLong', LONGEST_TRACE_MB));
    parts.push(new Blob([chunk]));
  }
  return kind === 'table'
    ? fileOf(parts, '.operations.csv', 'text/csv')
    : fileOf(parts, '.operations.txt', 'text/plain');
}

/** Makes the file, or says what it would lose. */
export function exportFile(input: ExportInput, report: Report): Exported {
  const { kind, document, lossy } = input;
  if (kind === 'png' || kind === 'svg') return picture(input);
  if (kind === 'gif') return animation(input, report);
  if (kind === 'text' || kind === 'table') return operations(input);
  const losses = lossy ? [] : lossesOf(document.map, kind);
  if (losses.length > 0) return { losses };
  const { extension, mime } = MAP_FORMATS[kind];
  return fileOf(
    kind === 'json' ? writeDocument(document) : writeMap(document.map, kind, { lossy: true }),
    extension,
    mime,
  );
}
