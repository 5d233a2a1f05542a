import type { Point } from '../grid/map.ts';
import type { Path } from './path.ts';

/** `points` is the number of points listed, and `cells` the number that the path stands on. */
export type Measure = 'cost' | 'steps' | 'cells' | 'points';

export interface Figure {
  readonly value: number;
  /** Half of the last decimal place written. */
  readonly rounding: number;
}

/** Something that an answer says. `named` points said which number is the row; others may be read in either order. */
export type Claim =
  | { readonly kind: 'reachable'; readonly reachable: boolean }
  /** A figure is right if it is any of its measures: a "length" may be the cost or the steps. */
  | ({ readonly kind: 'figure'; readonly measures: readonly Measure[] } & Figure)
  | { readonly kind: 'start' | 'goal'; readonly at: Point; readonly named: boolean }
  /** `costs` are the figures written beside points, as x, y, value and rounding in turn. */
  | { readonly kind: 'points'; readonly path: Path; readonly named: boolean; readonly costs: readonly number[] }
  /** The points that the moves visit, from (0, 0). */
  | { readonly kind: 'moves'; readonly offsets: Path }
  | { readonly kind: 'marks'; readonly marked: Uint8Array }
  /** Row by row, Infinity where no distance is given. `swapped` says that it was printed column by column. */
  | { readonly kind: 'distances'; readonly table: Float64Array; readonly swapped: boolean; readonly rounding: number };

export type ClaimOf<Kind extends Claim['kind']> = Claim & { readonly kind: Kind };

export const NO_PATH: Claim = { kind: 'reachable', reachable: false };

/** Programs print numbers this large for "never reached". */
export const INFINITE_FROM = 999_999_999;

export function roundingOf(number: string): number {
  const places = /\.(\d+)$/.exec(number)?.[1].length;
  return places ? 0.5 / 10 ** places : 0;
}
