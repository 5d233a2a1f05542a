export const SIGNATURE_BYTES = 1024;

/** Each pattern is matched against the first bytes, one character a byte, with `~` for a zero byte. */
const SIGNATURES = {
  PNG: /^\x89PNG\r\n/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBP/s,
  BMP: /^BM.{4}~{4}/s,
  TIFF: /^(II\*~|MM~\*)/,
  AVIF: /^~~.{2}ftypavi[fs]/s,
  HEIC: /^~~.{2}ftyp(hei[cx]|mif1)/s,
  ICO: /^~~\p{Cc}~.~/su,
  SVG: /^(\xef\xbb\xbf)?\s*(<[?!][^<]*)*<svg[\s>]/,
};
/** What the first byte of any of those can be. Most text is turned away by this alone. */
const FIRST_BYTE = /[\x89\xff\xefGRBIM<\s\0]/;

export type PictureFormat = keyof typeof SIGNATURES;

export function pictureFormatOf(file: Uint8Array): PictureFormat | undefined {
  if (!FIRST_BYTE.test(String.fromCharCode(file[0]))) return undefined;
  const head = Reflect.apply(String.fromCharCode, null, file.subarray(0, SIGNATURE_BYTES))
    .replaceAll('~', '-')
    .replaceAll('\0', '~');
  return (Object.keys(SIGNATURES) as PictureFormat[]).find((format) => SIGNATURES[format].test(head));
}
