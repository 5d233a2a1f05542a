import { type CellGrid, FLOOR, MAX_SIDE, WALL } from '../grid/map.ts';

export interface RowStyle {
  /** One character between cells, or none. */
  readonly separator: string;
  readonly wall: string;
  /** What stands for weight 1. */
  readonly floor: string;
  /** Heavier weights are written as this one; at `FLOOR`, every weight is written as floor. */
  readonly heaviest?: number;
  /** Characters that replace cells, such as the start's, by the cell's index. */
  readonly marks?: ReadonlyMap<number, string>;
}

const LINE_END = 10;
/** Five digits and a separator. */
const LONGEST_CELL_BYTES = 6;
const FIRST_LONG_WEIGHT = 1000;
const BLOCK_BYTES = 1 << 16;
const ZERO = 48;

/** The heaviest weight, or 0 if there are only walls. */
export function heaviestOf(cells: Uint16Array): number {
  let heaviest = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    // Adding 1 wraps a wall to 0, which spares a branch that mazes would make unpredictable.
    const rank = (cells[cell] + 1) & 0xffff;
    if (rank > heaviest) heaviest = rank;
  }
  return Math.max(0, heaviest - 1);
}

/** Up to four characters, the first in the lowest byte. */
function packed(text: string): number {
  let word = 0;
  for (let at = 0; at < text.length; at++) word |= text.charCodeAt(at) << (8 * at);
  return word;
}

/** There are only a few styles, and a table takes longer to make than a small map does to write. */
const SPELLINGS = /* @__PURE__ */ new Map<string, Int32Array>();

/** By value: its text and the separator, packed. 0 where they do not fit. */
function spellingsOf({ separator, wall, floor, heaviest = WALL }: RowStyle): Int32Array {
  const key = `${separator}${wall}${floor}${heaviest}`;
  const known = SPELLINGS.get(key);
  if (known) return known;
  const words = new Int32Array(WALL + 1);
  for (let value = 0; value < Math.min(FIRST_LONG_WEIGHT, heaviest + 1); value++) {
    words[value] = packed(`${value === FLOOR || heaviest === FLOOR ? floor : value}${separator}`);
  }
  words.fill(words[heaviest], heaviest);
  words[WALL] = packed(wall + separator);
  SPELLINGS.set(key, words);
  return words;
}

/** Writes the cells from `first` up to `end` at `start`, and returns where their text ends. */
function spell(
  cells: Uint16Array,
  first: number,
  end: number,
  words: Int32Array,
  separator: number,
  out: DataView,
  start: number,
): number {
  let at = start;
  for (let cell = first; cell < end; cell++) {
    const word = words[cells[cell]];
    if (word !== 0) {
      out.setInt32(at, word, true);
      // The bytes in the word.
      at += (39 - Math.clz32(word)) >> 3;
      continue;
    }
    let value = cells[cell];
    at += value < 10_000 ? 4 : 5;
    for (let place = at - 1; value > 0; value = (value / 10) | 0) out.setUint8(place--, ZERO + (value % 10));
    if (separator !== 0) out.setUint8(at++, separator);
  }
  return at;
}

/** Text is gathered here, and taken out whenever another row might not fit. */
let block: DataView<ArrayBuffer> | undefined;
const DECODER = /* @__PURE__ */ new TextDecoder();

/**
 * Every text format's rows, each with its line end. A separated row of one cell ends in the separator, or 12 would read
 * back as 1 and 2.
 */
export function writeRows({ width, height, cells }: CellGrid, style: RowStyle): string {
  block ??= new DataView(new ArrayBuffer(BLOCK_BYTES + (MAX_SIDE + 1) * LONGEST_CELL_BYTES));
  const words = spellingsOf(style);
  const separator = packed(style.separator);
  const marks = style.marks ? [...style.marks].sort(([a], [b]) => b - a) : [];
  let text = '';
  let length = 0;
  for (let y = 0, cell = 0; y < height; y++) {
    const end = cell + width;
    while (marks.length > 0 && marks[marks.length - 1][0] < end) {
      const [marked, mark] = marks.pop() as [number, string];
      length = spell(cells, cell, marked, words, separator, block, length);
      block.setInt32(length, packed(mark + style.separator), true);
      length += 1 + style.separator.length;
      cell = marked + 1;
    }
    length = spell(cells, cell, end, words, separator, block, length);
    cell = end;
    if (separator !== 0 && width > 1) length--;
    block.setUint8(length++, LINE_END);
    if (length < BLOCK_BYTES && y < height - 1) continue;
    text += DECODER.decode(new Uint8Array(block.buffer, 0, length));
    length = 0;
  }
  return text;
}

/** The rows without their line ends. */
export function listRows(grid: CellGrid, style: RowStyle): string[] {
  return writeRows(grid, style).split('\n', grid.height);
}
