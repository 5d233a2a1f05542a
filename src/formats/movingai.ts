import { MeiroError } from '../base/error.ts';
import { assertSize, createMap, FLOOR, type GridMap, WALL } from '../grid/map.ts';
import type { Findings, Meaning, SymbolUse } from './findings.ts';
import { settle } from './legend/settle.ts';
import { toMap } from './legend/to-map.ts';
import { formatsMessage } from './messages.ts';
import type { ReadOptions } from './read-options.ts';
import { CHARACTERS } from './symbols.ts';
import { account, type Cutting, rolesOf } from './text/cutting.ts';
import { errorAt, linesOf, type Span, trimmed } from './text/spans.ts';
import { Tokenizer } from './text/tokenizer.ts';

const TYPE_LINE = /^[ \t]*type[ \t]+octile\b/im;
const HEADER = /\s*type\s+octile\s+(height|width)\s+(\d+)\s+(?!\1)(?:height|width)\s+(\d+)\s+map\b/iy;
const HEADER_SEARCH_LENGTH = 4096;
const [FLOORS, WALLS] = ['.GS', '@OTW'];

function meaningOf(symbol: string): Meaning | undefined {
  return FLOORS.includes(symbol) ? 'floor' : WALLS.includes(symbol) ? 'wall' : undefined;
}

export function isMovingAi(text: string): boolean {
  return TYPE_LINE.test(text.slice(0, HEADER_SEARCH_LENGTH));
}

/** A row has fewer than 2¹³ cells, so one sum holds the counts of the two usual walls. Rarer symbols are counted apart. */
const [COUNT_BITS, RARE] = [13, 2 ** 26];
const TALLIES = /* @__PURE__ */ byCharacter(RARE, '.@T', (symbol) => ({ '@': 1, T: 2 ** COUNT_BITS })[symbol] ?? 0);
const VALUES = /* @__PURE__ */ byCharacter(FLOOR, WALLS, () => WALL);

function byCharacter(usual: number, symbols: string, entryOf: (symbol: string) => number): Int32Array {
  const table = new Int32Array(0x10000).fill(usual);
  for (const symbol of symbols) table[symbol.charCodeAt(0)] = entryOf(symbol);
  return table;
}

function fillRow(row: Uint16Array, text: string, from: number, counts: Int32Array): void {
  let sum = 0;
  let allBits = 0;
  for (let x = 0; x < row.length; x++) {
    const code = text.charCodeAt(from + x);
    const tally = TALLIES[code];
    row[x] = VALUES[code];
    sum = (sum + tally) | 0;
    allBits |= tally;
  }
  if (allBits & RARE) for (let x = 0; x < row.length; x++) counts[text.charCodeAt(from + x)]++;
  else {
    const [outside, trees] = [sum % 2 ** COUNT_BITS, sum >> COUNT_BITS];
    counts['@'.charCodeAt(0)] += outside;
    counts['T'.charCodeAt(0)] += trees;
    counts['.'.charCodeAt(0)] += row.length - outside - trees;
  }
}

/** The format's own symbols need no grid of them, and are read in one pass. Null if there is any other. */
function readPlain(text: string, rows: readonly Span[], width: number, findings: Findings): GridMap | null {
  // Characters beyond ASCII go uncounted, and so fail the sum below.
  const counts = new Int32Array(128);
  const map = createMap(width, rows.length);
  const { cells } = map;
  for (const [y, { from }] of rows.entries()) fillRow(cells.subarray(y * width, (y + 1) * width), text, from, counts);
  const symbols = [...(FLOORS + WALLS)]
    .map(
      (symbol): SymbolUse => ({
        symbol,
        count: counts[symbol.charCodeAt(0)],
        meanings: [meaningOf(symbol) as Meaning],
        basis: 'usual',
      }),
    )
    .filter(({ count }) => count > 0);
  if (symbols.reduce((sum, { count }) => sum + count, 0) < cells.length) return null;
  findings.symbols = symbols.sort((a, b) => b.count - a.count);
  findings.symbolCount = symbols.length;
  return map;
}

function readByLegend(text: string, spans: readonly Span[], options: ReadOptions, findings: Findings): GridMap {
  const tokenizer = new Tokenizer(text, CHARACTERS);
  const rows = spans.map((span) => tokenizer.cut(span));
  const layout = { text, separator: CHARACTERS, rows: spans.map((span) => ({ skip: 0, ...span })) };
  const grid = {
    width: spans[0].to - spans[0].from,
    height: rows.length,
    rows,
    words: tokenizer.words,
    layout,
    meaningOf,
  };
  return toMap(grid, settle(grid, options, findings), findings.notes);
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
  const ragged = rows.find(({ from, to }) => to - from !== width);
  if (ragged) throw errorAt(text, ragged.from, formatsMessage('ragged', ragged.to - ragged.from, width));
  const isPlain = options.walls === undefined && options.legend === undefined;
  const map = (isPlain && readPlain(text, rows, width, findings)) || readByLegend(text, rows, options, findings);
  if (findings.symbols.some(({ symbol, basis }) => symbol === 'W' && basis === 'usual')) {
    findings.notes.push(formatsMessage('waterIsWall'));
  }
  map.rules = { ...map.rules, moves: '8', countStart: false };
  return map;
}
