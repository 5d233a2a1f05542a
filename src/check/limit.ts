import { badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { assertWritable } from '../formats/assert-map.ts';
import { type GridMap, WALL } from '../grid/map.ts';
import { checkMessage } from './messages.ts';

const ALLOWANCE_MEGABYTES = 16;
const ALLOWANCE = ALLOWANCE_MEGABYTES * 2 ** 20;

/** A map's size as a CSV file. It is kept, as a stream asks again with every chunk. */
const sizes = new WeakMap<GridMap, number>();

function sizeOf(map: GridMap): number {
  const { cells, height } = map;
  const heaviest = (): number => cells.reduce((most, value) => (value > most && value !== WALL ? value : most), 0);
  const size = sizes.get(map) ?? cells.length * (String(heaviest()).length + 1) + height;
  sizes.set(map, size);
  return size;
}

/** Call it with an answer's size in bytes before reading the answer. */
export function assertAnswerSize(bytes: number, map: GridMap): void {
  if (typeof bytes !== 'number') throw badArgument('the size', 'a number of bytes', bytes);
  assertWritable(map);
  if (bytes > ALLOWANCE && bytes > ALLOWANCE + sizeOf(map)) {
    throw new MeiroError(checkMessage('tooLarge', ALLOWANCE_MEGABYTES));
  }
}
