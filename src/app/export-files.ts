import { MeiroError } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import { complete } from '../base/task.ts';
import { writeGif } from '../formats/pictures/gif.ts';
import { writePng } from '../formats/pictures/png.ts';
import { writeSvg } from '../formats/pictures/svg.ts';
import { writeTrace } from '../formats/trace.ts';
import { lossesOf, MAP_FORMATS, type MapFormat, writeDocument, writeMap } from '../formats/write.ts';
import type { MapDocument } from '../grid/document.ts';
import { type SearchSpec, startSearch } from '../playback/replay.ts';
import { createSolver, prepareById } from '../search/by-id.ts';
import { compileGrid } from '../search/core/search-grid.ts';
import { appMessage } from './messages.ts';
import { optionsOf, queryOf } from './searches.ts';

const MOST_GIF_FRAMES = 120;
/** Browsers hold a download in memory, and give up somewhere past this. */
const LONGEST_TRACE_MB = 500;

export type ExportKind = MapFormat | 'png' | 'svg' | 'gif' | 'text' | 'table';

export interface ExportOrder {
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
function coursesOf(
  { document: { map, panes }, titles }: ExportOrder,
  wanted: (pane: number) => boolean,
): (SearchSpec & { title: string })[] {
  const terrain = complete(compileGrid(map, map.rules.moves));
  const query = queryOf(map);
  return panes.flatMap((pane, index) => {
    const [options, title] = [optionsOf(pane), titles[index]];
    return query && options && title && wanted(index)
      ? [{ prepared: complete(prepareById(terrain, options)), query, title }]
      : [];
  });
}

function picture(order: ExportOrder): Exported {
  const { map, position } = order.document;
  const course = coursesOf(order, (pane) => pane === order.pane).at(0);
  const search = course && position > 0 ? startSearch(course) : undefined;
  search?.advance(position);
  const options = { search, title: course?.title };
  return order.kind === 'png'
    ? fileOf(writePng(map, options), '.png', 'image/png')
    : fileOf(writeSvg(map, options), '.svg', 'image/svg+xml');
}

function animation(order: ExportOrder, report: Report): Exported {
  const courses = coursesOf(order, () => true);
  const panes = courses.map((course) => ({ picture: startSearch(course), title: course.title }));
  for (const { picture } of panes) picture.advance(Infinity);
  const length = Math.max(...panes.map(({ picture }) => picture.operations));
  const frames = Math.min(MOST_GIF_FRAMES, length + 1);
  for (const [index, course] of courses.entries()) startSearch(course, panes[index].picture);
  const showFrame = (frame: number): void => {
    const position = Math.round((length * frame) / (frames - 1));
    for (const { picture } of panes) picture.advance(Math.max(0, position - picture.operations));
  };
  return fileOf(complete(writeGif(order.document.map, panes, frames, showFrame), report), '.gif', 'image/gif');
}

function operations({ document: { map, panes }, pane, kind }: ExportOrder): Exported {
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
export function exportFile(order: ExportOrder, report: Report): Exported {
  const { kind, document, lossy } = order;
  if (kind === 'png' || kind === 'svg') return picture(order);
  if (kind === 'gif') return animation(order, report);
  if (kind === 'text' || kind === 'table') return operations(order);
  const losses = lossy ? [] : lossesOf(document.map, kind);
  if (losses.length > 0) return { losses };
  const { extension, mime } = MAP_FORMATS[kind];
  return fileOf(
    kind === 'json' ? writeDocument(document) : writeMap(document.map, kind, { lossy: true }),
    extension,
    mime,
  );
}
