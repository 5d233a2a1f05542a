import { MeiroError } from '../base/error.ts';
import type { Message } from '../base/message.ts';
import { assertSize, createMap, FLOOR, type GridMap, WALL } from '../grid/map.ts';
import { formatsMessage } from './messages.ts';
import { errorAt, linesOf, trimmed } from './text/spans.ts';

const TYPE_LINE = /^[ \t]*type[ \t]+octile\b/im;
const HEADER = /\s*type\s+octile\s+(height|width)\s+(\d+)\s+(?!\1)(?:height|width)\s+(\d+)\s+map\b/iy;
const HEADER_SEARCH_LENGTH = 4096;

export function isMovingAi(text: string): boolean {
  return TYPE_LINE.test(text.slice(0, HEADER_SEARCH_LENGTH));
}

export function readMovingAi(text: string, notes: Message[]): GridMap {
  const headerAt = text.search(TYPE_LINE);
  const pattern = new RegExp(HEADER);
  pattern.lastIndex = headerAt;
  const header = pattern.exec(text);
  if (!header) throw errorAt(text, headerAt, formatsMessage('movingAiHeader'));
  const sides = [Number(header[2]), Number(header[3])];
  const [height, width] = header[1].toLowerCase() === 'height' ? sides : sides.reverse();
  assertSize(width, height);

  const rows = linesOf(text)
    .map((line) => trimmed(text, line))
    .filter(({ from, to }) => from >= pattern.lastIndex && to > from && !text.startsWith('```', from));
  if (rows.length !== height) throw new MeiroError(formatsMessage('movingAiRows', height, rows.length));

  const values = new Uint16Array(128);
  for (const open of '.GS') values[open.charCodeAt(0)] = FLOOR;
  for (const blocked of '@OTW') values[blocked.charCodeAt(0)] = WALL;
  const map = createMap(width, height);
  const { cells } = map;
  for (const [y, { from, to }] of rows.entries()) {
    if (to - from !== width) throw errorAt(text, from, formatsMessage('ragged', to - from, width));
    for (let at = from, cell = y * width; at < to; at++, cell++) {
      const value = values[text.charCodeAt(at)];
      if (!value) throw errorAt(text, at, formatsMessage('unknownCell', text[at]));
      cells[cell] = value;
    }
  }
  if (text.includes('W', pattern.lastIndex)) notes.push(formatsMessage('waterIsWall'));
  map.rules = { moves: '8', countStart: false };
  return map;
}
