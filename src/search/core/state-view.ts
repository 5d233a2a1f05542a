import { pointOf } from '../../grid/map.ts';
import { type Mark, type SearchPicture, UNSEEN } from '../../grid/marks.ts';
import { estimateAt } from '../heuristics/heuristic.ts';
import type { StateLoop } from '../loops/state-loop.ts';
import type { SearchState } from './operations.ts';
import type { Path } from './path.ts';

/** One state at one cell, as the search knows it now. */
export interface StateEntry {
  readonly cell: number;
  readonly state: SearchState;
  readonly mark: Mark;
  /** The number it shows: its cost so far, or steps where the algorithm counts those. */
  readonly cost: number;
  /** NaN for a search that has no heuristic. */
  readonly estimate: number;
}

/** Equal for equal states. */
export function stateId({ facing, keys, breaks, visited }: SearchState): string {
  return JSON.stringify([facing, keys, breaks, visited]);
}

/** The states of a watched search, which moves on under it. */
export class StateView {
  private readonly loop: StateLoop;
  private readonly search: SearchPicture;
  private readonly pathOf: () => Path | null;

  constructor(loop: StateLoop, search: SearchPicture, pathOf: () => Path | null) {
    this.loop = loop;
    this.search = search;
    this.pathOf = pathOf;
  }

  /** Of the latest operation, or null before the first. */
  get latest(): StateEntry | null {
    if (this.search.drawn > 0) return this.onRoute(this.search.drawn - 1);
    return this.loop.operations === 0 ? null : this.entryOf(this.loop.latestNode);
  }

  /** The one being examined, or null when `Search.current` is -1. */
  get current(): StateEntry | null {
    return this.search.current < 0 ? null : this.entryOf(this.loop.currentNode);
  }

  /** The one at `route[place]`. */
  onRoute(place: number): StateEntry {
    return this.entryOf((this.pathOf()?.nodes ?? [])[place]);
  }

  /** The cheapest `limit` seen at a cell, cheapest first. It takes time in proportion to the states reached. */
  at(cell: number, limit = Infinity): StateEntry[] {
    const { graph, costs, settings } = this.loop;
    const nodes = graph.table.nodesAt(...pointOf(settings.grid, cell)).filter((node) => this.isSeen(node));
    nodes.sort((a, b) => costs[a] - costs[b] || a - b);
    return nodes.slice(0, limit).map((node) => this.entryOf(node));
  }

  /** The distinct states seen so far, whatever their cell, in the order they were met. At most 64. */
  met(): SearchState[] {
    return this.layers().map((node) => this.loop.graph.stateOf(node));
  }

  /** The search as it is in one of the states that `met` lists. All is unseen until that is met. */
  only(state: SearchState): SearchPicture {
    const { loop, search } = this;
    const id = stateId(state);
    // The graph that the layer was last looked for in, and how far on the search was.
    let known = { graph: loop.graph, operations: -1, layer: -1 };
    const nodeAt = (cell: number): number => {
      const { graph, operations } = loop;
      if (known.graph !== graph || known.operations !== operations) {
        known = { graph, operations, layer: this.layers().find((node) => stateId(graph.stateOf(node)) === id) ?? -1 };
      }
      const { width } = loop.settings.grid;
      return known.layer < 0 ? -1 : graph.table.find(cell % width, (cell / width) | 0, known.layer);
    };
    return {
      markOf: (cell) => loop.markAt(nodeAt(cell)),
      costOf: (cell) => loop.costAt(nodeAt(cell)),
      get current(): number {
        return search.current >= 0 && nodeAt(search.current) === loop.currentNode ? search.current : -1;
      },
      get route(): ArrayLike<number> {
        return search.route;
      },
      get drawn(): number {
        return search.drawn;
      },
    };
  }

  /** The cells from a cell's cheapest state back to the start, which may pass a cell twice. */
  routeBack(cell: number, limit: number): number[] {
    const { graph, parents } = this.loop;
    const route: number[] = [];
    for (let node = graph.nodeOf(cell); node >= 0 && route.length < limit; node = parents[node])
      route.push(graph.cellOf(node));
    return route;
  }

  private isSeen(node: number): boolean {
    return this.loop.markAt(node) !== UNSEEN;
  }

  private layers(): number[] {
    return this.loop.graph.table.layers().filter((node) => this.isSeen(node));
  }

  private entryOf(node: number): StateEntry {
    const { loop } = this;
    const cell = loop.graph.cellOf(node);
    const estimate = loop.heuristic
      ? loop.shown(estimateAt(loop.heuristic, loop.settings.grid, cell, node))
      : Number.NaN;
    return { cell, state: loop.graph.stateOf(node), mark: loop.markAt(node), cost: loop.costAt(node), estimate };
  }
}
