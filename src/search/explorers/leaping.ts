import { type Mark, UNSEEN } from '../../grid/marks.ts';
import { Board, type CellView, DONE_STATE, FOUND_STATE, IMPROVED_STATE } from '../board.ts';
import { EXPAND } from '../core/operations.ts';
import type { QueueEntry } from '../core/search.ts';
import type { SearchGrid } from '../core/search-grid.ts';
import type { Metric } from '../estimates/distance.ts';
import { type Estimate, estimateAt } from '../estimates/estimate.ts';
import { naturalMetric } from '../estimates/heuristics.ts';
import { KeyedQueue } from '../keyed-queue.ts';
import { Leaps, spotX, spotY } from '../leaps.ts';
import { type CellList, filledIn } from '../route.ts';
import { enlarged } from '../stateful.ts';
import { Explorer, liveEntries, type Query } from './explorer.ts';

/** The graph that one query is answered on. Each leap crosses open ground by a shortest way. Immutable. */
export interface Network {
  readonly nodeCount: number;
  readonly estimate: Estimate;
  /** -1 for a cell that is no node. */
  nodeOf(cell: number): number;
  cellOf(node: number): number;
  /** `parent` is -1 for a source. */
  listLeaps(node: number, parent: number, leaps: Leaps): void;
}

/** A* over chosen cells of a map of one weight. It adds up lengths, which the board shows times that weight. */
export class LeapingExplorer extends Explorer implements CellView {
  readonly board: Board;
  private readonly terrain: SearchGrid;
  private readonly metric: Metric;
  private readonly networkFor: (query: Query) => Network;
  private readonly queue = new KeyedQueue();
  private readonly leaps = new Leaps();
  private network: Network;
  private parents: Int32Array;
  private currentNode = 0;
  /** The place in `leaps` of the next one to try. */
  private tried = 0;

  constructor(terrain: SearchGrid, networkFor: (query: Query) => Network) {
    super();
    this.terrain = terrain;
    this.metric = naturalMetric(terrain, 1);
    this.networkFor = networkFor;
    this.network = networkFor(this.query);
    this.board = new Board(this.network.nodeCount, terrain.units.straight, terrain.lowestWeight);
    this.parents = new Int32Array(this.network.nodeCount);
    this.queue.newestFirst = true;
  }

  get view(): CellView {
    return this;
  }

  markOf(cell: number): Mark {
    const node = this.network.nodeOf(cell);
    return node < 0 ? UNSEEN : this.board.markOf(node);
  }

  costOf(cell: number): number {
    return this.board.costOf(this.network.nodeOf(cell));
  }

  parentOf(cell: number): number {
    const node = this.network.nodeOf(cell);
    return node < 0 || this.parents[node] < 0 ? -1 : this.network.cellOf(this.parents[node]);
  }

  override estimateOf(cell: number): number {
    return this.board.shown(estimateAt(this.network.estimate, this.terrain, cell, this.network.nodeOf(cell)));
  }

  override trace(): CellList {
    return filledIn(this.terrain, this.wayBack(this.reached));
  }

  upcoming(): Generator<QueueEntry> {
    return liveEntries(this.queue, this.board, (node) => this.network.cellOf(node));
  }

  protected reset(): void {
    this.network = this.networkFor(this.query);
    if (this.network.nodeCount > this.parents.length) {
      this.board.enlarge(this.network.nodeCount);
      this.parents = enlarged(this.parents, this.network.nodeCount);
    }
    this.board.clear();
    this.queue.clear();
    this.leaps.end = this.tried = 0;
  }

  protected plant(cell: number): void {
    const node = this.network.nodeOf(cell);
    const cost = this.query.countStart ? this.terrain.units.straight : 0;
    this.board.plant(node, cost);
    this.parents[node] = -1;
    this.queue.push(node, cost + estimateAt(this.network.estimate, this.terrain, cell, node));
  }

  protected explore(budget: number): number {
    const { recorder, board, queue, leaps, network, parents, metric } = this;
    const { estimate } = network;
    const { states, costs } = board;
    const { goals } = this.query;
    const width = this.terrain.width | 0;
    const stamp = board.stamp | 0;
    const done = (stamp + DONE_STATE) | 0;
    let current = this.current | 0;
    let currentNode = this.currentNode | 0;
    let tried = this.tried | 0;
    let waiting = this.waiting | 0;
    let left = budget | 0;

    for (;;) {
      const { pairs, end } = leaps;
      const hereY = (current / width) | 0;
      const hereX = (current - Math.imul(hereY, width)) | 0;
      for (; tried < end; tried = (tried + 2) | 0) {
        const next = pairs[tried];
        const state = states[next];
        if (state >= done) continue;
        const x = spotX(pairs[tried | 1]);
        const y = spotY(pairs[tried | 1]);
        const cost = costs[currentNode] + metric.between(Math.abs(x - hereX), Math.abs(y - hereY));
        const previous = state < stamp ? -1 : costs[next];
        if (previous >= 0 && cost >= previous) continue;
        if (left === 0) break;
        left = (left - 1) | 0;
        states[next] = stamp | (previous < 0 ? FOUND_STATE : IMPROVED_STATE);
        costs[next] = cost;
        parents[next] = currentNode;
        queue.push(next, cost + estimate.at(next, x, y));
        if (previous < 0) waiting = (waiting + 1) | 0;
        if (recorder !== null) board.report(recorder, y * width + x, cost, previous);
      }
      if (waiting > this.peakWaiting) this.peakWaiting = waiting;
      if (left === 0 || waiting === 0) break;

      left = (left - 1) | 0;
      do currentNode = queue.pop();
      while (states[currentNode] >= done);
      states[currentNode] |= DONE_STATE;
      current = network.cellOf(currentNode);
      waiting = (waiting - 1) | 0;
      this.examined++;
      if (recorder !== null) recorder.record(EXPAND, current, board.costOf(currentNode), 0);
      if (goals.has(current)) {
        this.reached = current;
        break;
      }
      leaps.end = tried = 0;
      network.listLeaps(currentNode, parents[currentNode], leaps);
    }

    this.finished = this.reached >= 0 || (tried === leaps.end && waiting === 0);
    this.current = current;
    this.currentNode = currentNode;
    this.tried = tried;
    this.waiting = waiting;
    return left;
  }
}
