import { type CellGrid, FLOOR, WALL } from '../grid/map.ts';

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

const ZERO = 48;
const LONGEST_CELL_BYTES = 6;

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

/** The byte of each value that is written as one character; 0 for the others. */
function singleBytes({ wall, floor, heaviest = WALL }: RowStyle): Uint8Array {
  const bytes = new Uint8Array(WALL + 1);
  for (let digit = 0; digit <= 9; digit++) bytes[digit] = ZERO + digit;
  bytes[FLOOR] = floor.charCodeAt(0);
  if (heaviest === FLOOR) bytes[0] = bytes[FLOOR];
  bytes.fill(bytes[heaviest], heaviest);
  bytes[WALL] = wall.charCodeAt(0);
  return bytes;
}

/** Every text format's rows. A separated row of one cell ends in the separator, or 12 would read back as 1 and 2. */
export function writeRows({ width, height, cells }: CellGrid, style: RowStyle): string[] {
  const singles = singleBytes(style);
  const separator = style.separator ? style.separator.charCodeAt(0) : 0;
  const marks = style.marks ?? new Map<number, string>();
  const marked = Uint32Array.from(marks.keys()).sort();
  const bytes = new Uint8Array(width * LONGEST_CELL_BYTES);
  const decoder = new TextDecoder();
  const rows: string[] = [];
  let marksDone = 0;
  let nextMarked = marked[0] ?? -1;
  for (let y = 0; y < height; y++) {
    let length = 0;
    for (let cell = y * width, end = cell + width; cell < end; cell++) {
      let value = cells[cell];
      if (cell === nextMarked) {
        bytes[length++] = (marks.get(cell) as string).charCodeAt(0);
        nextMarked = marked[++marksDone] ?? -1;
      } else if (singles[value]) {
        bytes[length++] = singles[value];
      } else {
        length += value < 100 ? 2 : value < 1000 ? 3 : value < 10000 ? 4 : 5;
        for (let at = length - 1; value > 0; value = (value / 10) | 0) bytes[at--] = ZERO + (value % 10);
      }
      if (separator) bytes[length++] = separator;
    }
    rows.push(decoder.decode(bytes.subarray(0, separator && width > 1 ? length - 1 : length)));
  }
  return rows;
}
