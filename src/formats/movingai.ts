import { MeiroError } from '../base/error.ts';
import { assertSize, createMap, FLOOR, type GridMap } from '../grid/map.ts';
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
const [COUNT_BITS, RARE, IS_WALL] = [13, 2 ** 26, 1 << 31];
const USUAL_TALLIES: Readonly<Record<string, number>> = { '.': 0, '@': 1, T: 2 ** COUNT_BITS };
const TALLIES = /* @__PURE__ */ new Int32Array(128).map((_, code) => {
  const symbol = String.fromCharCode(code);
  return (USUAL_TALLIES[symbol] ?? RARE) | (WALLS.includes(symbol) ? IS_WALL : 0);
});

const COUNTS = /* @__PURE__ */ new Int32Array(128);

function fillRow(cells: Uint16Array, first: number, text: string, { from, to }: Span, counts: Int32Array): void {
  const tallies = TALLIES;
  let sum = 0;
  let allBits = 0;
  for (let at = from, cell = first; at < to; at++, cell++) {
    const code = text.charCodeAt(at);
    const tally = code < 128 ? tallies[code] : RARE;
    // All ones is `WALL`.
    cells[cell] = (tally >> 31) | FLOOR;
    sum = (sum + tally) | 0;
    allBits |= tally;
  }
  if (allBits & RARE) for (let at = from; at < to; at++) counts[text.charCodeAt(at)]++;
  else {
    const [outside, trees] = [sum & (2 ** COUNT_BITS - 1), (sum & ~IS_WALL) >> COUNT_BITS];
    counts['@'.charCodeAt(0)] += outside;
    counts['T'.charCodeAt(0)] += trees;
    counts['.'.charCodeAt(0)] += to - from - outside - trees;
  }
}

/** The format's own symbols need no grid of them, and are read in one pass. Null if there is any other. */
function readPlain(text: string, rows: readonly Span[], width: number, findings: Findings): GridMap | null {
  // Characters beyond ASCII go uncounted, and so fail the sum below.
  const counts = COUNTS.fill(0);
  const map = createMap(width, rows.length);
  const { cells } = map;
  for (let y = 0; y < rows.length; y++) fillRow(cells, y * width, text, rows[y], counts);
  const symbols: SymbolUse[] = [];
  for (const symbol of FLOORS + WALLS) {
    const count = counts[symbol.charCodeAt(0)];
    if (count > 0) symbols.push({ symbol, count, meanings: [meaningOf(symbol) as Meaning], basis: 'usual' });
  }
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
  HEADER.lastIndex = headerAt;
  const header = HEADER.exec(text);
  const headerEnd = HEADER.lastIndex;
  if (!header) throw errorAt(text, headerAt, formatsMessage('movingAiHeader'));
  const sides = [Number(header[2]), Number(header[3])];
  const [height, width] = header[1].toLowerCase() === 'height' ? sides : sides.reverse();
  assertSize(width, height);

  const rows: Span[] = [];
  for (const line of linesOf(text)) {
    const row = trimmed(text, line);
    if (row.from >= headerEnd && row.to > row.from && !text.startsWith('```', row.from)) rows.push(row);
  }
  if (rows.length !== height) throw new MeiroError(formatsMessage('movingAiRows', height, rows.length));

  const cutting: Cutting = { text, purpose: 'map', names: [], notes: findings.notes, parts: [] };
  account(cutting, [{ from: headerAt, to: headerEnd }], 'header');
  account(cutting, rows, 'row');
  findings.lines = rolesOf(cutting);
  const ragged = rows.find(({ from, to }) => to - from !== width);
  if (ragged) throw errorAt(text, ragged.from, formatsMessage('ragged', ragged.to - ragged.from, width));
  const isPlain = options.walls === undefined && options.legend === undefined;
  const map = (isPlain && readPlain(text, rows, width, findings)) || readByLegend(text, rows, options, findings);
  if (findings.symbols.some(({ symbol, basis }) => symbol === 'W' && basis === 'usual')) {
    findings.notes.push(formatsMessage('waterIsWall'));
  }
  map.rules = { moves: '8', countStart: false };
  return map;
}
