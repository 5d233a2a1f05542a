import { SPARE_WALLS, WALLS } from '../legend/alphabet.ts';
import { formatsMessage } from '../messages.ts';
import { BLANK, CHARACTERS, SPACES, SYMBOL, symbolCode } from '../symbols.ts';
import type { CutRow, Cutting } from './cutting.ts';
import { commonest, errorAt, placeOf } from './spans.ts';

/** A row, with the range of its cells that are not blank. */
interface Row extends CutRow {
  readonly first: number;
  readonly end: number;
}

export interface Frame {
  readonly width: number;
  /** `skip` is how many cells of a row come before the map. */
  readonly rows: readonly (CutRow & { readonly skip: number })[];
}

export interface Framing {
  readonly separator: string;
  /** Every row and cell is spelt out, as in a literal or under a size, so that no blank is margin. */
  readonly isExact: boolean;
  /** There is text above or below, from which an empty row may only set the map off. */
  readonly hasTitle: boolean;
  readonly hasTrailer: boolean;
}

function measure(row: CutRow): Row {
  const { codes } = row;
  let [first, end] = [0, codes.length];
  while (end > 0 && codes[end - 1] === BLANK) end--;
  while (first < end && codes[first] === BLANK) first++;
  return { first, end, ...row };
}

/** Blanks are floor where nothing else is. In a table of numbers or a maze of dots they are only margins. */
function blanksAreFloor(rows: readonly Row[], separator: string): boolean {
  if (separator === SPACES) return false;
  const step = Math.ceil(rows.length / 64);
  const used = new Set<number>();
  for (let y = 0; y < rows.length; y += step)
    for (const code of rows[y].codes.subarray(rows[y].first, rows[y].end)) used.add(code);
  const numbers = [...used].filter((code) => code < SYMBOL).length;
  const hasGround = [...'.·・□░◻⬜'].some((floor) => used.has(symbolCode(floor)));
  const hasMarkers = used.has(symbolCode('S')) || used.has(symbolCode('G'));
  if (used.has(BLANK))
    return separator === CHARACTERS || hasGround || hasMarkers || numbers < 2 || used.size > 2 * numbers;
  if (separator === CHARACTERS) return !hasGround && numbers === 0;
  return !hasGround && (numbers === 0 || (numbers === 1 && hasMarkers));
}

/** Whether walls close in the top and both sides, so that whatever lies beyond them is margin. */
function isWalledIn(rows: readonly Row[], names: readonly string[], isSpelledOut: boolean): boolean {
  const [top] = rows;
  const walls = new Set([...`${WALLS}${SPARE_WALLS}|-+${names.join('')}`].map(symbolCode));
  if (top.codes[top.first] < SYMBOL) walls.add(top.codes[top.first]);
  const left = commonest(rows.map(({ first }) => first));
  const right = commonest(rows.map(({ end }) => end)) - 1;
  const closed = (x: number): number => rows.filter(({ codes }) => walls.has(codes[x])).length;
  const isClosed = ({ codes }: Row): boolean => codes.filter((code) => walls.has(code)).length * 2 > right - left;
  const hasEnds = isClosed(top) && isClosed(rows[rows.length - 1]);
  const sides = closed(left) + closed(right);
  if (!isSpelledOut) return rows.length > 2 && right > left + 1 && hasEnds && sides * 3 >= rows.length * 4;
  // Blanks that were typed out are margin only round a wall with little more than two doors in it.
  const ends = [top, rows[rows.length - 1]].flatMap(({ codes }) => [...codes.subarray(left + 1, right)]);
  const ring = 2 * rows.length + ends.length;
  return ring >= 14 && ring - sides - ends.filter((code) => walls.has(code)).length <= Math.max(2, ring / 10);
}

/** The rows from the first filled one to the last, with the blank ones between that `isRow` accepts. */
function withoutGaps(all: readonly Row[], { text, notes }: Cutting, isRow: (row: Row) => boolean): Row[] {
  const inner = all.slice(
    all.findIndex(({ end }) => end > 0),
    all.findLastIndex(({ end }) => end > 0) + 1,
  );
  const isDoubleSpaced = inner.length > 3 && inner.every(({ end }, y) => y % 2 === 0 || end === 0);
  const isKept = (row: Row): boolean => row.end > 0 || (isRow(row) && !(isDoubleSpaced && inner.length > 6));
  const gap = inner.find((row) => !isKept(row));
  if (gap && !isDoubleSpaced) notes.push(formatsMessage('skippedBlank', placeOf(text, gap.from).line));
  return inner.filter(isKept);
}

/** Every row has the same number of cells, wherever it begins. */
function frameSolid(all: readonly Row[], cutting: Cutting, { separator }: Framing): Frame {
  const rows = withoutGaps(all, cutting, () => false);
  const margin = Math.min(...rows.map(({ first }) => first));
  const skipOf = (row: Row): number => (separator === CHARACTERS ? row.first : margin);
  const width = commonest(rows.map((row) => row.end - skipOf(row)));
  for (const row of rows) {
    const length = row.end - skipOf(row);
    const endsInEmptyCells = separator !== CHARACTERS && length < width && row.codes.length - margin >= width;
    if (length !== width && !endsInEmptyCells)
      throw errorAt(cutting.text, row.from, formatsMessage('ragged', length, width));
  }
  return { width, rows: rows.map((row) => ({ skip: skipOf(row), ...row })) };
}

/** Blanks inside the walls are floor, and a row that ends in a gap may have lost it. */
function frameWalled(all: readonly Row[], cutting: Cutting, { separator }: Framing): Frame {
  const filled = all.filter(({ end }) => end > 0);
  const [top, ...rest] = filled;
  const right = commonest(filled.map(({ end }) => end));
  const rows = withoutGaps(all, cutting, ({ codes }) => separator === CHARACTERS && codes.length >= right);
  const left = Math.min(...rest.map(({ first }) => first));
  // Copying often drops the indent of the first line alone.
  const lostIndent = top.first < left && top.end - top.first === right - left;
  const margin = lostIndent ? left : Math.min(left, top.first);
  const framed = rows.map((row) => ({ skip: lostIndent && row === top ? top.first : margin, ...row }));
  const width = right - margin;
  const isWall = (row: Row): boolean => row.codes[row.end - 1] === top.codes[top.end - 1];
  const tooLong = framed.find((row) => row.end - row.skip > width && isWall(row));
  if (tooLong) throw errorAt(cutting.text, tooLong.from, formatsMessage('ragged', tooLong.end - tooLong.skip, width));
  return { width: Math.max(...framed.map((row) => row.end - row.skip)), rows: framed };
}

/** With no walls around it, blank rows and columns may be floor. They are wherever the text spells them out. */
function frameOpen(all: readonly Row[], cutting: Cutting, framing: Framing): Frame {
  const { text, notes, purpose } = cutting;
  const { separator, isExact, hasTitle, hasTrailer } = framing;
  const filled = all.filter(({ end }) => end > 0);
  const spelledOut = filled[0].codes.length;
  const isRectangle = filled.every(({ codes }) => codes.length === spelledOut);
  const right = isRectangle ? spelledOut : Math.max(...filled.map(({ end }) => end));
  const isSpelledOut = (row?: Row): boolean =>
    row !== undefined && (isExact || (right > 1 && row.codes.length >= right));
  let [top, bottom] = [all.indexOf(filled[0]), all.indexOf(filled[filled.length - 1])];
  while (isSpelledOut(all[top - 1])) top--;
  while (isSpelledOut(all[bottom + 1])) bottom++;
  const besideText = [hasTitle && top === 0 && all[top], hasTrailer && bottom === all.length - 1 && all[bottom]];
  const doubtful = besideText.find((row) => row && row.end === 0);
  if (doubtful && separator !== CHARACTERS && !isExact)
    throw errorAt(text, doubtful.from, formatsMessage('doubtfulGap'));
  let rows = all.slice(top, bottom + 1);
  const isLost = (row: Row): boolean => row.end === 0 && !isSpelledOut(row);
  const isDoubleSpaced = rows.length > 3 && rows.every((row, index) => index % 2 === 0 || isLost(row));
  if (isDoubleSpaced) rows = rows.filter((_, index) => index % 2 === 0);
  // A spreadsheet writes the separators of an empty row, so a line without them is none.
  else if (separator !== CHARACTERS && isRectangle && right > 1) rows = rows.filter((row) => !isLost(row));
  const lost = rows.find(isLost);
  if (lost) notes.push(formatsMessage('blankIsFloor', placeOf(text, lost.from).line));

  const blankColumns = Math.min(...filled.map(({ first }) => first));
  const mayIndent = separator === CHARACTERS && purpose !== 'fragment' && !isExact;
  const isTabbed = text[filled[0].from] === '\t';
  // Where blanks are typed out to the right edge, those on the left may be floor as well.
  const isTypedOut = !isTabbed && isRectangle && rows.some(({ codes, end }) => end < codes.length);
  const isFloor =
    isTypedOut &&
    (rows.some(({ end }) => end === 0) || filled.every(({ end }) => end < right) || blankColumns % 2 === 1);
  const skip = mayIndent && !isFloor && (blankColumns > 1 || isTabbed) ? blankColumns : 0;
  if (skip > 0 && isTypedOut && purpose === 'map')
    throw errorAt(text, filled[0].from, formatsMessage('doubtfulIndent', skip));
  if (skip > 0) notes.push(formatsMessage('usedIndent', skip));
  return { width: right - skip, rows: rows.map((row) => ({ skip, ...row })) };
}

/** Decides which blank cells and rows are floor and which are margin, and checks that the rest is a rectangle. */
export function findFrame(cutRows: readonly CutRow[], cutting: Cutting, framing: Framing): Frame {
  const { separator, isExact } = framing;
  const all = cutRows.map(measure);
  const filled = all.filter(({ end }) => end > 0);
  if (filled.length === 0) throw errorAt(cutting.text, cutRows[0]?.from ?? 0, formatsMessage('noMap'));
  const isFragment = cutting.purpose === 'fragment';
  const isOneColumn = separator !== CHARACTERS && all.every(({ codes, end }) => end === 1 || codes.length < 2);
  const hasBlankFloor = !isOneColumn && blanksAreFloor(filled, separator);
  const isRectangle = filled.every(({ codes }) => codes.length === filled[0].codes.length);
  const hasMargin =
    filled.every(({ first }) => first > 0) ||
    filled.every(({ codes, end }) => end < codes.length) ||
    all.some(({ codes, end }) => end === 0 && codes.length > 1);
  const isWalled =
    hasBlankFloor &&
    !isFragment &&
    !(isExact && isRectangle) &&
    isWalledIn(filled, cutting.names, (isRectangle && hasMargin) || separator !== CHARACTERS);
  const isOpen = hasBlankFloor || (isFragment && separator === CHARACTERS);
  const frame = (isWalled ? frameWalled : isOpen ? frameOpen : frameSolid)(all, cutting, framing);
  if (frame.rows.some(({ codes, skip }) => codes.length - skip < frame.width)) {
    cutting.notes.push(formatsMessage('paddedRows'));
  }
  return frame;
}
