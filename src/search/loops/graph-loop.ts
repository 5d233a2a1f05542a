import { type Mark, UNSEEN } from '../../grid/marks.ts';
import { type CellView, DONE_STATE, FOUND_STATE, IMPROVED_STATE, NodeTable } from '../core/node-table.ts';
import { EXPAND, type QueueEntry } from '../core/operations.ts';
import { type Path, pathThrough } from '../core/path.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import { type Endpoints, SearchLoop } from '../core/search-loop.ts';
import type { Settings } from '../core/settings.ts';
import type { Copy } from '../core/snapshot.ts';
import { type Graph, Successors, unpackX, unpackY } from '../graphs/graph.ts';
import { estimateAt } from '../heuristics/heuristic.ts';
import { KeyedQueue } from '../queues/keyed-queue.ts';

/** Above every state of a node table. */
const NO_STATE = 2 ** 16;

export interface GraphPolicy {
  /** A key is the cost times this, plus the estimate. Default 1. With neither, all keys tie. */
  readonly costShare?: 0 | 1;
  /** Whether the newest of equal keys is served first, as it always is under a heuristic. */
  readonly newestFirst?: boolean;
  /** Whether every edge counts as 1, and a node keeps the first count it gets. */
  readonly countsSteps?: boolean;
  /** Whether a node is examined again each time its cost falls. No cost is then final until the queue is empty. */
  readonly requeues?: boolean;
  /** Whether edges pass over cells of a map of one weight. Their costs are then lengths, shown times that weight. */
  readonly leaps?: boolean;
}

/** Searches any graph with costs. The policy makes it one algorithm or another. */
export class GraphLoop extends SearchLoop implements CellView {
  readonly view: CellView = this;
  readonly table: NodeTable;
  private readonly grid: SearchGrid;
  private readonly flood: boolean;
  private readonly policy: Required<GraphPolicy>;
  private readonly graphFor: (endpoints: Endpoints) => Graph;
  private readonly queue = new KeyedQueue();
  private readonly successors = new Successors();
  private graph!: Graph;
  private parents = new Int32Array(0);
  private currentNode = 0;
  /** The place in `successors` of the next one to try. */
  private tried = 0;

  constructor(
    { grid, flood }: Pick<Settings, 'grid' | 'flood'>,
    graphFor: (endpoints: Endpoints) => Graph,
    policy: GraphPolicy = {},
  ) {
    super();
    const { costShare = 1, newestFirst = false, countsSteps = false, requeues = false, leaps = false } = policy;
    this.grid = grid;
    this.flood = flood;
    this.policy = { costShare, newestFirst, countsSteps, requeues, leaps };
    this.graphFor = graphFor;
    this.table = new NodeTable(0, countsSteps ? 1 : grid.units.straight, leaps ? grid.lowestWeight : 1);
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
    const { graph, grid } = this;
    return graph.heuristic ? this.table.shown(estimateAt(graph.heuristic, grid, cell, graph.nodeOf(cell))) : Number.NaN;
  }

  override trace(): Path {
    const { graph, table, parents } = this;
    const nodes: number[] = [];
    for (let node = this.reached; node >= 0; node = parents[node]) nodes.push(node);
    const cells = nodes.map((node) => graph.cellOf(node));
    const costAt = (place: number): number => table.costOf(nodes[place]);
    return this.policy.leaps ? pathThrough(this.grid, cells, costAt(nodes.length - 1)) : { cells, costAt };
  }

  override total(): number {
    return this.table.costOf(this.reached);
  }

  *upcoming(): Generator<QueueEntry> {
    const { table, graph, policy } = this;
    const unkeyed = policy.costShare === 0 && !graph.heuristic;
    for (const { cell, key } of table.liveAmong(this.queue.entries(), policy.requeues)) {
      yield { cell: graph.cellOf(cell), key: unkeyed ? table.costOf(cell) : key, fromGoal: false };
    }
  }

  override copyState(copy: Copy): void {
    super.copyState(copy);
    for (const part of [this.table, this.queue, this.successors]) part.copyState(copy);
    this.parents = copy(this.parents);
    this.currentNode = copy(this.currentNode);
    this.tried = copy(this.tried);
  }

  protected reset(): void {
    this.graph = this.graphFor(this.endpoints);
    const { nodeCount } = this.graph;
    if (nodeCount > this.parents.length) {
      this.table.states = new Uint16Array(nodeCount);
      this.table.costs = new Float64Array(nodeCount);
      this.parents = new Int32Array(nodeCount);
    }
    this.table.clear();
    this.queue.clear(this.graph.heuristic?.informed || this.policy.newestFirst);
    this.successors.count = this.tried = 0;
  }

  protected addSource(cell: number): void {
    const { grid, graph, queue } = this;
    const { costShare, countsSteps, leaps } = this.policy;
    const node = graph.nodeOf(cell);
    const cost = this.endpoints.countStart && !countsSteps ? (leaps ? 1 : grid.cells[cell]) * grid.units.straight : 0;
    this.table.addSource(node, cost);
    this.parents[node] = -1;
    queue.push(node, cost * costShare + (graph.heuristic ? estimateAt(graph.heuristic, grid, cell, node) : 0));
  }

  protected run(budget: number): number {
    const { recorder, table, queue, successors, graph, parents, flood } = this;
    const { countsSteps, requeues } = this.policy;
    const costShare = this.policy.costShare | 0;
    const { heuristic } = graph;
    const { states, costs } = table;
    const { goals } = this.endpoints;
    const stamp = table.stamp | 0;
    const closed = (requeues ? NO_STATE : stamp + DONE_STATE) | 0;
    const settled = (countsSteps ? stamp : closed) | 0;
    let currentNode = this.currentNode | 0;
    let tried = this.tried | 0;
    let openCount = this.openCount | 0;
    let left = budget | 0;

    for (;;) {
      const { pairs, costs: edgeCosts, count } = successors;
      const base = count === 0 ? 0 : costs[currentNode];
      for (; tried < count; tried = (tried + 1) | 0) {
        const next = pairs[tried << 1];
        const state = states[next];
        if (state >= settled) continue;
        const cost = base + (countsSteps === true ? 1 : edgeCosts[tried]);
        const previous = state < stamp ? -1 : costs[next];
        if (previous >= 0 && cost >= previous) continue;
        if (left === 0) break;
        left = (left - 1) | 0;
        states[next] = stamp | (previous < 0 ? FOUND_STATE : IMPROVED_STATE);
        costs[next] = cost;
        parents[next] = currentNode;
        const at = pairs[(tried << 1) | 1];
        queue.push(next, cost * costShare + (heuristic === null ? 0 : heuristic.at(next, unpackX(at), unpackY(at))));
        if (previous < 0 || requeues === true) openCount = (openCount + 1) | 0;
        if (recorder !== null) table.report(recorder, graph.cellOf(next), cost, previous);
      }
      if (openCount > this.peakOpenCount) this.peakOpenCount = openCount;
      if (left === 0 || openCount === 0) break;

      left = (left - 1) | 0;
      do currentNode = queue.pop();
      while (states[currentNode] >= closed);
      states[currentNode] |= DONE_STATE;
      const current = graph.cellOf(currentNode);
      this.current = current;
      openCount = (openCount - 1) | 0;
      this.examined++;
      if (recorder !== null) recorder.record(EXPAND, current, table.costOf(currentNode), 0);
      if (requeues === false && goals.has(current) && this.endsAt(current, flood, currentNode)) break;
      successors.count = tried = 0;
      graph.successors(currentNode, parents[currentNode], successors);
    }

    this.finished ||= tried === successors.count && openCount === 0;
    if (this.finished && requeues) this.reached = this.cheapestGoal();
    this.currentNode = currentNode;
    this.tried = tried;
    this.openCount = openCount;
    return left;
  }

  private cheapestGoal(): number {
    const { graph, table } = this;
    const seen = this.endpoints.goals.members
      .map((goal) => graph.nodeOf(goal))
      .filter((node) => table.markOf(node) !== UNSEEN);
    return seen.reduce((best, node) => (table.costs[node] < table.costs[best] ? node : best), seen[0] ?? -1);
  }
}
