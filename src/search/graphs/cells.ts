import { type MoveTable, STEP_X, STEP_Y } from '../core/directions.ts';
import type { SearchSettings } from '../core/settings.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { type Graph, packXY, type Successors } from './graph.ts';

/** The plain map: a node is a cell, and an edge a legal step. */
class CellGraph implements Graph {
  declare readonly nodeCount: number;
  declare readonly heuristic: Heuristic | null;
  declare private readonly cells: Uint16Array;
  declare private readonly masks: Uint8Array;
  declare private readonly lengths: Float64Array;
  declare private readonly width: number;
  declare private readonly moveTable: MoveTable;

  constructor({ grid, moveTable }: SearchSettings, heuristic: Heuristic | null) {
    this.nodeCount = grid.cells.length;
    this.heuristic = heuristic;
    this.cells = grid.cells;
    this.masks = grid.masks;
    this.lengths = grid.lengths;
    this.width = grid.width | 0;
    this.moveTable = moveTable;
  }

  nodeOf(cell: number): number {
    return cell;
  }

  cellOf(node: number): number {
    return node;
  }

  successors(cell: number, _parent: number, out: Successors): void {
    const { cells, masks, lengths, width } = this;
    const { firstOf, offsets } = this.moveTable;
    // Only a heuristic reads the places, and dividing is slow.
    const place = this.heuristic === null ? -1 : packXY(cell % width, (cell / width) | 0);
    let moves = masks[cell];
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
}

export function cellGraph(settings: SearchSettings, heuristic: Heuristic | null = null): Graph {
  return new CellGraph(settings, heuristic);
}
