import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { pointOf } from '../../grid/map.ts';
import { mixtureFault } from '../../grid/validate.ts';
import type { SearchTraits } from '../core/algorithm.ts';
import type { Endpoints, QueueEntry } from '../core/operations.ts';
import { enlargedInPlace } from '../core/resizable.ts';
import type { GridRules, SearchGrid } from '../core/search-grid.ts';
import type { SearchSettings } from '../core/settings.ts';
import { Successors } from '../graphs/graph.ts';
import { roomFor } from '../graphs/state-table.ts';
import type { StateGraph } from '../graphs/states.ts';
import { searchMessage } from '../messages.ts';
import { GraphLoop } from './graph-loop.ts';

export const MAX_STATES = 32_000_000;

export type StateGraphFactory = (ends: Endpoints, keepsBest: boolean) => StateGraph;

export function tooManyStates(grid: SearchGrid, limit: number): Message {
  const { stateRules } = grid.rules as GridRules;
  return searchMessage(
    'tooManyStates',
    limit,
    stateRules.filter((rule) => rule !== 'portals' && rule !== 'knight'),
  );
}

/** Why the rules cannot be searched with a query's goals, or null. */
export function goalFault(grid: SearchGrid, { goals }: Endpoints): Message | null {
  const { map, stateRules } = grid.rules as GridRules;
  return stateRules.includes('visit')
    ? mixtureFault({ ...map, goals: goals.members.map((goal) => pointOf(grid, goal)) })
    : null;
}

/** The graph loop on a graph of states, which grows as it is searched. A cell shows its cheapest state. */
export class StateLoop extends GraphLoop {
  declare graph: StateGraph;
  /** A watched search keeps each cell's cheapest state, and at a limit it stops rather than throws. */
  watched = false;
  keepsBest = false;
  maxStates = MAX_STATES;
  protected override grows = true;

  constructor(settings: SearchSettings, graphFor: StateGraphFactory, traits: SearchTraits) {
    super(settings, (ends) => graphFor(ends, this.watched || this.keepsBest), traits);
  }

  /** Why it has stopped without an answer, or null. */
  get failure(): Message | null {
    const { grid } = this.settings;
    return this.graph.nodeCount > this.maxStates ? tooManyStates(grid, this.maxStates) : null;
  }

  override begin(endpoints: Endpoints): void {
    const fault = goalFault(this.settings.grid, endpoints);
    if (fault) throw new MeiroError(fault);
    super.begin(endpoints);
    if (this.watched) this.graph.table.enlarge = enlargedInPlace;
    this.best = this.graph.best.length > 0 ? this.graph.best : null;
  }

  protected override entryOf(node: number, key: number): QueueEntry {
    return { ...super.entryOf(node, key), state: this.graph.stateOf(node) };
  }

  protected override endsAt(cell: number, node: number): boolean {
    return this.graph.hasVisitedAll(node) && super.endsAt(cell, node);
  }

  protected override cheapestGoal(): number {
    const { graph, costs } = this;
    let cheapest = -1;
    for (let node = 0; node < graph.nodeCount; node++) {
      const isGoal = this.endpoints.goals.has(graph.cellOf(node)) && graph.hasVisitedAll(node);
      if (isGoal && (cheapest < 0 || costs[node] < costs[cheapest])) cheapest = node;
    }
    return cheapest;
  }

  protected override pricesAlong(nodes: number[]): (place: number) => number {
    const { cells, units } = this.settings.grid;
    const scratch = new Successors();
    const running = new Float64Array(nodes.length);
    if (this.endpoints.countStart) running[nodes.length - 1] = cells[this.endpoints.sources[0]] * units.straight;
    for (let place = nodes.length - 2; place >= 0; place--) {
      running[place] = running[place + 1] + this.graph.costBetween(nodes[place + 1], nodes[place], scratch);
    }
    return (place) => running[place] / units.straight;
  }

  protected override run(budget: number): number {
    const left = super.run(budget);
    const { nodeCount } = this.graph;
    if (nodeCount <= this.parents.length) return left;
    const { failure } = this;
    if (failure && !this.watched) throw new MeiroError(failure);
    // Room ends at the limit, so that a run stops at the very operation that passes it.
    if (failure) [this.finished, this.reached] = [true, -1];
    else this.makeRoom(Math.min(this.maxStates, roomFor(nodeCount)), this.graph.table.enlarge);
    return left;
  }
}
