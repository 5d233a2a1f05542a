import { acrossOf, downOf, SOURCE } from '../core/directions.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { lowestBit } from '../tables/bit-grid.ts';
import { DIRECTION_SHIFT, type Graph, packXY, type Successors, unpackX, unpackY } from './graph.ts';
import type { JumpPointGraph } from './jump-points.ts';

/** A jump is one number: its steps in this many bits, below the node where it ends or -1. */
const STEP_BITS = 11;
const LONGEST_JUMP = (1 << STEP_BITS) - 1;

/** Whether a grid's jumps fit. Each open cell may then come to take 44 bytes. */
export function canNumber({ width, height, openCells }: SearchGrid): boolean {
  return Math.max(width, height) <= LONGEST_JUMP && openCells <= 1 << (31 - STEP_BITS);
}

/**
 * The jumps that earlier queries made, between cells numbered as they were first reached. Jump points lie far apart on
 * the map, but so numbered they are close in memory, and so is all that a search notes about them.
 */
export class NumberedJumps implements Graph {
  declare readonly nodeCount: number;
  declare heuristic: Heuristic;
  /** The latest query, which has one goal. */
  declare private query: JumpPointGraph;
  declare private readonly width: number;
  private numbered = 0;
  /** By cell: its node plus 1, or 0. */
  declare private readonly numbers: Int32Array;
  /** By node. Like the next two, it has room for every open cell, but only the part written takes memory. */
  declare private readonly packedXYs: Int32Array;
  /** At `8 * node + arrival`: the moves worth making, or 0 until they are known. */
  declare private readonly moves: Uint8Array;
  /** At `8 * node + direction`: the jump that passes any goal, or 0 until it is known. */
  declare private readonly jumps: Int32Array;

  constructor({ width, cells, openCells }: SearchGrid) {
    this.nodeCount = cells.length;
    this.width = width | 0;
    this.numbers = new Int32Array(cells.length);
    this.packedXYs = new Int32Array(openCells);
    this.moves = new Uint8Array(8 * openCells);
    this.jumps = new Int32Array(8 * openCells);
  }

  /** Makes this the graph of another query. */
  answering(query: JumpPointGraph): this {
    this.query = query;
    this.heuristic = query.heuristic;
    return this;
  }

  /** Numbers the cell, which must be open, if it is new. */
  nodeOf(cell: number): number {
    if (this.numbers[cell] === 0) {
      this.packedXYs[this.numbered] = packXY(cell % this.width, (cell / this.width) | 0);
      this.numbers[cell] = ++this.numbered;
    }
    return this.numbers[cell] - 1;
  }

  cellOf(node: number): number {
    const packedXY = this.packedXYs[node];
    return (Math.imul(unpackY(packedXY), this.width) + unpackX(packedXY)) | 0;
  }

  successors(node: number, _parent: number, out: Successors): void {
    const { query, jumps, packedXYs } = this;
    const { lengths } = query;
    const { arrival, pairs, costs } = out;
    const here = packedXYs[node];
    const x = unpackX(here);
    const y = unpackY(here);
    let moves = arrival === SOURCE ? 0 : this.moves[(node << 3) | arrival];
    if (moves === 0) moves = this.learn(node, arrival) | 0;
    let count = 0;
    for (; moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const jump = jumps[(node << 3) | direction];
      let next = jump >> STEP_BITS;
      let steps = jump & LONGEST_JUMP;
      let across = Math.imul(steps, acrossOf(direction));
      let down = Math.imul(steps, downOf(direction));
      if (query.crossesGoal(x, y, across, down)) {
        const cut = query.cutByGoal(x, y, direction, steps) | 0;
        if (cut !== steps) {
          steps = cut;
          across = Math.imul(steps, acrossOf(direction));
          down = Math.imul(steps, downOf(direction));
          next = this.nodeOf((y + down) * this.width + x + across) | 0;
        }
      }
      // `add`, written out: a list has room for all eight.
      pairs[count << 1] = next;
      pairs[(count << 1) | 1] = (here + across + packXY(0, down)) | (direction << DIRECTION_SHIFT);
      costs[count] = steps * lengths[direction];
      count = (count + (~next >>> 31)) | 0;
    }
    out.count = count;
  }

  /** Makes the jumps that follow an arrival, and returns their moves. */
  private learn(node: number, arrival: number): number {
    const { query, width, jumps } = this;
    const cell = this.cellOf(node);
    const packedXY = this.packedXYs[node];
    const moves = query.movesAfter(arrival, cell);
    if (arrival !== SOURCE) this.moves[(node << 3) | arrival] = moves;
    for (let rest = moves; rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      if (jumps[(node << 3) | direction] !== 0) continue;
      const steps = query.jump(cell, unpackX(packedXY), unpackY(packedXY), direction);
      const next = steps < 0 ? -1 : this.nodeOf(cell + steps * (acrossOf(direction) + downOf(direction) * width));
      jumps[(node << 3) | direction] = (next << STEP_BITS) | Math.abs(steps);
    }
    return moves;
  }
}
