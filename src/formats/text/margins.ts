import type { Message } from '../../base/message.ts';
import { MAX_SIDE } from '../../grid/map.ts';
import { formatsMessage } from '../messages.ts';
import { SPARE_WALLS, WALLS } from './alphabet.ts';
import { BLANK, CHARACTERS, SYMBOL, symbolCode } from './cells.ts';
import { commonest, errorAt, placeOf, type Span } from './spans.ts';

export interface CutRow extends Span {
  readonly codes: Int32Array;
}

/** A row, with the range of its cells that are not blank. */
interface Row extends CutRow {
  readonly first: number;
  readonly end: number;
}

interface Framing {
  readonly text: string;
  readonly separator: string;
  readonly namedWalls: string;
  /** A piece of a map, whose blanks are all floor. */
  readonly isFragment: boolean;
  readonly notes: Message[];
}

export interface Frame {
  readonly width: number;
  readonly rows: readonly (CutRow & { readonly skip: number })[];
}

function measure(row: CutRow): Row {
  const { codes } = row;
  let [first, end] = [0, codes.length];
  while (end > 0 && codes[end - 1] === BLANK) end--;
  while (first < end && codes[first] === BLANK) first++;
  return { ...row, first, end };
}

/** In a maze with no dots, blanks are floor; in a table of numbers or a maze of dots they are only margins. */
function blanksAreFloor(rows: readonly Row[]): boolean {
  const dot = symbolCode('.');
  const hasInnerBlank = rows.some(({ codes, first, end }) => codes.subarray(first, end).includes(BLANK));
  if (rows.some(({ codes }) => codes.includes(dot))) return hasInnerBlank;
  let numbers = 0;
  let symbols = 0;
  for (const { codes, first, end } of rows.length > 64 ? rows.slice(1, 65) : rows) {
    for (let cell = first; cell < end; cell++) codes[cell] < SYMBOL ? numbers++ : symbols++;
  }
  return symbols > numbers;
}

/** Whether walls close in both sides, so that whatever lies beyond them is margin. */
function isWalledIn(rows: readonly Row[], namedWalls: string): boolean {
  const walls = new Set([...(namedWalls || WALLS + SPARE_WALLS)].map(symbolCode));
  const left = commonest(rows.map(({ first }) => first));
  const right = commonest(rows.map(({ end }) => end)) - 1;
  const closed = rows.filter(({ codes }) => walls.has(codes[left])).length;
  const topWalls = rows[0].codes.filter((code) => walls.has(code)).length;
  const hasTop = topWalls * 3 > rows[0].end - rows[0].first;
  return (
    hasTop &&
    right > left &&
    (closed + rows.filter(({ codes }) => walls.has(codes[right])).length) * 3 >= rows.length * 4
  );
}

function withoutBlankRows(all: readonly Row[], { text, notes }: Framing): Row[] {
  const filled = all.filter(({ end }) => end > 0);
  const inner = all.slice(all.indexOf(filled[0]), all.indexOf(filled[filled.length - 1]));
  const blanks = inner.filter(({ end }) => end === 0);
  const isDoubleSpaced = blanks.length >= filled.length - 1;
  if (blanks.length > 0 && !isDoubleSpaced)
    notes.push(formatsMessage('skippedBlank', placeOf(text, blanks[0].from).line));
  return filled;
}

/** Every row has the same number of cells, wherever it begins. */
function frameSolid(all: readonly Row[], framing: Framing): Frame {
  const rows = withoutBlankRows(all, framing);
  const margin = Math.min(...rows.map(({ first }) => first));
  const skipOf = (row: Row): number => (framing.separator === CHARACTERS ? row.first : margin);
  const width = commonest(rows.map((row) => row.end - skipOf(row)));
  for (const row of rows) {
    const length = row.end - skipOf(row);
    const endsInEmptyCells = framing.separator !== CHARACTERS && length < width && row.codes.length - margin >= width;
    if (length !== width && !endsInEmptyCells) {
      throw errorAt(framing.text, row.from, formatsMessage('ragged', length, width));
    }
  }
  return { width, rows: rows.map((row) => ({ ...row, skip: skipOf(row) })) };
}

/** Blanks inside the walls are floor, and a row that ends in a gap may have lost it. */
function frameWalled(all: readonly Row[], framing: Framing): Frame {
  const rows = withoutBlankRows(all, framing);
  const [top, ...rest] = rows;
  const right = commonest(rows.map(({ end }) => end));
  const left = Math.min(...rest.map(({ first }) => first));
  // Copying often drops the indent of the first line alone.
  const lostIndent = top.first < left && top.end - top.first === right - left;
  const margin = lostIndent ? left : Math.min(left, top.first);
  const framed = rows.map((row) => ({ ...row, skip: lostIndent && row === top ? top.first : margin }));
  const width = right - margin;
  const isWall = (row: Row): boolean => row.codes[row.end - 1] === top.codes[top.end - 1];
  const tooLong = framed.find((row) => row.end - row.skip > width && isWall(row));
  if (tooLong) throw errorAt(framing.text, tooLong.from, formatsMessage('ragged', tooLong.end - tooLong.skip, width));
  return { width: Math.max(...framed.map((row) => row.end - row.skip)), rows: framed };
}

/** With no walls around it, blank rows and columns may be floor. They are wherever the text spells them out. */
function frameOpen(all: readonly Row[], { text, separator, isFragment, notes }: Framing): Frame {
  const filled = all.filter(({ end }) => end > 0);
  const spelledOut = filled[0].codes.length;
  const isRectangle = filled.every(({ codes }) => codes.length === spelledOut);
  const right = isRectangle ? spelledOut : Math.max(...filled.map(({ end }) => end));
  const isSpelledOut = (row?: Row): boolean => row !== undefined && right > 1 && row.codes.length >= right;
  let [top, bottom] = [all.indexOf(filled[0]), all.indexOf(filled[filled.length - 1])];
  while (isSpelledOut(all[top - 1])) top--;
  while (isSpelledOut(all[bottom + 1])) bottom++;
  let rows = all.slice(top, bottom + 1);
  const isLost = (row: Row): boolean => row.end === 0 && !isSpelledOut(row);
  const isDoubleSpaced = rows.length > 3 && rows.every((row, index) => index % 2 === 0 || isLost(row));
  if (isDoubleSpaced) rows = rows.filter((_, index) => index % 2 === 0);
  const lost = rows.find(isLost);
  if (lost) notes.push(formatsMessage('blankIsFloor', placeOf(text, lost.from).line));

  const blankColumns = Math.min(...filled.map(({ first }) => first));
  const isIndent = separator === CHARACTERS && !isFragment && (blankColumns > 1 || text[filled[0].from] === '\t');
  if (isIndent) notes.push(formatsMessage('usedIndent', blankColumns));
  const skip = isIndent ? blankColumns : 0;
  return { width: right - skip, rows: rows.map((row) => ({ ...row, skip })) };
}

/** Decides which blank cells and rows are floor and which are margin, and checks that the rest is a rectangle. */
export function findFrame(cutRows: readonly CutRow[], framing: Framing): Frame {
  const all = cutRows.map(measure);
  const filled = all.filter(({ end }) => end > 0);
  if (filled.length === 0) throw errorAt(framing.text, cutRows[0].from, formatsMessage('noMap'));
  const isOneColumn = framing.separator !== CHARACTERS && filled.every(({ end }) => end === 1);
  const hasBlankFloor = !isOneColumn && blanksAreFloor(filled);
  const isWalled = hasBlankFloor && !framing.isFragment && filled.length > 2 && isWalledIn(filled, framing.namedWalls);
  const isOpen = hasBlankFloor || (framing.isFragment && framing.separator === CHARACTERS);
  const frame = (isWalled ? frameWalled : isOpen ? frameOpen : frameSolid)(all, framing);
  if (frame.rows.some(({ codes, skip }) => codes.length - skip < frame.width)) {
    framing.notes.push(formatsMessage('paddedRows'));
  }
  if (frame.rows.length > MAX_SIDE) {
    throw errorAt(framing.text, frame.rows[MAX_SIDE].from, formatsMessage('tooTall', MAX_SIDE));
  }
  return frame;
}
