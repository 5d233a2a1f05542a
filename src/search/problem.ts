import { badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import { complete } from '../base/task.ts';
import { type GridMap, type Point, pointOf, WALL } from '../grid/map.ts';
import { checkGoals, checkStart } from './arguments.ts';
import { settingsOf } from './core/settings.ts';
import { SortedSet } from './core/sorted-set.ts';
import { cellGraph } from './graphs/cells.ts';
import { type Graph, Successors } from './graphs/graph.ts';
import { StateGraph } from './graphs/states.ts';
import { Metric } from './heuristics/distance.ts';
import { estimateAt, type Heuristic } from './heuristics/heuristic.ts';
import { distanceToNearest } from './heuristics/nearest.ts';
import { goalFault, MAX_STATES, tooManyStates } from './loops/state-loop.ts';
import { prepareStateGraph, RULE_SUPPORT } from './rules/with-rules.ts';
import { mapUnder, type QueryOptions } from './solver.ts';

/** A map with its tiles and rules, as a graph for a search of one's own. A state is a number, to be used as a key. */
export interface Problem {
  readonly start: number;
  /** What a route costs before its first step: the start's weight under `countStart`, else 0. */
  readonly startCost: number;
  isGoal(state: number): boolean;
  next(state: number): { state: number; cost: number }[];
  /** Never too high. */
  estimate(state: number): number;
  point(state: number): Point;
}

/** Copies the map. Where a position is all there is to a state, the state is the cell's index. */
export function createProblem(given: GridMap, options: QueryOptions = {}): Problem {
  const map = mapUnder(given, options);
  const grid = complete(RULE_SUPPORT.compile(map, false));
  const start = checkStart(grid, options.start ?? map.start);
  const goals = new SortedSet(checkGoals(grid, options.goal ?? options.goals ?? map.goals));
  const ends = { sources: [start], goals, countStart: map.rules.countStart };
  const fault = grid.rules && (grid.rules.fault ?? goalFault(grid, ends));
  if (fault) throw new MeiroError(fault);
  const settings = settingsOf(grid, {});
  const graph: Graph = grid.rules?.stateRules.length
    ? complete(prepareStateGraph(settings, { choosesBy: 'cost+estimate' }))(ends, false)
    : cellGraph(settings, distanceToNearest(goals.members, new Metric(grid, 'auto', grid.lowestWeight), grid));
  const states = graph instanceof StateGraph ? graph : null;
  const successors = new Successors();
  const unit = grid.units.straight;

  const cellOf = (state: number): number => {
    const known = Number.isInteger(state) && state >= 0 && state < graph.nodeCount;
    if (known && (states || grid.cells[state] !== WALL)) return graph.cellOf(state);
    throw badArgument('the state', 'one from start or next', state);
  };
  return {
    start: graph.nodeOf(start),
    startCost: ends.countStart ? grid.cells[start] : 0,
    isGoal: (state) => goals.has(cellOf(state)) && (states?.hasVisitedAll(state) ?? true),
    next(state): { state: number; cost: number }[] {
      cellOf(state);
      successors.count = 0;
      graph.successors(state, -1, successors);
      if (graph.nodeCount > MAX_STATES) throw new MeiroError(tooManyStates(grid, MAX_STATES));
      const { count, pairs, costs } = successors;
      const steps: ReturnType<Problem['next']> = [];
      for (let at = 0; at < count; at++) steps.push({ state: pairs[2 * at], cost: costs[at] / unit });
      return steps;
    },
    estimate: (state) => estimateAt(graph.heuristic as Heuristic, grid, cellOf(state), state) / unit,
    point: (state) => pointOf(grid, cellOf(state)),
  };
}
