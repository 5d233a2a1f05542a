import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { assertFileSize } from './limits.ts';
import { formatsMessage } from './messages.ts';

export type Input = string | Uint8Array | ArrayBuffer;

/** Checks the input's type and size, and leaves it as text or bytes. */
export function accept(input: Input): string | Uint8Array {
  const content = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (typeof content !== 'string' && !(content instanceof Uint8Array)) {
    throw badArgument('the input', 'text or bytes', content);
  }
  assertFileSize(content.length);
  return content;
}

/** UTF-8, or whatever a byte-order mark says. */
export function decodeText(input: Input): string {
  const content = accept(input);
  const text = typeof content === 'string' ? content : legacyHookDecode(content);
  if (text.includes('\0')) throw new MeiroError(formatsMessage('notText'));
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}

const FULL_WIDTH_OFFSET = 0xfee0;
const LOOKALIKES = { ' ': '\u00a0\u2007\u202f\u3000', '"': '“”', '-': '−', ',': '、' };

const FOLDED = /* @__PURE__ */ new RegExp(`[！-～${Object.values(LOOKALIKES).join('')}]`);

export function isFullWidth(code: number): boolean {
  return code >= 0xff01 && code <= 0xff5e;
}

/** Turns full-width characters and other lookalikes into ASCII. Unlike NFKC, it keeps every offset. */
export function fold(text: string): string {
  if (!FOLDED.test(text)) return text;
  const table = new Uint16Array(0x10000).map((_, code) => (isFullWidth(code) ? code - FULL_WIDTH_OFFSET : code));
  for (const [plain, lookalikes] of Object.entries(LOOKALIKES)) {
    for (const lookalike of lookalikes) table[lookalike.charCodeAt(0)] = plain.charCodeAt(0);
  }
  const units = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) units[at] = table[text.charCodeAt(at)];
  return new TextDecoder('utf-16le', { ignoreBOM: true }).decode(units);
}
