import { type Mark, UNSEEN } from '../../grid/marks.ts';
import type { SearchTraits } from '../core/algorithm.ts';
import { enlarged } from '../core/arrays.ts';
import { type Endpoints, EXPAND, type QueueEntry } from '../core/operations.ts';
import { type Path, pathThrough, priceAt, pricesAlong } from '../core/path.ts';
import type { SearchSettings } from '../core/settings.ts';
import { type Graph, Successors, unpackX, unpackY } from '../graphs/graph.ts';
import { PlainQueue } from '../queues/plain-queue.ts';
import { DONE_STATE, FOUND_STATE, IMPROVED_STATE, KeyedLoop, waitingIn } from './keyed-loop.ts';

/** Above the state of every node. */
const NO_STATE = 1 << 16;

/** Searches any graph with costs. The traits make it one algorithm or another. */
export class GraphLoop extends KeyedLoop {
  declare graph: Graph;
  parents = new Int32Array(0);
  currentNode = 0;
  /** The node of the latest operation, where `best` is kept. */
  latestNode = 0;
  /** For a graph with many nodes to a cell: by cell, its cheapest node plus 1. */
  protected best: Int32Array | null = null;
  protected readonly successors = new Successors();
  /** Takes the place of `queue` in a search that chooses the oldest. */
  private readonly plainQueue = new PlainQueue();
  /** The place in `successors` of the next one to try. */
  protected tried = 0;
  /** The one node that can be a goal, or -1 if each must be asked for its cell. */
  private goalNode = -1;
  /** Whether the graph gains nodes as it is searched. */
  protected grows = false;
  declare protected readonly traits: SearchTraits;
  declare readonly graphFor: (endpoints: Endpoints) => Graph;

  constructor(settings: SearchSettings, graphFor: (endpoints: Endpoints) => Graph, traits: SearchTraits) {
    super(settings);
    this.states = new Uint16Array(0);
    this.costs = new Float64Array(0);
    this.costShare = +traits.choosesBy.startsWith('cost');
    this.traits = traits;
    this.graphFor = graphFor;
  }

  override markOf(cell: number): Mark {
    return this.markAt(this.graph.nodeOf(cell));
  }

  override costOf(cell: number): number {
    return this.costAt(this.graph.nodeOf(cell));
  }

  markAt(node: number): Mark {
    return node < 0 || node >= this.states.length ? UNSEEN : super.markOf(node);
  }

  costAt(node: number): number {
    return super.costOf(node);
  }

  /** The edges of a graph that leaps have lengths, which the map's one weight turns into costs. */
  override shown(units: number): number {
    if (this.traits.counts === 'steps') return units;
    return super.shown(this.traits.leaps ? units * this.settings.grid.lowestWeight : units);
  }

  parentOf(cell: number): number {
    const node = this.graph.nodeOf(cell);
    return node < 0 || this.parents[node] < 0 ? -1 : this.graph.cellOf(this.parents[node]);
  }

  /** The cells of the answer's nodes, from the goal back. */
  waypoints(): number[] {
    const { graph, parents } = this;
    const cells: number[] = [];
    for (let node = this.reached; node >= 0; node = parents[node]) cells.push(graph.cellOf(node));
    return cells;
  }

  override trace(): Path {
    const { parents } = this;
    const cells = this.waypoints();
    if (this.traits.leaps) return pathThrough(this.settings.grid, cells, this.endpoints.countStart);
    const nodes: number[] = [];
    for (let node = this.reached; node >= 0; node = parents[node]) nodes.push(node);
    const costAt = (place: number): number => super.costOf(nodes[place]);
    return { cells, nodes, costAt, priceAt: this.traits.counts === 'cost' ? costAt : this.pricesAlong(nodes) };
  }

  protected pricesAlong(nodes: number[]): (place: number) => number {
    return pricesAlong(this.settings.grid, nodes, this.endpoints.countStart);
  }

  override total(path?: Path): number {
    return this.traits.counts === 'cost' ? super.costOf(this.reached) : priceAt(path ?? this.trace(), 0);
  }

  override *upcoming(): Generator<QueueEntry> {
    const unkeyed = this.costShare === 0 && !this.heuristic;
    const entries = this.traits.choosesBy === 'oldest' ? this.plainQueue.entries() : undefined;
    for (const { cell: node, key } of waitingIn(this, this.traits.alwaysFloods, entries)) {
      yield this.entryOf(node, unkeyed ? super.costOf(node) : key);
    }
  }

  protected entryOf(node: number, key: number): QueueEntry {
    return { cell: this.graph.cellOf(node), key, fromGoal: false };
  }

  protected reset(): void {
    this.graph = this.graphFor(this.endpoints);
    this.makeRoom(this.graph.nodeCount);
    this.clear(this.graph.heuristic, this.traits.choosesBy === 'newest');
    const { members } = this.endpoints.goals;
    this.goalNode = members.length === 1 && !this.grows ? this.graph.nodeOf(members[0]) : -1;
    this.plainQueue.clear();
    this.successors.count = this.tried = this.latestNode = 0;
  }

  protected makeRoom(nodeCount: number): void {
    if (nodeCount <= this.parents.length) return;
    this.states = enlarged(this.states, nodeCount);
    this.costs = enlarged(this.costs, nodeCount);
    this.parents = enlarged(this.parents, nodeCount);
  }

  protected addSource(cell: number): void {
    const { counts, leaps } = this.traits;
    const node = this.graph.nodeOf(cell);
    this.parents[node] = -1;
    this.queueSource(cell, node, counts === 'steps' ? 0 : leaps ? 1 : this.settings.grid.cells[cell]);
    this.plainQueue.push(node);
  }

  protected run(budget: number): number {
    const { recorder, states, costs, queue, successors, graph, heuristic, parents, best } = this;
    const countsSteps = this.traits.counts === 'steps';
    const plainQueue = this.traits.choosesBy === 'oldest' ? this.plainQueue : null;
    const requeues = this.traits.alwaysFloods;
    const costShare = this.costShare | 0;
    const { grows } = this;
    // Only a graph of states reads a node's cost, and only a search for the cheapest has use for a second jump.
    const tellsCost = grows && (costShare === 1 || requeues);
    const room = parents.length | 0;
    const { goals } = this.endpoints;
    const goalNode = this.goalNode | 0;
    const stamp = this.stamp | 0;
    const closed = (requeues ? NO_STATE : stamp + DONE_STATE) | 0;
    const settled = (countsSteps ? stamp : closed) | 0;
    let currentNode = this.currentNode | 0;
    let latestNode = this.latestNode | 0;
    let tried = this.tried | 0;
    let openCount = this.openCount | 0;
    let peakOpenCount = this.peakOpenCount | 0;
    let left = budget | 0;
    let examined = 0;
    let base = successors.count === 0 ? 0 : costs[currentNode];

    for (;;) {
      const { pairs, costs: edgeCosts, count } = successors;
      for (; tried < count; tried = (tried + 1) | 0) {
        const next = pairs[tried << 1];
        const state = states[next];
        if (state >= settled) continue;
        const cost = base + (countsSteps === true ? 1 : edgeCosts[tried]);
        const unseen = (state - stamp) >>> 31;
        const previous = unseen === 1 ? -1 : costs[next];
        if (unseen === 0 && cost >= previous) continue;
        if (left === 0) break;
        left = (left - 1) | 0;
        states[next] = stamp | (IMPROVED_STATE + ((0 - unseen) & (FOUND_STATE - IMPROVED_STATE)));
        costs[next] = cost;
        parents[next] = currentNode;
        const at = pairs[(tried << 1) | 1];
        if (plainQueue !== null) plainQueue.push(next);
        else
          queue.push(next, cost * costShare + (heuristic === null ? 0 : heuristic.at(next, unpackX(at), unpackY(at))));
        openCount = (openCount + (requeues === true ? 1 : unseen)) | 0;
        if (best !== null) {
          latestNode = next;
          const cell = graph.cellOf(next);
          if (best[cell] === 0 || cost < costs[best[cell] - 1]) best[cell] = next + 1;
        }
        if (recorder !== null) this.report(recorder, graph.cellOf(next), cost, previous);
      }
      if (openCount > peakOpenCount) peakOpenCount = openCount;
      if (left === 0 || openCount === 0) break;

      left = (left - 1) | 0;
      let state: number;
      do {
        currentNode = plainQueue === null ? queue.pop() : plainQueue.pop();
        state = states[currentNode];
      } while (state >= closed);
      states[currentNode] = state | DONE_STATE;
      base = costs[currentNode];
      latestNode = currentNode;
      openCount = (openCount - 1) | 0;
      examined = (examined + 1) | 0;
      if (recorder !== null) recorder.record(EXPAND, graph.cellOf(currentNode), super.costOf(currentNode), 0);
      if (requeues === false && (goalNode < 0 || currentNode === goalNode)) {
        const cell = graph.cellOf(currentNode);
        if (goals.has(cell) && this.endsAt(cell, currentNode)) break;
      }
      successors.count = tried = 0;
      graph.successors(currentNode, parents[currentNode], successors, tellsCost === true ? base : 0);
      // A graph that has outgrown the arrays ends the run, so that its loop can make room.
      if (grows === true && graph.nodeCount > room) break;
    }

    this.finished ||= tried === successors.count && openCount === 0;
    if (this.finished && requeues) this.reached = this.cheapestGoal();
    if (examined > 0) this.current = graph.cellOf(currentNode);
    this.examined += examined;
    this.currentNode = currentNode;
    this.latestNode = latestNode;
    this.tried = tried;
    this.openCount = openCount;
    this.peakOpenCount = peakOpenCount;
    return left;
  }

  protected cheapestGoal(): number {
    const { graph, costs } = this;
    const seen = this.endpoints.goals.members
      .map((goal) => graph.nodeOf(goal))
      .filter((node) => super.markOf(node) !== UNSEEN);
    return seen.reduce((best, node) => (costs[node] < costs[best] ? node : best), seen[0] ?? -1);
  }
}
