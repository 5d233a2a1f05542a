import { type MoveTable, RIGHT, STEP_X, STEP_Y, STRAIGHT_MOVES } from '../core/directions.ts';
import type { SearchSettings } from '../core/settings.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { type Graph, packXY, type Successors } from './graph.ts';

/** What a loop has found so far. A state below `stamp` is unseen. */
interface Known {
  readonly states: Uint16Array;
  readonly costs: Float64Array;
  readonly stamp: number;
}

/** The plain map: a node is a cell, and an edge a legal step. */
class CellGraph implements Graph {
  declare readonly nodeCount: number;
  declare readonly heuristic: Heuristic | null;
  declare private readonly cells: Uint16Array;
  declare private readonly masks: Uint8Array;
  declare private readonly lengths: Float64Array;
  declare private readonly width: number;
  declare private readonly moveTable: MoveTable;
  declare private readonly known: Known | null;

  constructor({ grid, moveTable }: SearchSettings, heuristic: Heuristic | null, known: Known | null) {
    this.nodeCount = grid.cells.length;
    this.heuristic = heuristic;
    this.cells = grid.cells;
    this.masks = grid.masks;
    this.lengths = grid.lengths;
    this.width = grid.width | 0;
    this.moveTable = moveTable;
    this.known = known;
  }

  nodeOf(cell: number): number {
    return cell;
  }

  cellOf(node: number): number {
    return node;
  }

  successors(cell: number, _parent: number, out: Successors): void {
    const { cells, masks, lengths, width, known } = this;
    const { firstOf, offsets } = this.moveTable;
    // Only a heuristic reads the places, and dividing is slow.
    const place = this.heuristic === null ? -1 : packXY(cell % width, (cell / width) | 0);
    let moves = masks[cell];
    if (known !== null) moves &= this.gainingMoves(cell, moves, known);
    while (moves !== 0) {
      const direction = firstOf[moves];
      const next = (cell + offsets[direction]) | 0;
      moves ^= 1 << direction;
      out.add(
        next,
        place < 0 ? 0 : place + STEP_X[direction] + packXY(0, STEP_Y[direction]),
        cells[next] * lengths[direction],
      );
    }
  }

  /** Leaves out the straight moves that cannot gain, without branches. A barred move looks at the cell itself. */
  private gainingMoves(cell: number, moves: number, { states, costs, stamp }: Known): number {
    const { cells, width } = this;
    const straight = this.lengths[RIGHT];
    const base = costs[cell];
    let next = (cell + (moves & 1)) | 0;
    let gains = ((states[next] - stamp) >>> 31) | +(base + cells[next] * straight < costs[next]);
    next = (cell + (width & ((moves << 30) >> 31))) | 0;
    gains |= (((states[next] - stamp) >>> 31) | +(base + cells[next] * straight < costs[next])) << 1;
    next = (cell + ((moves << 29) >> 31)) | 0;
    gains |= (((states[next] - stamp) >>> 31) | +(base + cells[next] * straight < costs[next])) << 2;
    next = (cell - (width & ((moves << 28) >> 31))) | 0;
    gains |= (((states[next] - stamp) >>> 31) | +(base + cells[next] * straight < costs[next])) << 3;
    return gains | ~STRAIGHT_MOVES;
  }
}

/** With `known`, the loop that searches it by cost, it lists fewer steps that gain nothing. */
export function cellGraph(
  settings: SearchSettings,
  heuristic: Heuristic | null = null,
  known: Known | null = null,
): Graph {
  return new CellGraph(settings, heuristic, known);
}
