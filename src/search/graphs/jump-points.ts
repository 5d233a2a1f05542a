import {
  acrossOf,
  DIRECTION_OF_SIGNS,
  downOf,
  FIRST_DIAGONAL,
  LEFT,
  RIGHT,
  SOURCE,
  STRAIGHT_MOVES,
  signOf,
  turned,
} from '../core/directions.ts';
import type { Endpoints } from '../core/operations.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { SortedSet } from '../core/sorted-set.ts';
import { Metric } from '../heuristics/distance.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { distanceToNearest } from '../heuristics/nearest.ts';
import { type BitGrid, lowestBit, neighbourWord } from '../tables/bit-grid.ts';
import type { Ray } from '../tables/rays.ts';
import { DIRECTION_SHIFT, type Graph, packXY, type Successors } from './graph.ts';

/** A straight run must stop just past the end of a wall at its side, since a shortest path may turn there. */
export function pastWallEnds(open: BitGrid, index: number): number {
  return (
    (neighbourWord(open, index, 0, -1) & ~neighbourWord(open, index, -1, -1)) |
    (neighbourWord(open, index, 0, 1) & ~neighbourWord(open, index, -1, 1))
  );
}

/** The moves worth making after an arrival, given the straight moves that the cell before had. */
function usefulMoves(arrival: number, movesBefore: number, diagonals: boolean): number {
  const onward = 1 << arrival;
  if (arrival === SOURCE) return -1;
  if (arrival >= FIRST_DIAGONAL) return onward | (1 << turned(arrival, 0)) | (1 << turned(arrival, 1));
  if (!diagonals && (arrival & 1) === 1) return onward | (1 << LEFT) | (1 << RIGHT);
  // A turn is needed only to a side that was walled off one step ago.
  const turn = (side: number, diagonal: number): number =>
    (movesBefore >> side) & 1 ? 0 : (1 << side) | (1 << (diagonal + FIRST_DIAGONAL));
  return onward | turn(turned(arrival, 1), arrival) | turn(turned(arrival, 3), turned(arrival, 3));
}

/** For 4 moves and then 8: `usefulMoves` at `16 * arrival + movesBefore`. */
const USEFUL_MOVES = /* @__PURE__ */ [false, true].map((diagonals) =>
  new Uint8Array(16 * (SOURCE + 1)).map((_, at) => usefulMoves(at >> 4, at & STRAIGHT_MOVES, diagonals)),
);

/**
 * Of all the tied ways across open ground, follows only the one that *sweeps* first and then *runs*. With 8 moves
 * diagonals sweep and straight moves run; with 4, vertical moves sweep and horizontal ones run.
 */
export class JumpPointGraph implements Graph {
  /** The cells that it has listed jumps from or swept. */
  work = 0;
  declare readonly nodeCount: number;
  declare readonly heuristic: Heuristic;
  declare private readonly masks: Uint8Array;
  declare readonly lengths: Float64Array;
  declare private readonly width: number;
  /** The set of moves that sweep. */
  declare private readonly sweeping: number;
  declare private readonly useful: Uint8Array;
  declare private readonly rays: readonly Ray[];
  /** Jumps look for several goals, by ray, as they go. They pass a single one, and are then cut short. */
  declare private readonly goals: SortedSet;
  declare private readonly goalsByRay: readonly SortedSet[] | null;
  /** Off the map if there are several. */
  declare readonly goalX: number;
  declare readonly goalY: number;

  constructor(grid: SearchGrid, rays: readonly Ray[], { goals }: Endpoints) {
    const { width, moves } = grid;
    const hasOneGoal = goals.members.length === 1;
    this.nodeCount = grid.cells.length;
    this.heuristic = distanceToNearest(goals.members, new Metric(grid), grid);
    this.masks = grid.masks;
    this.lengths = grid.lengths;
    this.width = width | 0;
    this.sweeping = moves === '4' ? 0b1010 : 0b11110000;
    this.useful = USEFUL_MOVES[+(moves !== '4')];
    this.rays = rays;
    this.goals = goals;
    this.goalsByRay = hasOneGoal ? null : rays.map((ray) => ray.positionsOf(goals, width));
    this.goalX = hasOneGoal ? (goals.lowest % width) | 0 : -2;
    this.goalY = hasOneGoal ? (goals.lowest / width) | 0 : -2;
  }

  nodeOf(cell: number): number {
    return cell;
  }

  cellOf(node: number): number {
    return node;
  }

  successors(cell: number, _parent: number, out: Successors): void {
    const { width, lengths } = this;
    const y = (cell / width) | 0;
    const x = (cell - Math.imul(y, width)) | 0;
    for (let moves = this.movesAfter(out.arrival, cell); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const across = acrossOf(direction);
      const down = downOf(direction);
      let steps = this.jump(cell, x, y, direction);
      if (this.crossesGoal(x, y, Math.imul(Math.abs(steps), across), Math.imul(Math.abs(steps), down)))
        steps = this.cutByGoal(x, y, direction, steps);
      const toX = (x + Math.imul(steps, across)) | 0;
      const toY = (y + Math.imul(steps, down)) | 0;
      const place = packXY(toX, toY) | (direction << DIRECTION_SHIFT);
      out.add((Math.imul(toY, width) + toX) | 0, place, steps * lengths[direction], (0 - steps) >>> 31);
    }
    this.work++;
  }

  /** The moves worth making from a cell, after arriving there in some direction. */
  movesAfter(arrival: number, cell: number): number {
    const { masks } = this;
    const before = (cell - acrossOf(arrival) - Math.imul(downOf(arrival), this.width)) | 0;
    return masks[cell] & this.useful[(arrival << 4) | (masks[before] & STRAIGHT_MOVES)];
  }

  /** The steps to the next jump point, or minus those to the first cell that cannot be reached. */
  jump(cell: number, x: number, y: number, direction: number): number {
    if ((this.sweeping >> direction) & 1) return this.sweep(cell, x, y, direction);
    const { goalsByRay } = this;
    const ray = this.rays[direction];
    return ray.reach(ray.positionOf(x, y), goalsByRay === null ? null : goalsByRay[direction]);
  }

  /** Whether a jump this far passes the goal's column or row. The goal cuts no other short. */
  crossesGoal(x: number, y: number, across: number, down: number): boolean {
    const toGoalX = (this.goalX - x) | 0;
    const toGoalY = (this.goalY - y) | 0;
    return ((toGoalX ^ (toGoalX - across)) | (toGoalY ^ (toGoalY - down))) < 0;
  }

  /** Stops a jump where it first draws level with the one goal, if it is there or a run from there finds it. */
  cutByGoal(x: number, y: number, direction: number, steps: number): number {
    const across = acrossOf(direction);
    const down = downOf(direction);
    const levelX = Math.imul(this.goalX - x, across);
    const levelY = Math.imul(this.goalY - y, down);
    const level = across === 0 || down === 0 ? levelX + levelY : Math.min(levelX, levelY);
    if (level <= 0 || level >= Math.abs(steps)) return steps;
    const restX = (this.goalX - x - Math.imul(level, across)) | 0;
    const restY = (this.goalY - y - Math.imul(level, down)) | 0;
    if (restX === 0 && restY === 0) return level;
    if (((this.sweeping >> direction) & 1) === 0) return steps;
    const ray = this.rays[DIRECTION_OF_SIGNS[3 * signOf(restY) + signOf(restX) + 4]];
    const run = ray.reach(ray.positionOf(this.goalX - restX, this.goalY - restY), null);
    return Math.abs(restX + restY) < Math.abs(run) ? level : steps;
  }

  /** Stops at the first cell from which a run finds something, or that is one of several goals. */
  private sweep(from: number, x: number, y: number, direction: number): number {
    const { masks, goalsByRay } = this;
    const one = direction >= FIRST_DIAGONAL ? turned(direction, 0) : RIGHT;
    const other = direction >= FIRST_DIAGONAL ? turned(direction, 1) : LEFT;
    const oneRay = this.rays[one];
    const otherRay = this.rays[other];
    const oneGoals = goalsByRay === null ? null : goalsByRay[one];
    const otherGoals = goalsByRay === null ? null : goalsByRay[other];
    const offset = (acrossOf(direction) + Math.imul(downOf(direction), this.width)) | 0;
    const oneOffset = oneRay.offsetOf(direction);
    const otherOffset = otherRay.offsetOf(direction);
    let onePosition = oneRay.positionOf(x, y);
    let otherPosition = otherRay.positionOf(x, y);
    let steps = 0;
    let found = false;
    for (let cell = from; !found && (masks[cell] >> direction) & 1; steps++) {
      cell = (cell + offset) | 0;
      onePosition = (onePosition + oneOffset) | 0;
      otherPosition = (otherPosition + otherOffset) | 0;
      found =
        (oneRay.reach(onePosition, oneGoals) & otherRay.reach(otherPosition, otherGoals)) >= 0 ||
        (goalsByRay !== null && this.goals.has(cell));
    }
    this.work += steps;
    return found ? steps : -1 - steps;
  }
}
