import { MeiroError } from '../base/error.ts';
import { assertSize, type GridMap } from '../grid/map.ts';
import type { Findings, Meaning } from './findings.ts';
import { settle } from './legend/settle.ts';
import { toMap } from './legend/to-map.ts';
import { formatsMessage } from './messages.ts';
import type { ReadOptions } from './read-options.ts';
import { CHARACTERS } from './symbols.ts';
import { account, type Cutting, rolesOf } from './text/cutting.ts';
import { errorAt, linesOf, trimmed } from './text/spans.ts';
import { Tokenizer } from './text/tokenizer.ts';

const TYPE_LINE = /^[ \t]*type[ \t]+octile\b/im;
const HEADER = /\s*type\s+octile\s+(height|width)\s+(\d+)\s+(?!\1)(?:height|width)\s+(\d+)\s+map\b/iy;
const HEADER_SEARCH_LENGTH = 4096;

function meaningOf(symbol: string): Meaning | undefined {
  return '.GS'.includes(symbol) ? 'floor' : '@OTW'.includes(symbol) ? 'wall' : undefined;
}

export function isMovingAi(text: string): boolean {
  return TYPE_LINE.test(text.slice(0, HEADER_SEARCH_LENGTH));
}

export function readMovingAi(text: string, options: ReadOptions, findings: Findings): GridMap {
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

  const cutting: Cutting = { text, purpose: 'map', names: [], notes: findings.notes, parts: [] };
  account(cutting, [{ from: headerAt, to: pattern.lastIndex }], 'header');
  account(cutting, rows, 'row');
  findings.lines = rolesOf(cutting);
  const tokenizer = new Tokenizer(text, CHARACTERS);
  const cells = rows.map((row) => {
    if (row.to - row.from !== width) throw errorAt(text, row.from, formatsMessage('ragged', row.to - row.from, width));
    return tokenizer.cut(row);
  });
  const layout = { text, separator: CHARACTERS, rows: rows.map((row) => ({ ...row, skip: 0 })) };
  const grid = { width, height, rows: cells, words: tokenizer.words, layout, meaningOf };
  const entries = settle(grid, options, findings);
  const map = toMap(grid, entries);
  if (entries.some(({ symbol, basis }) => symbol === 'W' && basis === 'usual'))
    findings.notes.push(formatsMessage('waterIsWall'));
  map.rules = { ...map.rules, moves: '8', countStart: false };
  return map;
}
