import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { writeDrawnPng, writePng } from '../../formats/pictures/png.ts';
import type { RgbaPixels } from '../../formats/pictures/reading/pixels.ts';
import { writeTrace } from '../../formats/trace.ts';
import { lossesOf, MAP_FORMATS, type MapFormat, writeDocument, writeMap } from '../../formats/write.ts';
import type { MapDocument } from '../../grid/document.ts';
import { createSolver } from '../../search/by-id.ts';
import { isOwn } from '../code/own-pane.ts';
import { appMessage } from '../messages.ts';
import { optionsOf } from '../state/pane-runs.ts';

/** Browsers hold a download in memory, and give up somewhere past this. */
const LONGEST_TRACE_MB = 500;

export type ExportKind = MapFormat | 'png' | 'text' | 'table';

export interface ExportInput {
  readonly kind: ExportKind;
  readonly document: MapDocument;
  /** Whether to write a map that the format cannot hold whole. */
  readonly lossy: boolean;
  /** The pane that a list of operations is of. */
  readonly pane: number;
  /** For a PNG: what the page drew. Without it, the bare map is drawn. */
  readonly pixels?: RgbaPixels;
}

type Exported = { readonly file: Blob; readonly extension: string } | { readonly losses: Message[] };

function fileOf(content: string | Uint8Array | Blob[], extension: string, type: string): Exported {
  return { file: new Blob((Array.isArray(content) ? content : [content]) as BlobPart[], { type }), extension };
}

function operations({ document: { map, panes }, pane, kind }: ExportInput): Exported {
  if (isOwn(panes[pane])) throw new MeiroError(appMessage('ownNotExported'));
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
export function exportFile(input: ExportInput): Exported {
  const { kind, document, lossy, pixels } = input;
  if (kind === 'png')
    return fileOf(pixels ? writeDrawnPng(document.map, pixels) : writePng(document.map), '.png', 'image/png');
  if (kind === 'text' || kind === 'table') return operations(input);
  const losses = lossy ? [] : lossesOf(document.map, kind);
  if (losses.length > 0) return { losses };
  const { extension, mime } = MAP_FORMATS[kind];
  const text = kind === 'json' ? writeDocument(document) : writeMap(document.map, kind, { lossy: true });
  return fileOf(text, extension, mime);
}
