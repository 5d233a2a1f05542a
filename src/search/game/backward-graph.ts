import { stepCost } from '../core/search-grid.ts';
import type { SearchSettings } from '../core/settings.ts';
import type { Graph } from '../graphs/graph.ts';
import type { TileCodes } from '../tables/tile-codes.ts';

/**
 * The map with portals, with every edge turned round. The nodes are the cells and, after them, one for each label,
 * through which its jumps pass: that keeps many portals linear. The grid's masks must be the backward ones.
 */
export function backwardGraph(
  { grid, moveTable: { firstOf, offsets } }: SearchSettings,
  { portals }: TileCodes,
): Graph {
  const { masks, cells } = grid;
  const labels = [...new Set(portals.values())];
  const labelNodes = new Map(labels.map((members, label) => [members, cells.length + label]));
  return {
    nodeCount: cells.length + labels.length,
    heuristic: null,
    nodeOf: (cell) => cell,
    cellOf: (node) => node,
    successors(node, _parent, out): void {
      if (node >= cells.length) {
        for (const portal of labels[node - cells.length]) out.add(portal, 0, 0);
        return;
      }
      for (let moves = masks[node]; moves !== 0; moves ^= 1 << firstOf[moves]) {
        out.add(node + offsets[firstOf[moves]], 0, stepCost(grid, node, firstOf[moves]));
      }
      const members = portals.get(node);
      if (members) out.add(labelNodes.get(members) as number, 0, cells[node] * grid.units.straight);
    },
  };
}
