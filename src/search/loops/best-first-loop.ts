import { ARRIVAL_BITS, cellBefore, SOURCE, STEP_X, STEP_Y, STRAIGHT_MOVES } from '../core/directions.ts';
import { EXPAND } from '../core/operations.ts';
import type { SearchSettings } from '../core/settings.ts';
import type { HeuristicFactory } from '../heuristics/heuristic.ts';
import { DONE_STATE, FOUND_STATE, IMPROVED_STATE, KeyedLoop } from './keyed-loop.ts';

/** Those of a cell's diagonal `moves` that lead to a state below `limit`. */
function diagonalsBelow(states: Uint16Array, cell: number, moves: number, width: number, limit: number): number {
  let below = 0;
  if ((moves & 16) !== 0) below |= ((states[(cell + width + 1) | 0] - limit) >> 31) & 16;
  if ((moves & 32) !== 0) below |= ((states[(cell + width - 1) | 0] - limit) >> 31) & 32;
  if ((moves & 64) !== 0) below |= ((states[(cell - width - 1) | 0] - limit) >> 31) & 64;
  if ((moves & 128) !== 0) below |= ((states[(cell - width + 1) | 0] - limit) >> 31) & 128;
  return below;
}

/** The graph loop's Dijkstra, A* and greedy search, tuned for the plain map: lowest key first, each cell once. */
export class BestFirstLoop extends KeyedLoop {
  declare private readonly heuristicFor?: HeuristicFactory;
  declare private readonly backward: number;

  /** Without a heuristic it is Dijkstra's algorithm. `backward`, it pays for the cell it leaves. */
  constructor(settings: SearchSettings, heuristicFor?: HeuristicFactory, { costShare = 1, backward = false } = {}) {
    super(settings);
    const { cells, stepsAreAlike } = settings.grid;
    this.states = new Uint16Array(cells.length);
    this.costs = new Float64Array(cells.length);
    this.queue.fewKeys = stepsAreAlike;
    this.heuristicFor = heuristicFor;
    this.costShare = costShare;
    this.backward = +backward;
  }

  parentOf(cell: number): number {
    return cellBefore(cell, this.states[cell], this.settings.moveTable);
  }

  protected reset(): void {
    this.clear(this.heuristicFor?.(this.endpoints) ?? null);
  }

  protected addSource(cell: number): void {
    this.queueSource(cell, cell, this.settings.grid.cells[cell]);
  }

  run(budget: number): number {
    const { recorder, states, costs, queue, heuristic } = this;
    const { grid, moveTable } = this.settings;
    const { cells, masks, lengths } = grid;
    const { offsets, firstOf, shortcuts } = moveTable;
    const { goals } = this.endpoints;
    const width = grid.width | 0;
    const costShare = this.costShare | 0;
    const backward = this.backward | 0;
    const onlyWeight = (grid.uniform ? grid.lowestWeight : -1) | 0;
    const firstGoal = goals.lowest | 0;
    const goalSpan = (goals.highest - firstGoal) >>> 0;
    const stamp = this.stamp | 0;
    const found = (stamp + FOUND_STATE) | 0;
    const improved = (stamp + IMPROVED_STATE) | 0;
    const done = (stamp + DONE_STATE) | 0;
    const stepCostsWeight = grid.moves === '4' && backward === 0;
    // Without diagonals or an estimate, the first route into a cell is the cheapest.
    const settled = stepCostsWeight && heuristic === null ? stamp : done;
    // Among mixed weights, whether a neighbour gains is hard to predict. On open ground it is found without branches.
    const branchFreeMoves = stepCostsWeight && heuristic !== null && onlyWeight < 0 ? STRAIGHT_MOVES : -1;
    let current = this.current | 0;
    let pending = this.pending | 0;
    let openCount = this.openCount | 0;
    let peakOpenCount = this.peakOpenCount | 0;
    let left = budget | 0;
    let examined = 0;

    for (;;) {
      if (pending !== 0) {
        const base = costs[current];
        const y = heuristic === null ? 0 : (current / width) | 0;
        const x = (current - Math.imul(y, width)) | 0;
        do {
          const direction = firstOf[pending];
          const next = (current + offsets[direction]) | 0;
          // `stepCost`, without reading the cell on a map of one weight.
          const weight = onlyWeight >= 0 ? onlyWeight : cells[backward === 0 ? next : current];
          const cost = base + weight * lengths[direction];
          const unseen = (states[next] - stamp) >>> 31;
          if (unseen === 1 || (cost < costs[next] && states[next] < done)) {
            if (left === 0) break;
            left = (left - 1) | 0;
            openCount = (openCount + unseen) | 0;
            const previous = recorder === null || unseen === 1 ? -1 : costs[next];
            states[next] = (improved + ((0 - unseen) & (found - improved))) | direction;
            costs[next] = cost;
            let key = cost;
            if (heuristic !== null) {
              key = cost * costShare + heuristic.at(next, (x + STEP_X[direction]) | 0, (y + STEP_Y[direction]) | 0);
            }
            queue.push(next, key);
            if (recorder !== null) this.report(recorder, next, cost, previous);
          }
          pending ^= 1 << direction;
        } while (pending !== 0);
        if (openCount > peakOpenCount) peakOpenCount = openCount;
      }
      if (left === 0 || openCount === 0) break;

      current = queue.pop();
      const state = states[current];
      if (state >= done) continue;
      states[current] = state | DONE_STATE;
      left = (left - 1) | 0;
      openCount = (openCount - 1) | 0;
      examined = (examined + 1) | 0;
      if (recorder !== null) recorder.record(EXPAND, current, this.costOf(current), 0);
      if ((current - firstGoal) >>> 0 <= goalSpan && this.endsAt(current)) break;
      // Written out, since a loop or one more call here makes the whole search slower.
      const moves = masks[current];
      if (moves === branchFreeMoves) {
        const base = costs[current];
        let next = (current + 1) | 0;
        pending = ((states[next] - stamp) >>> 31) | +(base + cells[next] < costs[next]);
        next = (current + width) | 0;
        pending |= (((states[next] - stamp) >>> 31) | +(base + cells[next] < costs[next])) << 1;
        next = (current - 1) | 0;
        pending |= (((states[next] - stamp) >>> 31) | +(base + cells[next] < costs[next])) << 2;
        next = (current - width) | 0;
        pending |= (((states[next] - stamp) >>> 31) | +(base + cells[next] < costs[next])) << 3;
        continue;
      }
      if ((moves & 1) !== 0) pending |= ((states[(current + 1) | 0] - settled) >> 31) & 1;
      if ((moves & 2) !== 0) pending |= ((states[(current + width) | 0] - settled) >> 31) & 2;
      if ((moves & 4) !== 0) pending |= ((states[(current - 1) | 0] - settled) >> 31) & 4;
      if ((moves & 8) !== 0) pending |= ((states[(current - width) | 0] - settled) >> 31) & 8;
      if (moves > STRAIGHT_MOVES) {
        pending |= diagonalsBelow(states, current, moves, width, settled);
        const arrival = state & ARRIVAL_BITS;
        if (onlyWeight < 0 || arrival === SOURCE) continue;
        // On one weight, two steps never beat the one step that the parent has already tried.
        pending &= ~shortcuts[(arrival << 8) | masks[(current - offsets[arrival]) | 0]];
      }
    }

    this.pause(current, pending, openCount, peakOpenCount, examined);
    return left;
  }
}
