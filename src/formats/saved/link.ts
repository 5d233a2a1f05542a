import { strToU8 } from 'fflate';
import { MeiroError } from '../../base/error.ts';
import type { MapDocument, Recipe } from '../../grid/document.ts';
import type { GridMap, Size } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { damaged, jsonIn, MAX_LINK_LENGTH, packFragment, unpackFragment } from './fragment.ts';
import { mostBytesFor, packRuns, unpackRuns } from './runs.ts';
import { checkedHeaderOf, documentFrom, FORMAT_VERSION, readHeader } from './schema.ts';

/** Bounds the work of both packing and unpacking. */
const MAX_UNPACKED_BYTES = 2 ** 18;
const FORMAT = { letter: 'v', newestVersion: FORMAT_VERSION, maxBytes: MAX_UNPACKED_BYTES };
const NEWLINE = 10;

/** The fragment of a share link, without its `#`. Throws `formats.linkTooLong` if the map needs a file. */
export function writeLink(document: MapDocument): string {
  const tooLong = (): MeiroError => new MeiroError(formatsMessage('linkTooLong', MAX_LINK_LENGTH));
  const saved = checkedHeaderOf(document);
  const header = strToU8(`${JSON.stringify(document.untouched ? { ...saved, tiles: undefined } : saved)}\n`);
  if (header.length > MAX_UNPACKED_BYTES) throw tooLong();
  const bytes = new Uint8Array(Math.min(MAX_UNPACKED_BYTES, header.length + mostBytesFor(document.map.cells.length)));
  bytes.set(header);
  const cellBytes = document.untouched ? 0 : packRuns(document.map.cells, bytes.subarray(header.length));
  if (cellBytes === null) throw tooLong();
  const fragment = packFragment(FORMAT.letter + saved.meiro, bytes.subarray(0, header.length + cellBytes));
  if (!fragment) throw tooLong();
  return fragment;
}

/** Opens a fragment, with or without its `#`. `makeMap` is called for a map that travelled as its recipe. */
export function readLink(fragment: string, makeMap: (recipe: Recipe, size: Size) => GridMap): MapDocument {
  const bytes = unpackFragment(fragment, FORMAT);
  const end = bytes.indexOf(NEWLINE);
  if (end < 0) throw damaged();
  const header = readHeader(jsonIn(bytes.subarray(0, end)));
  const { width, height } = header;
  if (header.untouched) {
    const { cells, tiles } = makeMap(header.recipe, { width, height });
    return documentFrom({ ...header, tiles }, cells);
  }
  const cells = unpackRuns(bytes.subarray(end + 1), width * height);
  if (!cells) throw damaged();
  return documentFrom(header, cells);
}
