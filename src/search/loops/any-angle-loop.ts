import type { SearchTraits } from '../core/algorithm.ts';
import { type Endpoints, EXPAND } from '../core/operations.ts';
import type { Path } from '../core/path.ts';
import type { SearchSettings } from '../core/settings.ts';
import { type Graph, unpackX, unpackY } from '../graphs/graph.ts';
import { isClearLine, lineLength } from '../tables/line-of-sight.ts';
import type { OpenBlocks } from '../tables/open-blocks.ts';
import { GraphLoop } from './graph-loop.ts';
import { DONE_STATE, FOUND_STATE, IMPROVED_STATE } from './keyed-loop.ts';

/** Lengths are square roots, so two sums for one straight line can differ by this much. That is no gain. */
const ROUNDING = 1 - 1e-10;

/** A* on a graph of cells, in which a cell's parent is that of the cell it is reached from if a clear line joins them. */
export class AnyAngleLoop extends GraphLoop {
  declare readonly blocks: OpenBlocks;

  constructor(
    settings: SearchSettings,
    graphFor: (ends: Endpoints) => Graph,
    traits: SearchTraits,
    blocks: OpenBlocks,
  ) {
    super(settings, graphFor, traits);
    this.blocks = blocks;
  }

  /** The corners only: a line between two of them passes no cell's middle. */
  override trace(): Path {
    const cells = this.waypoints();
    return { cells, costAt: (place) => this.costOf(cells[place]) };
  }

  protected override run(budget: number): number {
    const { recorder, queue, successors, graph, stamp } = this;
    let left = budget;
    for (;;) {
      for (; this.tried < successors.count; this.tried++) {
        const performed = this.relax(successors.pairs[2 * this.tried], successors.pairs[2 * this.tried + 1], left > 0);
        if (performed && left === 0) break;
        if (performed) left--;
      }
      this.peakOpenCount = Math.max(this.peakOpenCount, this.openCount);
      if (left === 0 || this.openCount === 0) break;

      let node = queue.pop();
      while (this.states[node] >= stamp + DONE_STATE) node = queue.pop();
      this.states[node] |= DONE_STATE;
      this.currentNode = node;
      this.current = graph.cellOf(node);
      left--;
      this.openCount--;
      this.examined++;
      recorder?.record(EXPAND, this.current, this.costAt(node), 0);
      if (this.endsAt(this.current, node)) break;
      successors.count = this.tried = 0;
      graph.successors(node, this.parents[node], successors);
      if (graph.nodeCount > this.parents.length) this.makeRoom(2 * graph.nodeCount);
    }
    this.finished ||= this.tried === successors.count && this.openCount === 0;
    return left;
  }

  /** Whether `next` gains by being reached from the current cell. It is given that cost only if `allowed`. */
  private relax(next: number, packedXY: number, allowed: boolean): boolean {
    const { states, costs, parents, graph, stamp, currentNode, heuristic } = this;
    if (states[next] >= stamp + DONE_STATE) return false;
    const { grid } = this.settings;
    const cell = graph.cellOf(next);
    const previous = states[next] < stamp ? Infinity : costs[next];
    let parent = parents[currentNode] < 0 ? currentNode : parents[currentNode];
    let cost = this.costThrough(parent, cell);
    // The step from the current cell is no shorter, so the line need not be looked along.
    if (cost >= previous * ROUNDING) return false;
    if (!isClearLine(grid, graph.cellOf(parent), cell, null, this.blocks)) {
      parent = currentNode;
      cost = this.costThrough(parent, cell);
      if (cost >= previous * ROUNDING) return false;
    }
    if (!allowed) return true;
    const isNew = previous === Infinity;
    states[next] = stamp | (isNew ? FOUND_STATE : IMPROVED_STATE);
    costs[next] = cost;
    parents[next] = parent;
    this.openCount += +isNew;
    this.queue.push(next, cost + (heuristic?.at(next, unpackX(packedXY), unpackY(packedXY)) ?? 0));
    if (this.recorder !== null) this.report(this.recorder, cell, cost, isNew ? -1 : previous);
    return true;
  }

  private costThrough(node: number, cell: number): number {
    const { width, units } = this.settings.grid;
    return this.costs[node] + units.straight * lineLength(width, this.graph.cellOf(node), cell);
  }
}
