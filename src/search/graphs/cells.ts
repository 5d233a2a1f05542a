import { STEP_X, STEP_Y } from '../core/directions.ts';
import { stepCost } from '../core/search-grid.ts';
import type { Settings } from '../core/settings.ts';
import type { Heuristic } from '../heuristics/heuristic.ts';
import { type Graph, packXY } from './graph.ts';

/** The plain map: a node is a cell, and an edge a legal step. */
export function cellGraph({ grid, moveTable }: Settings, heuristic: Heuristic | null = null): Graph {
  const { masks, width } = grid;
  const { firstOf, offsets } = moveTable;
  return {
    nodeCount: grid.cells.length,
    heuristic,
    nodeOf: (cell) => cell,
    cellOf: (node) => node,
    successors(cell, parent, out): void {
      // Only a heuristic reads the places, and dividing is slow.
      const y = heuristic === null ? 0 : (cell / width) | 0;
      const x = cell - Math.imul(y, width);
      for (let moves = masks[cell]; moves !== 0; ) {
        const direction = firstOf[moves];
        const next = (cell + offsets[direction]) | 0;
        moves ^= 1 << direction;
        if (next === parent) continue;
        out.add(next, packXY(x + STEP_X[direction], y + STEP_Y[direction]), stepCost(grid, next, direction));
      }
    },
  };
}
