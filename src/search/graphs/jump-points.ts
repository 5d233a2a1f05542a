import { DIRECTION_OF_SIGNS, FIRST_DIAGONAL, LEFT, RIGHT, STEP_X, STEP_Y, signOf, turned } from '../core/directions.ts';
import type { Endpoints } from '../core/operations.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SortedSet } from '../core/sorted-set.ts';
import { Metric } from '../heuristics/distance.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { distanceToNearest } from '../heuristics/nearest.ts';
import { type BitGrid, lowestBit, neighbourWord } from '../tables/bit-grid.ts';
import type { Ray } from '../tables/rays.ts';
import { type Graph, packXY, type Successors } from './graph.ts';

/** A straight run must stop just past the end of a wall at its side, since a shortest path may turn there. */
export function pastWallEnds(open: BitGrid, index: number): number {
  return (
    (neighbourWord(open, index, 0, -1) & ~neighbourWord(open, index, -1, -1)) |
    (neighbourWord(open, index, 0, 1) & ~neighbourWord(open, index, -1, 1))
  );
}

/**
 * Of all the tied ways across open ground, follows only the one that *sweeps* first and then *runs*. With 8 moves
 * diagonals sweep and straight moves run; with 4, vertical moves sweep and horizontal ones run.
 */
export class JumpPointGraph implements Graph {
  declare readonly nodeCount: number;
  declare readonly heuristic: Heuristic;
  declare private readonly masks: Uint8Array;
  declare private readonly lengths: Float64Array;
  declare private readonly width: number;
  declare private readonly diagonals: boolean;
  declare private readonly rays: readonly Ray[];
  declare private readonly goals: SortedSet;
  declare private readonly goalsByRay: readonly SortedSet[];

  constructor(grid: SearchGrid, rays: readonly Ray[], { goals }: Endpoints) {
    this.nodeCount = grid.cells.length;
    this.heuristic = distanceToNearest(goals.members, new Metric(grid), grid);
    this.masks = grid.masks;
    this.lengths = grid.lengths;
    this.width = grid.width;
    this.diagonals = grid.moves !== '4';
    this.rays = rays;
    this.goals = goals;
    this.goalsByRay = rays.map((ray) => ray.positionsOf(goals, grid.width));
  }

  nodeOf(cell: number): number {
    return cell;
  }

  cellOf(node: number): number {
    return node;
  }

  successors(cell: number, parent: number, out: Successors): void {
    const { width, diagonals } = this;
    const y = (cell / width) | 0;
    const x = (cell - Math.imul(y, width)) | 0;
    let moves = this.masks[cell] & (parent < 0 ? -1 : this.usefulMoves(cell, x, y, parent));
    for (; moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const sweeps = diagonals ? direction >= FIRST_DIAGONAL : (direction & 1) === 1;
      const ray = this.rays[direction & 3];
      const steps = sweeps
        ? this.sweep(cell, x, y, direction)
        : ray.reach(ray.positionOf(x, y), this.goalsByRay[direction]);
      const toX = x + Math.imul(steps, STEP_X[direction]);
      const toY = y + Math.imul(steps, STEP_Y[direction]);
      out.add((Math.imul(toY, width) + toX) | 0, packXY(toX, toY), steps * this.lengths[direction], (0 - steps) >>> 31);
    }
  }

  private usefulMoves(cell: number, x: number, y: number, parent: number): number {
    const { width } = this;
    const parentY = (parent / width) | 0;
    const arrival = DIRECTION_OF_SIGNS[3 * signOf(y - parentY) + signOf(x - parent + Math.imul(parentY, width)) + 4];
    const onward = 1 << arrival;
    if (arrival >= FIRST_DIAGONAL) return onward | (1 << turned(arrival, 0)) | (1 << turned(arrival, 1));
    if (!this.diagonals && (arrival & 1) === 1) return onward | (1 << LEFT) | (1 << RIGHT);
    // A turn is needed only to a side that was walled off one step ago.
    const walled = ~this.masks[cell - STEP_X[arrival] - Math.imul(STEP_Y[arrival], width)];
    const clockwise = turned(arrival, 1);
    const anticlockwise = turned(arrival, 3);
    return (
      onward |
      (-((walled >> clockwise) & 1) & ((1 << clockwise) | (onward << FIRST_DIAGONAL))) |
      (-((walled >> anticlockwise) & 1) & ((1 << anticlockwise) | (1 << (anticlockwise + FIRST_DIAGONAL))))
    );
  }

  /** The steps to the first cell that is a goal or from which a run finds something, or 0. */
  private sweep(from: number, x: number, y: number, direction: number): number {
    const { masks, goals, diagonals } = this;
    const one = diagonals ? turned(direction, 0) : RIGHT;
    const other = diagonals ? turned(direction, 1) : LEFT;
    const oneRay = this.rays[one];
    const otherRay = this.rays[other];
    const oneGoals = this.goalsByRay[one];
    const otherGoals = this.goalsByRay[other];
    const across = STEP_X[direction];
    const down = STEP_Y[direction];
    const offset = across + Math.imul(down, this.width);
    let toX = x;
    let toY = y;
    for (let cell = from, steps = 1; (masks[cell] >> direction) & 1; steps++) {
      cell += offset;
      toX += across;
      toY += down;
      if (oneRay.reach(oneRay.positionOf(toX, toY), oneGoals) > 0) return steps;
      if (otherRay.reach(otherRay.positionOf(toX, toY), otherGoals) > 0 || goals.has(cell)) return steps;
    }
    return 0;
  }
}
