import { type Mark, UNSEEN } from '../../grid/marks.ts';
import type { SearchTraits } from '../core/algorithm.ts';
import { enlarged } from '../core/arrays.ts';
import { ARRIVAL_BITS } from '../core/directions.ts';
import { type Endpoints, EXPAND, type QueueEntry } from '../core/operations.ts';
import { type Path, pathThrough, priceAt, pricesAlong } from '../core/path.ts';
import type { enlargedInPlace } from '../core/resizable.ts';
import type { SearchSettings } from '../core/settings.ts';
import { DIRECTION_SHIFT, type Graph, Successors, unpackX, unpackY } from '../graphs/graph.ts';
import { LIST_SHIFT, type StepLists } from '../graphs/step-lists.ts';
import { DistanceToOne } from '../heuristics/distance.ts';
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
  declare private readonly stepLists: StepLists | null;

  /** A search of the plain map by cost, with no heuristic, is faster with `stepLists`. */
  constructor(
    settings: SearchSettings,
    graphFor: (endpoints: Endpoints) => Graph,
    traits: SearchTraits,
    stepLists: StepLists | null = null,
  ) {
    super(settings);
    this.states = new Uint16Array(0);
    this.costs = new Float64Array(0);
    this.costShare = +traits.choosesBy.startsWith('cost');
    this.traits = traits;
    this.graphFor = graphFor;
    this.stepLists = stepLists;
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
    this.plainQueue.head = this.plainQueue.tail = 0;
    this.successors.count = this.tried = this.latestNode = 0;
  }

  protected makeRoom(nodeCount: number, enlarge: typeof enlargedInPlace = enlarged): void {
    if (nodeCount <= this.parents.length) return;
    this.states = enlarge(this.states, nodeCount);
    this.costs = enlarge(this.costs, nodeCount);
    this.parents = enlarge(this.parents, nodeCount);
  }

  protected addSource(cell: number): void {
    const { counts, leaps } = this.traits;
    const node = this.graph.nodeOf(cell);
    this.parents[node] = -1;
    this.queueSource(cell, node, counts === 'steps' ? 0 : leaps ? 1 : this.settings.grid.cells[cell]);
    this.plainQueue.reserve(1);
    this.plainQueue.ring[this.plainQueue.tail++] = node;
  }

  protected run(budget: number): number {
    const { states, costs, queue, successors, graph, heuristic, parents, stepLists, plainQueue } = this;
    const countsSteps = this.traits.counts === 'steps';
    const takesOldest = this.traits.choosesBy === 'oldest';
    if (takesOldest) plainQueue.reserve(budget);
    const { ring } = plainQueue;
    const ringMask = (takesOldest ? ring.length - 1 : 0) | 0;
    const requeues = +(this.traits.alwaysFloods === true);
    // Called apart from the rest, the usual heuristic is inlined, and its answer is not boxed.
    const toOne = heuristic instanceof DistanceToOne ? heuristic : null;
    const { costShare } = this;
    // Only a search for the cheapest has use for a second jump through a portal.
    const toldShare = costShare | requeues;
    const isWatched = this.recorder !== null || this.best !== null;
    const room = this.grows ? parents.length | 0 : 0;
    const goalNode = this.goalNode | 0;
    const stamp = this.stamp | 0;
    const closed = (requeues === 1 ? NO_STATE : stamp + DONE_STATE) | 0;
    const settled = (countsSteps ? stamp : closed) | 0;
    let currentNode = this.currentNode | 0;
    let tried = this.tried | 0;
    let openCount = this.openCount | 0;
    let peakOpenCount = this.peakOpenCount | 0;
    let left = budget | 0;
    let examined = 0;
    let head = plainQueue.head | 0;
    let tail = plainQueue.tail | 0;
    let base = successors.count === 0 ? 0 : costs[currentNode];

    let { pairs, costs: edgeCosts } = stepLists ?? successors;
    let count = successors.count | 0;
    // On step lists a successor is the current node plus an offset.
    const relative = stepLists === null ? 0 : -1;
    const weights = stepLists?.weights ?? null;
    for (;;) {
      for (; tried < count; tried = (tried + 1) | 0) {
        const next = ((currentNode & relative) + pairs[tried << 1]) | 0;
        const state = states[next];
        if (state >= settled) continue;
        const cost = base + (weights === null ? edgeCosts[tried] : weights[next] * edgeCosts[tried]);
        const unseen = (state - stamp) >>> 31;
        if (unseen === 0 && cost >= costs[next]) continue;
        if (left === 0) break;
        left = (left - 1) | 0;
        if (isWatched === true) this.noteGain(next, cost, unseen === 1 ? -1 : costs[next]);
        const at = pairs[(tried << 1) | 1];
        states[next] =
          stamp | (IMPROVED_STATE - Math.imul(unseen, IMPROVED_STATE - FOUND_STATE)) | (at >> DIRECTION_SHIFT);
        costs[next] = cost;
        parents[next] = currentNode;
        openCount = (openCount + (requeues | unseen)) | 0;
        if (ringMask !== 0) {
          ring[tail] = next;
          tail = (tail + 1) & ringMask;
          continue;
        }
        let key = cost * costShare;
        if (toOne !== null) key += toOne.at(next, unpackX(at), unpackY(at));
        else if (heuristic !== null) key += heuristic.at(next, unpackX(at), unpackY(at));
        queue.push(next, key);
      }
      if (openCount > peakOpenCount) peakOpenCount = openCount;
      if (left === 0 || openCount === 0) break;

      left = (left - 1) | 0;
      let state: number;
      do {
        currentNode = ringMask === 0 ? queue.pop() : ring[head];
        head = (head + 1) & ringMask;
        state = states[currentNode];
      } while (state >= closed);
      states[currentNode] = state | DONE_STATE;
      base = costs[currentNode];
      openCount = (openCount - 1) | 0;
      examined = (examined + 1) | 0;
      if (isWatched === true) this.noteExpansion(currentNode);
      if (requeues === 0 && (currentNode === goalNode || goalNode < 0)) {
        const cell = graph.cellOf(currentNode);
        if (this.endpoints.goals.has(cell) && this.endsAt(cell, currentNode)) break;
      }
      if (stepLists !== null) {
        const moves = stepLists.usefulMoves(currentNode, state & ARRIVAL_BITS);
        tried = moves << LIST_SHIFT;
        count = stepLists.ends[moves];
        continue;
      }
      successors.count = tried = 0;
      successors.baseCost = base * toldShare;
      successors.arrival = state & ARRIVAL_BITS;
      graph.successors(currentNode, parents[currentNode], successors);
      pairs = successors.pairs;
      edgeCosts = successors.costs;
      count = successors.count | 0;
      if (countsSteps === true) for (let place = 0; place < count; place++) edgeCosts[place] = 1;
      // A graph that has outgrown the arrays ends the run, so that its loop can make room.
      if (room > 0 && graph.nodeCount > room) break;
    }

    successors.count = count;
    plainQueue.head = head;
    plainQueue.tail = tail;
    this.finished ||= tried === count && openCount === 0;
    if (this.finished && requeues === 1) this.reached = this.cheapestGoal();
    if (examined > 0) this.current = graph.cellOf(currentNode);
    this.examined += examined;
    this.currentNode = currentNode;
    this.tried = tried;
    this.openCount = openCount;
    this.peakOpenCount = peakOpenCount;
    return left;
  }

  /** Before a node is given a lower cost. `previous` is negative if it had none. */
  private noteGain(node: number, cost: number, previous: number): void {
    const { best, recorder } = this;
    const cell = this.graph.cellOf(node);
    this.latestNode = node;
    if (best !== null && (best[cell] === 0 || cost < this.costs[best[cell] - 1])) best[cell] = node + 1;
    if (recorder !== null) this.report(recorder, cell, cost, previous);
  }

  private noteExpansion(node: number): void {
    this.latestNode = node;
    this.recorder?.record(EXPAND, this.graph.cellOf(node), super.costOf(node), 0);
  }

  protected cheapestGoal(): number {
    const { graph, costs } = this;
    const seen = this.endpoints.goals.members
      .map((goal) => graph.nodeOf(goal))
      .filter((node) => super.markOf(node) !== UNSEEN);
    return seen.reduce((best, node) => (costs[node] < costs[best] ? node : best), seen[0] ?? -1);
  }
}
