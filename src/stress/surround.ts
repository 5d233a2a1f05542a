import { MeiroError } from '../base/error.ts';
import type { Source } from '../formats/read.ts';
import type { GridMap, Point } from '../grid/map.ts';
import { stressMessage } from './messages.ts';

/** The text above and below a sample's rows, with the numbers in it that depend on the map. */
export interface Surround {
  readonly givesEnds: boolean;
  /** Whether one number gives both sides. */
  readonly square: boolean;
  readonly orderIsGuessed: boolean;
  wrap(rows: string, map: GridMap, swapsSides: boolean): string;
}

/** A run of numbers that says something of a map. */
type Field = (map: GridMap) => number[];

const ROWS_FIRST: Field = ({ width, height }) => [height, width];
const COLUMNS_FIRST: Field = ({ width, height }) => [width, height];
const ROWS_ALONE: Field = ({ height }) => [height];
const ONE_CASE: Field = () => [1];

/** In order of likelihood. */
const END_FIELDS = [true, false].flatMap((rowFirst) =>
  [1, 0].map(
    (base): Field =>
      ({ start, goals }) =>
        [start as Point, goals[0]].flatMap(([x, y]) => (rowFirst ? [y + base, x + base] : [x + base, y + base])),
  ),
);

export function surroundOf(text: Record<'head' | 'tail', string>, source: Source, endsAreUnmarked: boolean): Surround {
  const { map, cases, notes } = source;
  // Split like this, the numbers have the odd places.
  const [head, tail] = [text.head.split(/(\d+)/), text.tail.split(/(\d+)/)];
  const pieces = [...head, '', ...tail];
  const places = [...pieces.keys()].filter((place) => place % 2 === 1 && place !== head.length);
  const inHead = head.length >> 1;
  const found: [first: number, field: Field][] = [];
  let next = 0;

  /** Takes the first of the fields that the sample's numbers bear out, between those already taken and `end`. */
  const take = (fields: readonly Field[], end: number): Field | undefined => {
    for (const field of fields) {
      const values = field(map);
      for (let first = next; first + values.length <= end; first++) {
        if (!values.every((value, offset) => Number(pieces[places[first + offset]]) === value)) continue;
        found.push([first, field]);
        next = first + values.length;
        return field;
      }
    }
    return undefined;
  };

  const hasHeader = source.lines.some(({ role }) => role === 'header');
  if (cases.length > 1 && inHead > Number(hasHeader) && Number(pieces[1]) === cases.length) {
    found.push([next++, ONE_CASE]);
  }
  const isDeclared = hasHeader || source.form === 'literal';
  const size = isDeclared ? take([ROWS_FIRST, COLUMNS_FIRST, ...(hasHeader ? [ROWS_ALONE] : [])], inHead) : undefined;
  const ends = endsAreUnmarked && map.goals.length === 1 ? take(END_FIELDS, places.length) : undefined;
  if (!ends && notes.some(({ code }) => /\.(namesEnds|usedHeaderPoints)$/.test(code))) {
    throw new MeiroError(stressMessage('endsNotFound'));
  }
  const isSquare = map.width === map.height;
  return {
    givesEnds: ends !== undefined,
    square: size === ROWS_ALONE && isSquare,
    orderIsGuessed: size === ROWS_FIRST && isSquare,
    wrap(rows, other, swapsSides): string {
      const written = pieces.with(head.length, rows);
      for (const [first, field] of found) {
        const values = swapsSides && field === size ? field(other).reverse() : field(other);
        for (const [offset, value] of values.entries()) written[places[first + offset]] = String(value);
      }
      return written.join('');
    },
  };
}
