import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { createMap, FLOOR, type GridMap, MAX_WEIGHT, type Point, type Tile, WALL } from '../../grid/map.ts';
import { setTiles } from '../../grid/tiles.ts';
import { assertTiles } from '../../grid/validate.ts';
import { isMarker } from '../findings.ts';
import { formatsMessage } from '../messages.ts';
import { BLANK, mayBeGrouped, numberIn, SYMBOL, type SymbolGrid, shown, WORD } from '../symbols.ts';
import { locator } from '../text/locate.ts';
import { errorAt } from '../text/spans.ts';
import { facesOf } from './faces.ts';
import { listOf } from './settle.ts';
import { type Entry, numbersOf, unknownOf } from './table.ts';

const MAX_GOALS = 100_000;
/** In place of a cell's value, for a symbol that has more to it than its ground. */
const SPECIAL = -1;

/** By code: a cell's value. It is too large to make for each small map, so only the latest grid's codes are right. */
let values = new Int32Array(0);

function errorIn({ layout }: SymbolGrid, [x, y]: Point, reason: Message): MeiroError {
  return layout ? errorAt(layout.text, locator(layout)(x, y).from, reason) : new MeiroError(reason);
}

/** Why a cell has no meaning. */
function complaintAbout({ symbol, code }: Entry, entries: readonly Entry[]): Message {
  const number = numberIn(symbol);
  if (code === BLANK) return formatsMessage('emptyCell');
  if (symbol.includes('\ufffd')) return formatsMessage('notUnicode');
  if (mayBeGrouped(symbol)) return formatsMessage('ambiguousNumber', shown(symbol));
  if (number < 0) return formatsMessage('negative', shown(symbol));
  if (number > MAX_WEIGHT) return formatsMessage('tooHeavy', shown(symbol), MAX_WEIGHT);
  if (number % 1 > 0) return formatsMessage('fraction', shown(symbol));
  return formatsMessage('unknownCell', shown(symbol), listOf(entries, true));
}

function assertKnown(grid: SymbolGrid, entries: readonly Entry[]): void {
  const unknown = unknownOf(entries);
  if (unknown.length === 0) return;
  const found = listOf(entries, true);
  if (!grid.layout) throw new MeiroError(formatsMessage('tileNumbers', found));
  const codes = numbersOf(unknown);
  if (codes.length > 0) {
    const isBinary = unknown.every(({ code }) => code <= 1) && !entries.some(({ basis }) => basis === 'named');
    throw new MeiroError(formatsMessage(isBinary ? 'zeroOrOne' : 'codes', found));
  }
  const byCode = new Map(unknown.map((entry) => [entry.code, entry]));
  for (const [y, row] of grid.rows.entries()) {
    for (let x = 0; x < grid.width; x++) {
      const entry = byCode.get(row[x] ?? BLANK);
      if (entry) throw errorIn(grid, [x, y], complaintAbout(entry, entries));
    }
  }
}

function groundOf({ meanings }: Entry): number {
  return meanings.includes('wall') ? WALL : (meanings.find((one) => typeof one === 'number') ?? FLOOR);
}

/** Writes a row's values from `offset` on. The result is negative if any of them is `SPECIAL`. */
function fillRow(cells: Uint16Array, offset: number, row: Int32Array, byCode: Int32Array): number {
  let allBits = 0;
  for (let x = 0; x < row.length; x++) {
    const value = byCode[row[x]];
    cells[offset + x] = value;
    allBits |= value;
  }
  return allBits;
}

/** Only numbers and walls, so it counts its start. */
export function isNumberTable(entries: readonly Entry[]): boolean {
  const open = entries.filter(({ meanings }) => !meanings.includes('wall'));
  const isWeight = ({ code, meanings }: Entry): boolean =>
    code < SYMBOL && meanings.every((one) => typeof one === 'number');
  return open.length > 0 && open.every(isWeight);
}

/** The map that a grid's symbols spell, with the markers and tiles written in them. Throws if any symbol is unknown. */
export function toMap(grid: SymbolGrid, entries: readonly Entry[], notes: Message[] = []): GridMap {
  assertKnown(grid, entries);
  const faces = facesOf(entries, !grid.layout, notes);
  const { width, height, rows } = grid;
  if (values.length < WORD + grid.words.length) values = new Int32Array(WORD + grid.words.length);
  const special = new Map<number, Entry>();
  for (const entry of entries) {
    const isSpecial = entry.meanings.some(isMarker) || faces.has(entry);
    values[entry.code] = isSpecial ? SPECIAL : groundOf(entry);
    if (isSpecial) special.set(entry.code, entry);
  }
  const map = createMap(width, height);
  const { cells } = map;
  const goals: Point[] = [];
  const tiles: Tile[] = [];
  const place = (entry: Entry, at: Point): number => {
    if (entry.meanings.includes('start')) {
      if (map.start) throw errorIn(grid, at, formatsMessage('secondStart', map.start));
      map.start = at;
    }
    if (entry.meanings.includes('goal') && goals.push(at) > MAX_GOALS) {
      throw errorIn(grid, at, formatsMessage('tooManyGoals', MAX_GOALS));
    }
    const face = faces.get(entry);
    if (face) tiles.push({ at: [...at], ...face });
    return groundOf(entry);
  };
  for (let y = 0; y < height; y++) {
    let row = rows[y];
    if (row.length < width) {
      row = new Int32Array(width).fill(BLANK);
      row.set(rows[y]);
    }
    if (fillRow(cells, y * width, row, values) >= 0) continue;
    for (let x = 0; x < width; x++) {
      if (values[row[x]] === SPECIAL) cells[y * width + x] = place(special.get(row[x]) as Entry, [x, y]);
    }
  }
  map.goals = goals;
  setTiles(map, tiles);
  assertTiles(map);
  map.rules = { ...map.rules, countStart: isNumberTable(entries) };
  return map;
}
