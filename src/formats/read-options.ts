import { assertOptions, badArgument, quoted } from '../base/arguments.ts';
import { MAX_WEIGHT } from '../grid/map.ts';
import { type Legend, NAMED_MEANINGS } from './findings.ts';

export interface ReadOptions {
  /**
   * The wall characters (`'#X'`) or values (`'1'`, `'-1,99'`), or `'none'`. For a Tiled map, also the name of a tile
   * property. For a picture, `'black'` or `'white'`.
   */
  readonly walls?: string;
  /** Overrides the usual meanings of the symbols it names, and leaves the rest. */
  readonly legend?: Legend;
  /** Which map of a file that holds several, from 1. */
  readonly case?: number;
  /** Which tile layer of a Tiled map: its name, or its place from 1. */
  readonly layer?: string | number;
}

function isWhole(value: unknown, least: number, most = Infinity): boolean {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

function assertLegend(legend: Legend): void {
  if (Object.prototype.toString.call(legend) !== '[object Object]') {
    throw badArgument('legend', 'an object of symbols and their meanings', legend);
  }
  for (const [name, given] of Object.entries(legend)) {
    if (name === '') throw badArgument('each key of legend', 'one or more symbols', name);
    const meanings = [given].flat();
    if (
      meanings.length === 0 ||
      !meanings.every((one) => NAMED_MEANINGS.some((named) => named === one) || isWhole(one, 0, MAX_WEIGHT))
    ) {
      const expected = `${NAMED_MEANINGS.join(', ')} or a weight from 0 to ${MAX_WEIGHT}`;
      throw badArgument(`the meaning of ${quoted(name)}`, expected, given);
    }
  }
}

export function assertReadOptions(options: ReadOptions): void {
  assertOptions(options, ['walls', 'legend', 'case', 'layer']);
  const { walls, legend, layer } = options;
  const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
  if (walls !== undefined && !isText(walls)) throw badArgument('walls', 'characters, values or "none"', walls);
  if (legend !== undefined) assertLegend(legend);
  if (options.case !== undefined && !isWhole(options.case, 1))
    throw badArgument('case', 'a whole number from 1', options.case);
  if (layer !== undefined && !isText(layer) && !isWhole(layer, 1))
    throw badArgument('layer', 'a name or a number from 1', layer);
}
