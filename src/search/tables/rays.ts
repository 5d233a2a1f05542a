import type { Task } from '../../base/task.ts';
import { acrossOf, downOf, LEFT } from '../core/directions.ts';
import { derived, type SearchGrid } from '../core/search-grid.ts';
import { inSlices, stage } from '../core/slices.ts';
import { SortedSet } from '../core/sorted-set.ts';
import { type BitGrid, lowestBit, reversedGrid, transposedGrid } from './bit-grid.ts';

const WORDS_PER_SLICE = 1 << 16;

/** Picks the open cells of one word at which a ray stops. Its grid is turned so that the ray runs along the lines. */
type StopRule = (open: BitGrid, index: number) => number;

/** The position of the first of a ray's stops at or past `position`. */
export function firstStop(stops: Int32Array, position: number): number {
  const pair = (position >> 5) << 1;
  const ahead = stops[pair] & (-1 << position);
  const inWord = (position & ~31) | lowestBit(ahead);
  // With nothing ahead that is -1, whose sign picks the later word's stop without a branch.
  return inWord & (stops[pair | 1] | ~(inWord >> 31));
}

/**
 * Finds the next wall or marked cell in one straight direction, in constant time. Cells are numbered by *position*,
 * which rises by one with each step that way.
 */
export class Ray {
  declare private readonly origin: number;
  declare private readonly perX: number;
  declare private readonly perY: number;
  declare readonly open: Int32Array;
  /** Pairs of a word of stops, and the position of the first stop in a later word. */
  declare readonly stops: Int32Array;

  constructor(direction: number, open: BitGrid, stops: Int32Array) {
    const sign = direction < LEFT ? 1 : -1;
    const perLine = sign * 32 * open.stride;
    this.origin = sign > 0 ? 0 : 32 * (open.words.length - 1) - 1;
    this.perX = direction % 2 === 0 ? sign : perLine;
    this.perY = direction % 2 === 0 ? perLine : sign;
    this.open = open.words;
    this.stops = stops;
  }

  positionOf(x: number, y: number): number {
    return (this.origin + Math.imul(x, this.perX) + Math.imul(y, this.perY)) | 0;
  }

  positionsOf(cells: SortedSet, width: number): SortedSet {
    return new SortedSet(cells.members.map((cell) => this.positionOf(cell % width, (cell / width) | 0)));
  }

  /** The steps to the first stop or target past `position`: positive for an open cell, negative for a wall or the edge. */
  reach(position: number, targets: SortedSet | null): number {
    const stop = this.stopFrom((position + 1) | 0, targets);
    const sign = (((this.open[stop >> 5] >> stop) & 1) << 1) - 1;
    return Math.imul(stop - position, sign);
  }

  /** The position of the first stop or target at or past `position`. */
  stopFrom(position: number, targets: SortedSet | null): number {
    const stop = firstStop(this.stops, position);
    if (targets === null) return stop;
    // One branch, seldom taken, for `lowest < stop && highest >= position`, whose halves are each true half the time.
    const passesTargets = ((targets.lowest - stop) & (position - 1 - targets.highest)) < 0;
    return passesTargets ? Math.min(stop, targets.members[targets.rankOf(position)]) | 0 : stop;
  }

  /** What a step in any direction adds to a position. */
  offsetOf(direction: number): number {
    return (Math.imul(acrossOf(direction), this.perX) + Math.imul(downOf(direction), this.perY)) | 0;
  }

  stopsAt(position: number): boolean {
    return ((this.stops[(position >> 5) << 1] >> position) & 1) !== 0;
  }
}

function* turnedGrids({ open }: SearchGrid): Task<BitGrid[]> {
  const columns = yield* stage(0, 0.6, transposedGrid(open));
  const leftward = yield* stage(0.6, 0.8, reversedGrid(open));
  return [open, columns, leftward, yield* stage(0.8, 1, reversedGrid(columns))];
}

function* rayOf(direction: number, open: BitGrid, rule: StopRule): Task<Ray> {
  const { length } = open.words;
  const stops = new Int32Array(2 * length);
  yield* inSlices(length, WORDS_PER_SLICE, (from, to) => {
    for (let index = length - 1 - from; index >= length - to; index--) {
      const word = open.words[index];
      const here = word === 0 ? -1 : ~word | rule(open, index);
      stops[2 * index] = here;
      if (index > 0) stops[2 * index - 1] = here === 0 ? stops[2 * index + 1] : 32 * index + lowestBit(here);
    }
  });
  return new Ray(direction, open, stops);
}

/** A ray for each straight direction. */
export function* raysOf(grid: SearchGrid, rule: StopRule): Task<Ray[]> {
  const rays: Ray[] = [];
  for (const [direction, open] of (yield* stage(0, 0.2, derived(grid, 'turned', turnedGrids))).entries()) {
    rays.push(yield* stage(0.2 * (direction + 1), 0.2 * (direction + 2), rayOf(direction, open, rule)));
  }
  return rays;
}
