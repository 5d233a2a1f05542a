import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8 } from 'fflate';
import { MeiroError } from '../../base/error.ts';
import { formatsMessage } from '../messages.ts';
import { checksum } from './checksum.ts';

export const MAX_LINK_LENGTH = 32_000;

export function damaged(): MeiroError {
  return new MeiroError(formatsMessage('linkDamaged'));
}

/** `TAG.PAYLOAD.CHECKSUM`, where the tag is a letter for the format and its version. Null if too long for a link. */
export function packFragment(tag: string, bytes: Uint8Array): string | null {
  const payload = toBase64url(deflateSync(bytes, { level: 6 }));
  const fragment = `${tag}.${payload}.${checksum(payload)}`;
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
}

interface FragmentFormat {
  readonly letter: string;
  readonly newestVersion: number;
  /** Bounds the work of unpacking. */
  readonly maxBytes: number;
}

/** Undoes what mail and chat apps do to a link: percent escapes, line breaks, backslashes and text after it. */
export function unpackFragment(fragment: string, { letter, newestVersion, maxBytes }: FragmentFormat): Uint8Array {
  const text = fragment
    .slice(0, 3 * MAX_LINK_LENGTH)
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[^\w.-]/g, '');
  const [whole, foundLetter, version, payload, sum] = /^(\w)([1-9]\d*)\.(?:([\w-]+)\.([\da-f]{8}))?/.exec(text) ?? [''];
  if (foundLetter !== letter) throw damaged();
  if (Number(version) > newestVersion) throw new MeiroError(formatsMessage('newer', Number(version), newestVersion));
  if (!payload || whole.length > MAX_LINK_LENGTH || checksum(payload) !== sum) throw damaged();
  try {
    const bytes = inflateSync(fromBase64url(payload), { out: new Uint8Array(maxBytes + 1) });
    if (bytes.length <= maxBytes) return bytes;
  } catch {}
  throw damaged();
}

export function jsonIn(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(strFromU8(bytes));
  } catch {
    throw damaged();
  }
}
