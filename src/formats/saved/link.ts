import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MeiroError } from '../../base/error.ts';
import type { MapDocument, Recipe } from '../../grid/document.ts';
import type { GridMap, Size } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { checksum } from './checksum.ts';
import { packRuns, unpackRuns } from './runs.ts';
import { assertKnownVersion, checkedHeaderOf, documentFrom, readHeader } from './schema.ts';

const MAX_LINK_LENGTH = 32_000;
/** Bounds the work of both packing and unpacking. */
const MAX_UNPACKED_BYTES = 2 ** 18;
const NEWLINE = 10;

/** The fragment of a share link, without its `#`. Throws `formats.linkTooLong` if the map needs a file. */
export function writeLink(document: MapDocument): string {
  const tooLong = (): MeiroError => new MeiroError(formatsMessage('linkTooLong', MAX_LINK_LENGTH));
  const saved = checkedHeaderOf(document);
  const header = strToU8(`${JSON.stringify(document.untouched ? { ...saved, tiles: undefined } : saved)}\n`);
  if (header.length > MAX_UNPACKED_BYTES) throw tooLong();
  const bytes = new Uint8Array(MAX_UNPACKED_BYTES);
  bytes.set(header);
  const cellBytes = document.untouched ? 0 : packRuns(document.map.cells, bytes.subarray(header.length));
  if (cellBytes === null) throw tooLong();
  const payload = toBase64url(deflateSync(bytes.subarray(0, header.length + cellBytes), { level: 6 }));
  const fragment = `v${saved.meiro}.${payload}.${checksum(payload)}`;
  if (fragment.length > MAX_LINK_LENGTH) throw tooLong();
  return fragment;
}

function damaged(): MeiroError {
  return new MeiroError(formatsMessage('linkDamaged'));
}

/** Undoes what mail and chat apps do to a link: percent escapes, line breaks, backslashes and text after it. */
function payloadOf(fragment: string): string {
  const text = fragment
    .slice(0, 3 * MAX_LINK_LENGTH)
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[^\w.-]/g, '');
  assertKnownVersion(Number(/^v(\d+)\./.exec(text)?.[1]));
  const parts = /^v[12]\.([\w-]+)\.([\da-f]{8})/.exec(text);
  if (!parts || parts[0].length > MAX_LINK_LENGTH || checksum(parts[1]) !== parts[2]) throw damaged();
  return parts[1];
}

function unpack(payload: string): { header: unknown; cells: Uint8Array } {
  try {
    const bytes = inflateSync(fromBase64url(payload), { out: new Uint8Array(MAX_UNPACKED_BYTES + 1) });
    const end = bytes.indexOf(NEWLINE);
    if (bytes.length > MAX_UNPACKED_BYTES || end < 0) throw damaged();
    return { header: JSON.parse(strFromU8(bytes.subarray(0, end))), cells: bytes.subarray(end + 1) };
  } catch {
    throw damaged();
  }
}

/** Opens a fragment, with or without its `#`. `makeMap` is called for a map that travelled as its recipe. */
export function readLink(fragment: string, makeMap: (recipe: Recipe, size: Size) => GridMap): MapDocument {
  const unpacked = unpack(payloadOf(fragment));
  const header = readHeader(unpacked.header);
  const { width, height } = header;
  if (header.untouched) {
    const { cells, tiles } = makeMap(header.recipe, { width, height });
    return documentFrom({ ...header, tiles }, cells);
  }
  const cells = unpackRuns(unpacked.cells, width * height);
  if (!cells) throw damaged();
  return documentFrom(header, cells);
}
