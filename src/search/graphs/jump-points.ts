import { MAX_SIDE } from '../../grid/map.ts';
import { DIRECTION_OF_SIGNS, FIRST_DIAGONAL, LEFT, RIGHT, STEP_X, STEP_Y, signOf, turned } from '../core/directions.ts';
import type { Endpoints } from '../core/operations.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { SortedSet } from '../core/sorted-set.ts';
import { Metric } from '../heuristics/distance.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { distanceToNearest } from '../heuristics/nearest.ts';
import { type BitGrid, lowestBit, neighbourWord } from '../tables/bit-grid.ts';
import type { JumpTable } from '../tables/jump-table.ts';
import type { Ray } from '../tables/rays.ts';
import { type Graph, packXY, type Successors } from './graph.ts';

/** By ray. */
const NO_GOALS = /* @__PURE__ */ Array.from({ length: 4 }, () => new SortedSet([]));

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
  declare private readonly table: JumpTable;
  /** Null if there are several goals, or the table is not worth making. */
  declare private readonly jumps: Int16Array | null;
  declare private readonly goalX: number;
  declare private readonly goalY: number;

  constructor(grid: SearchGrid, rays: readonly Ray[], table: JumpTable, { goals }: Endpoints) {
    this.nodeCount = grid.cells.length;
    this.heuristic = distanceToNearest(goals.members, new Metric(grid), grid);
    this.masks = grid.masks;
    this.lengths = grid.lengths;
    this.width = grid.width;
    this.diagonals = grid.moves !== '4';
    this.rays = rays;
    this.goals = goals;
    this.goalsByRay = rays.map((ray) => ray.positionsOf(goals, grid.width));
    this.table = table;
    this.jumps = goals.members.length === 1 ? table.jumpsFor(grid.cells.length) : null;
    this.goalX = goals.lowest % grid.width;
    this.goalY = (goals.lowest / grid.width) | 0;
  }

  nodeOf(cell: number): number {
    return cell;
  }

  cellOf(node: number): number {
    return node;
  }

  successors(cell: number, parent: number, out: Successors): void {
    const { width, jumps } = this;
    const y = (cell / width) | 0;
    const x = (cell - Math.imul(y, width)) | 0;
    const toGoalX = (this.goalX - x) | 0;
    const toGoalY = (this.goalY - y) | 0;
    let moves = this.masks[cell] & (parent < 0 ? -1 : this.usefulMoves(cell, x, y, parent));
    let swept = 0;
    for (; moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const across = STEP_X[direction];
      const down = STEP_Y[direction];
      let steps = jumps === null ? this.jump(cell, x, y, direction, true) : jumps[(cell << 3) | direction];
      if (jumps !== null) {
        if (steps === 0) steps = jumps[(cell << 3) | direction] = this.jump(cell, x, y, direction, false);
        // The goal can cut a jump short only where that first draws level with it.
        const levelX = Math.imul(toGoalX, across) + (~across & 1) * MAX_SIDE;
        const levelY = Math.imul(toGoalY, down) + (~down & 1) * MAX_SIDE;
        const level = levelY + ((levelX - levelY) & ((levelX - levelY) >> 31));
        if (
          (level - 1) >>> 0 < Math.imul(steps, signOf(steps)) - 1 &&
          this.seesGoal(x + level * across, y + level * down, direction)
        )
          steps = level;
      }
      swept = (swept + (Math.imul(steps, signOf(steps)) & (0 - +this.sweeps(direction)))) | 0;
      const toX = (x + Math.imul(steps, across)) | 0;
      const toY = (y + Math.imul(steps, down)) | 0;
      out.add((Math.imul(toY, width) + toX) | 0, packXY(toX, toY), steps * this.lengths[direction], (0 - steps) >>> 31);
    }
    if (jumps === null) this.table.count(swept);
  }

  private sweeps(direction: number): boolean {
    return this.diagonals ? direction >= FIRST_DIAGONAL : (direction & 1) === 1;
  }

  /** The steps to the next jump point, or minus those to the first cell that cannot be reached. */
  private jump(cell: number, x: number, y: number, direction: number, seeksGoals: boolean): number {
    const goalsByRay = seeksGoals ? this.goalsByRay : NO_GOALS;
    if (this.sweeps(direction))
      return this.sweep(cell, x, y, direction, seeksGoals ? this.goals : NO_GOALS[0], goalsByRay);
    const ray = this.rays[direction];
    return ray.reach(ray.positionOf(x, y), goalsByRay[direction]);
  }

  /** Whether a jump stops for the one goal at a cell that is level with it, and that it would otherwise pass. */
  private seesGoal(x: number, y: number, direction: number): boolean {
    const { goalX, goalY } = this;
    if (x === goalX && y === goalY) return true;
    if (!this.sweeps(direction)) return false;
    const towards = DIRECTION_OF_SIGNS[3 * signOf(goalY - y) + signOf(goalX - x) + 4];
    const ray = this.rays[towards];
    return ray.reach(ray.positionOf(x, y), this.goalsByRay[towards]) > 0;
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

  /** Stops at the first cell that is a goal or from which a run finds something. */
  private sweep(
    from: number,
    x: number,
    y: number,
    direction: number,
    goals: SortedSet,
    goalsByRay: readonly SortedSet[],
  ): number {
    const { masks, diagonals } = this;
    const one = diagonals ? turned(direction, 0) : RIGHT;
    const other = diagonals ? turned(direction, 1) : LEFT;
    const oneRay = this.rays[one];
    const otherRay = this.rays[other];
    const oneGoals = goalsByRay[one];
    const otherGoals = goalsByRay[other];
    const across = STEP_X[direction];
    const down = STEP_Y[direction];
    const offset = across + Math.imul(down, this.width);
    let toX = x;
    let toY = y;
    let steps = 1;
    for (let cell = from; (masks[cell] >> direction) & 1; steps++) {
      cell += offset;
      toX += across;
      toY += down;
      if (oneRay.reach(oneRay.positionOf(toX, toY), oneGoals) > 0) return steps;
      if (otherRay.reach(otherRay.positionOf(toX, toY), otherGoals) > 0 || goals.has(cell)) return steps;
    }
    return -steps;
  }
}
