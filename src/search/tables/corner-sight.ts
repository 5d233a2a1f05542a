import type { Task } from '../../base/task.ts';
import { acrossOf, DOWN, downOf, FIRST_DIAGONAL, turned, UP } from '../core/directions.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { stage } from '../core/slices.ts';
import type { SortedSet } from '../core/sorted-set.ts';
import { packXY, type Successors } from '../graphs/graph.ts';
import { type BitGrid, neighbourWord } from './bit-grid.ts';
import { firstStop, type Ray, raysOf } from './rays.ts';

/** Down-right and up-left travel has slope 0, and the other two diagonals slope 1: a diagonal direction's low bit. */
type Slope = 0 | 1;

export const BOTH_SLOPES = 0b11;

/** By straight direction: cells other than corners to look for, as positions of that direction's rays. */
type Targets = readonly (SortedSet | null)[];

/**
 * The cells that a taut path of one slope can bend around: those with a wall diagonally beside that line of travel,
 * and both cells between open. Turning or transposing the grid keeps slopes as they are.
 */
export function cornersOfSlope(open: BitGrid, index: number, slope: Slope): number {
  const side = slope === 0 ? -1 : 1;
  const ahead = neighbourWord(open, index, 1, 0) & neighbourWord(open, index, 0, side);
  const behind = neighbourWord(open, index, -1, 0) & neighbourWord(open, index, 0, -side);
  const corners = (ahead & ~neighbourWord(open, index, 1, side)) | (behind & ~neighbourWord(open, index, -1, -side));
  return open.words[index] & corners;
}

/** Finds the corners in plain sight of a cell: those to which every shortest way is open and passes no other. */
export class CornerSight {
  readonly noTargets: Targets = [null, null, null, null];
  declare private readonly grid: SearchGrid;
  /** By slope, then direction. */
  declare private readonly rays: readonly (readonly Ray[])[];

  constructor(grid: SearchGrid, rays: readonly (readonly Ray[])[]) {
    this.grid = grid;
    this.rays = rays;
  }

  targetsOf(cells: SortedSet): Targets {
    return this.rays[0].map((ray) => ray.positionsOf(cells, this.grid.width));
  }

  /** A bit for each slope that the cell is a corner of. */
  slopesAt(x: number, y: number): number {
    const position = this.rays[0][0].positionOf(x, y);
    return Number(this.rays[0][0].stopsAt(position)) | (Number(this.rays[1][0].stopsAt(position)) << 1);
  }

  /** Adds the cells seen straight ahead, and in the quadrants of `slopes`, to `found`, with no costs. */
  look(x: number, y: number, slopes: number, targets: Targets, found: Successors): void {
    for (let direction = 0; direction < FIRST_DIAGONAL; direction++) {
      const one = this.reach(0, direction, x, y, targets);
      const other = this.reach(1, direction, x, y, targets);
      const steps = Math.abs(one) < Math.abs(other) ? one : other;
      if (steps > 0) this.note(x, y, direction, steps, found);
      const slope = direction & 1;
      if (((slopes >> slope) & 1) === 0) continue;
      if (this.grid.moves === '4') {
        const vertical = direction < 2 ? DOWN : UP;
        this.sweep(x, y, slope, vertical, slope === 0 ? direction : turned(direction, 1), targets, found);
      } else {
        this.sweep(x, y, slope, direction + FIRST_DIAGONAL, direction, targets, found);
        this.sweep(x, y, slope, direction + FIRST_DIAGONAL, turned(direction, 1), targets, found);
      }
    }
  }

  private reach(slope: number, direction: number, x: number, y: number, targets: Targets): number {
    const ray = this.rays[slope][direction];
    return ray.reach(ray.positionOf(x, y), targets[direction]);
  }

  /** Walks along `stem`, looking along `branch` from each cell, but never as far as anything seen from an earlier one. */
  private sweep(
    x: number,
    y: number,
    slope: number,
    stem: number,
    branch: number,
    targets: Targets,
    found: Successors,
  ): void {
    const { masks, width } = this.grid;
    const ray = this.rays[slope][branch];
    const wanted = targets[branch];
    // Two sweeps share a diagonal stem, and only one of them reports what lies on it.
    const ownsStem = stem === branch + FIRST_DIAGONAL;
    const cellOffset = (acrossOf(stem) + Math.imul(downOf(stem), width)) | 0;
    const positionOffset = ray.offsetOf(stem);
    let cell = (Math.imul(y, width) + x) | 0;
    let position = ray.positionOf(x, y);
    let limit = (ray.stopFrom((position + 1) | 0, wanted) - position) | 0;
    const { stops, open } = ray;
    const least = ownsStem ? 0 : 1;
    const move = 1 << stem;
    for (let along = 1; limit > least && (masks[cell] & move) !== 0; along = (along + 1) | 0) {
      cell = (cell + cellOffset) | 0;
      position = (position + positionOffset) | 0;
      const stop = wanted === null ? firstStop(stops, position) : ray.stopFrom(position, wanted) | 0;
      const steps = (stop - position) | 0;
      // Whether a wall has come nearer is hard to predict, so only a find takes a branch.
      const nearer = (steps - limit) >> 31;
      limit = (limit + ((steps - limit) & nearer)) | 0;
      if ((nearer & (open[stop >> 5] >> stop) & 1) !== 0 && steps >= least) {
        this.note(
          (x + Math.imul(along, acrossOf(stem))) | 0,
          (y + Math.imul(along, downOf(stem))) | 0,
          branch,
          steps,
          found,
        );
      }
    }
  }

  private note(x: number, y: number, direction: number, steps: number, found: Successors): void {
    const toX = (x + Math.imul(steps, acrossOf(direction))) | 0;
    const toY = (y + Math.imul(steps, downOf(direction))) | 0;
    found.add((Math.imul(toY, this.grid.width) + toX) | 0, packXY(toX, toY), 0);
  }
}

export function* cornerSightOf(grid: SearchGrid): Task<CornerSight> {
  const raysOfSlope = (slope: Slope): Task<Ray[]> => raysOf(grid, (open, index) => cornersOfSlope(open, index, slope));
  return new CornerSight(grid, [yield* stage(0, 0.5, raysOfSlope(0)), yield* stage(0.5, 1, raysOfSlope(1))]);
}
