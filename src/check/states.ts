import { DIRECTIONS, MAX_SIDE, type Point, pointOf } from '../grid/map.ts';
import { hasStates } from '../grid/rules.ts';
import type { Step, StepRules, WalkerState } from '../grid/step-rules.ts';
import { MAX_VISITED_GOALS } from '../grid/validate.ts';
import { KeyedQueue } from '../search/queues/keyed-queue.ts';
import { isWithin, type SolvedMap, sameCost } from './solved-map.ts';

/** The steps that one of these searches may try: a few seconds' work. */
export const MOST_STEPS_TRIED = 4_000_000;
const PAGE_SLOTS = 8;

/** The cheapest cost of each state, by a number from 0 to `count`. The start is `first`. */
export interface StateCosts {
  readonly count: number;
  readonly first: number;
  readonly costs: ArrayLike<number>;
  /** -1, or a number whose cost is Infinity, for a state that was not reached. */
  numberOf(state: WalkerState): number;
  stateOf(number: number): WalkerState;
}

/** Dijkstra's algorithm on the rules as they are defined, for the questions that need every state and not one path. */
export class StateSearch implements StateCosts {
  readonly first = 0;
  readonly costs: number[] = [];
  /** False if it stopped at `MOST_STEPS_TRIED`. */
  readonly isComplete: boolean;
  private readonly walk: StepRules;
  private readonly states: WalkerState[] = [];
  private readonly parents: number[] = [];
  /** By layer and page: a place in `numbers`. Neighbours share a page, which spares the maps most of their entries. */
  private readonly layers = new Map<number, Map<number, number>>();
  /** By slot: a state's number, or -1. */
  private readonly numbers: number[] = [];

  /** Reaches the states that cost no more than `bound`, through the cells that it `allows`. */
  constructor({ walk, start }: SolvedMap, bound: number, allows: (cell: number) => boolean = () => true) {
    this.walk = walk;
    const queue = new KeyedQueue();
    const isDone: boolean[] = [];
    let waiting = 0;
    const reach = (state: WalkerState, cost: number, parent: number): void => {
      const slot = this.slotOf(state);
      const known = this.numbers[slot];
      if (known >= 0 && this.costs[known] <= cost) return;
      const number = known < 0 ? this.states.push(state) - 1 : known;
      this.numbers[slot] = number;
      this.costs[number] = cost;
      this.parents[number] = parent;
      isDone[number] = false;
      queue.push(number, cost);
      waiting++;
    };
    reach(walk.start(start), walk.startCost(start), -1);
    let tried = 0;
    for (; waiting > 0 && tried < MOST_STEPS_TRIED; waiting--) {
      const number = queue.pop();
      if (isDone[number]) continue;
      isDone[number] = true;
      for (const { state, cost } of walk.stepsFrom(this.states[number])) {
        tried++;
        if (allows(state.cell) && isWithin(this.costs[number] + cost, bound))
          reach(state, this.costs[number] + cost, number);
      }
    }
    this.isComplete = waiting === 0;
  }

  get count(): number {
    return this.states.length;
  }

  numberOf(state: WalkerState): number {
    return this.numbers[this.slotOf(state)];
  }

  stateOf(number: number): WalkerState {
    return this.states[number];
  }

  pathTo(last: number): Point[] {
    const path: Point[] = [];
    for (let at = last; at >= 0; at = this.parents[at]) path.push(pointOf(this.walk.map, this.states[at].cell));
    return path.reverse();
  }

  /** A state's place in `numbers`. It takes more bits than one number has, so it is filed under two. */
  private slotOf(state: WalkerState): number {
    const key = state.keys * 2 ** MAX_VISITED_GOALS + state.visited;
    if (!this.layers.has(key)) this.layers.set(key, new Map());
    const pages = this.layers.get(key) as Map<number, number>;
    const place = placeOf(state);
    const page = Math.floor(place / PAGE_SLOTS);
    let first = pages.get(page);
    if (first === undefined) {
      first = this.numbers.length;
      pages.set(page, first);
      for (let slot = 0; slot < PAGE_SLOTS; slot++) this.numbers.push(-1);
    }
    return first + (place % PAGE_SLOTS);
  }
}

function placeOf({ cell, facing, breaks }: WalkerState): number {
  return (breaks * 5 + (facing ? DIRECTIONS.indexOf(facing) + 1 : 0)) * MAX_SIDE ** 2 + cell;
}

/** The costs of all states that a cheapest path may pass, or null if there are too many to tell. */
export function stateCosts(solved: SolvedMap): StateCosts | null {
  const { map, walk, start, solver, bestCost } = solved;
  if (hasStates(map)) {
    const search = new StateSearch(solved, bestCost as number);
    return search.isComplete ? search : null;
  }
  const first = walk.start(start);
  return {
    count: map.cells.length,
    first: first.cell,
    costs: solver.distances(),
    numberOf: ({ cell }) => cell,
    stateOf: (cell) => ({ ...first, cell }),
  };
}

/** The steps out of a state that keep to the cheapest costs, each with the number of the state it reaches. */
export function cheapestSteps(walk: StepRules, table: StateCosts, from: number): (Step & { readonly to: number })[] {
  return walk
    .stepsFrom(table.stateOf(from))
    .map((step) => ({ to: table.numberOf(step.state), ...step }))
    .filter(({ to, cost }) => to >= 0 && sameCost(table.costs[from] + cost, table.costs[to]));
}
