import { escapedXml } from '../../formats/pictures/svg-text.ts';
import { round } from './figure.ts';

/** Text whose middle lies at height `y`. */
export function label(text: string, x: number, y: number, size: number, look = ''): string {
  return `<text x="${round(x)}" y="${round(y + size * 0.36)}" font-size="${round(size)}" ${look}>${escapedXml(text)}</text>`;
}

/** SVG breaks no lines, so this does, by a generous guess at each character's width. */
export function wrap(text: string, widthInEms: number): string[] {
  const lines = [''];
  let used = 0;
  for (const word of text.match(/[!-\u2fff]{1,20} ?|\S[、。）]? ?/gu) ?? []) {
    const width = [...word].reduce((sum, character) => sum + (character < '\u3000' ? 0.56 : 1), 0);
    if (used + width > widthInEms) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += word;
    used += width;
  }
  return lines.map((line) => line.trimEnd()).filter(Boolean);
}
