import { type Mark, UNSEEN } from '../../grid/marks.ts';
import { type CellView, DONE_STATE, FOUND_STATE, IMPROVED_STATE, NodeTable } from '../core/node-table.ts';
import { EXPAND } from '../core/operations.ts';
import { type CellList, filledIn } from '../core/path.ts';
import type { QueueEntry } from '../core/search.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { type Endpoints, liveEntries, SearchLoop } from '../core/search-loop.ts';
import { enlarged } from '../core/snapshot.ts';
import { Successors, unpackX, unpackY } from '../graphs/graph.ts';
import type { Metric } from '../heuristics/distance.ts';
import { naturalMetric } from '../heuristics/grid-landmarks.ts';
import { estimateAt, type Heuristic } from '../heuristics/heuristic.ts';
import { KeyedQueue } from '../queues/keyed-queue.ts';

/** The graph that one query is answered on. Each leap crosses open ground by a shortest way. Immutable. */
export interface Graph {
  readonly nodeCount: number;
  readonly heuristic: Heuristic;
  /** -1 for a cell that is no node. */
  nodeOf(cell: number): number;
  cellOf(node: number): number;
  /** `parent` is -1 for a source. */
  successors(node: number, parent: number, leaps: Successors): void;
}

/** A* over chosen cells of a map of one weight. It adds up lengths, which the table shows times that weight. */
export class GraphLoop extends SearchLoop implements CellView {
  readonly table: NodeTable;
  private readonly grid: SearchGrid;
  private readonly metric: Metric;
  private readonly graphFor: (query: Endpoints) => Graph;
  private readonly queue = new KeyedQueue();
  private readonly leaps = new Successors();
  private graph: Graph;
  private parents: Int32Array;
  private currentNode = 0;
  /** The place in `leaps` of the next one to try. */
  private tried = 0;

  constructor(grid: SearchGrid, graphFor: (query: Endpoints) => Graph) {
    super();
    this.grid = grid;
    this.metric = naturalMetric(grid, 1);
    this.graphFor = graphFor;
    this.graph = graphFor(this.query);
    this.table = new NodeTable(this.graph.nodeCount, grid.units.straight, grid.lowestWeight);
    this.parents = new Int32Array(this.graph.nodeCount);
    this.queue.newestFirst = true;
  }

  get view(): CellView {
    return this;
  }

  markOf(cell: number): Mark {
    const node = this.graph.nodeOf(cell);
    return node < 0 ? UNSEEN : this.table.markOf(node);
  }

  costOf(cell: number): number {
    return this.table.costOf(this.graph.nodeOf(cell));
  }

  parentOf(cell: number): number {
    const node = this.graph.nodeOf(cell);
    return node < 0 || this.parents[node] < 0 ? -1 : this.graph.cellOf(this.parents[node]);
  }

  override estimateOf(cell: number): number {
    return this.table.shown(estimateAt(this.graph.heuristic, this.grid, cell, this.graph.nodeOf(cell)));
  }

  override trace(): CellList {
    return filledIn(this.grid, this.pathTo(this.reached));
  }

  upcoming(): Generator<QueueEntry> {
    return liveEntries(this.queue, this.table, (node) => this.graph.cellOf(node));
  }

  protected reset(): void {
    this.graph = this.graphFor(this.query);
    if (this.graph.nodeCount > this.parents.length) {
      this.table.enlarge(this.graph.nodeCount);
      this.parents = enlarged(this.parents, this.graph.nodeCount);
    }
    this.table.clear();
    this.queue.clear();
    this.leaps.end = this.tried = 0;
  }

  protected addSource(cell: number): void {
    const node = this.graph.nodeOf(cell);
    const cost = this.query.countStart ? this.grid.units.straight : 0;
    this.table.addSource(node, cost);
    this.parents[node] = -1;
    this.queue.push(node, cost + estimateAt(this.graph.heuristic, this.grid, cell, node));
  }

  protected run(budget: number): number {
    const { recorder, table, queue, leaps, graph, parents, metric } = this;
    const { heuristic } = graph;
    const { states, costs } = table;
    const { goals } = this.query;
    const width = this.grid.width | 0;
    const stamp = table.stamp | 0;
    const done = (stamp + DONE_STATE) | 0;
    let current = this.current | 0;
    let currentNode = this.currentNode | 0;
    let tried = this.tried | 0;
    let openCount = this.openCount | 0;
    let left = budget | 0;

    for (;;) {
      const { pairs, end } = leaps;
      const hereY = (current / width) | 0;
      const hereX = (current - Math.imul(hereY, width)) | 0;
      for (; tried < end; tried = (tried + 2) | 0) {
        const next = pairs[tried];
        const state = states[next];
        if (state >= done) continue;
        const x = unpackX(pairs[tried | 1]);
        const y = unpackY(pairs[tried | 1]);
        const cost = costs[currentNode] + metric.between(Math.abs(x - hereX), Math.abs(y - hereY));
        const previous = state < stamp ? -1 : costs[next];
        if (previous >= 0 && cost >= previous) continue;
        if (left === 0) break;
        left = (left - 1) | 0;
        states[next] = stamp | (previous < 0 ? FOUND_STATE : IMPROVED_STATE);
        costs[next] = cost;
        parents[next] = currentNode;
        queue.push(next, cost + heuristic.at(next, x, y));
        if (previous < 0) openCount = (openCount + 1) | 0;
        if (recorder !== null) table.report(recorder, y * width + x, cost, previous);
      }
      if (openCount > this.peakOpenCount) this.peakOpenCount = openCount;
      if (left === 0 || openCount === 0) break;

      left = (left - 1) | 0;
      do currentNode = queue.pop();
      while (states[currentNode] >= done);
      states[currentNode] |= DONE_STATE;
      current = graph.cellOf(currentNode);
      openCount = (openCount - 1) | 0;
      this.examined++;
      if (recorder !== null) recorder.record(EXPAND, current, table.costOf(currentNode), 0);
      if (goals.has(current)) {
        this.reached = current;
        break;
      }
      leaps.end = tried = 0;
      graph.successors(currentNode, parents[currentNode], leaps);
    }

    this.finished = this.reached >= 0 || (tried === leaps.end && openCount === 0);
    this.current = current;
    this.currentNode = currentNode;
    this.tried = tried;
    this.openCount = openCount;
    return left;
  }
}
