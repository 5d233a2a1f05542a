import { badArgument } from '../base/arguments.ts';
import { MeiroError } from '../base/error.ts';
import type { Task } from '../base/task.ts';
import { cellAt, type GridMap, type Point } from '../grid/map.ts';
import { isPlain } from '../grid/rules.ts';
import { EXPAND, PATH } from '../search/core/operations.ts';
import { Metric } from '../search/heuristics/distance.ts';
import { distanceToNearest } from '../search/heuristics/nearest.ts';
import { createProblem, type Problem } from '../search/problem.ts';
import type { Reached } from './frontier.ts';
import { stressMessage } from './messages.ts';
import { JUDGED_ALGORITHMS, type JudgedAlgorithm, type Policy } from './policies.ts';
import type { Trace } from './read-trace.ts';
import { type Objection, Referee } from './referee.ts';

const STEPS_PER_SLICE = 2048;

export interface Mistake extends Objection {
  /** The index of the step, or the number of steps if the mistake was to stop. */
  readonly index: number;
}

type Follow = (referee: Referee, problem: Problem, policy: Policy) => Task<Mistake | null>;

export function assertJudged(algorithm: unknown): asserts algorithm is JudgedAlgorithm {
  if (!JUDGED_ALGORITHMS.includes(algorithm as JudgedAlgorithm)) {
    throw badArgument('the algorithm of a trace', `one of ${JUDGED_ALGORITHMS.join(', ')}`, algorithm);
  }
}

function problemFor(map: GridMap, { distance }: Policy): Problem {
  const problem = createProblem(map);
  if (!distance) return problem;
  const metric = new Metric({ moves: map.rules.moves, units: { straight: 1, diagonal: Math.SQRT2 } }, distance);
  const goals = [...new Set(map.goals.map((goal) => cellAt(map, goal)))].sort((a, b) => a - b);
  const nearest = distanceToNearest(goals, metric, map);
  return { ...problem, estimate: (state) => nearest.at(state, ...problem.point(state)) };
}

/** Of the ways to run an algorithm, the one that the search keeps to for longest decides. */
function* followLongest(map: GridMap, policies: readonly Policy[], follow: Follow): Task<Mistake | null> {
  let latest: Mistake | null = null;
  const distanceIsSafe = isPlain(map) && !map.cells.includes(0);
  for (const policy of policies) {
    if (policy.distance && policy.key === 'cost+estimate' && !distanceIsSafe) continue;
    const problem = problemFor(map, policy);
    const mistake = yield* follow(new Referee(problem, policy), problem, policy);
    if (!mistake) return null;
    if (!latest || mistake.index > latest.index) latest = mistake;
  }
  return latest;
}

/** For a search that was given a fresh `problem` of this map, and asked it for the successors of these states. */
export function firstMistakeAmong(
  map: GridMap,
  states: ArrayLike<number>,
  policies: readonly Policy[],
): Task<Mistake | null> {
  return followLongest(map, policies, function* (referee, problem) {
    for (let index = 0; index < states.length; index++) {
      const state = states[index];
      const objection = referee.examine(problem.point(state), referee.frontier.reached.get(state), Number.NaN);
      if (objection) return { ...objection, index };
      if (index % STEPS_PER_SLICE === 0) yield index / states.length;
    }
    const objection = referee.end();
    return objection && { ...objection, index: states.length };
  });
}

/** For a trace, which names cells. Where keys or turns put several states on a cell, it means one that may be next. */
export function firstMistakeIn(map: GridMap, trace: Trace, policies: readonly Policy[]): Task<Mistake | null> {
  const { codes, xs, ys, costs } = trace;
  const tellsAll = codes.some((code) => code !== EXPAND && code !== PATH);
  const length = codes.findLastIndex((code) => code !== PATH) + 1;
  return followLongest(map, policies, function* (referee, problem, policy) {
    const byCell = new Map<number, Reached[]>();
    const list = (): void => {
      for (const { reached, previous } of referee.untold) {
        if (previous !== null) continue;
        const [x, y] = problem.point(reached.state);
        byCell.set(y * map.width + x, [...(byCell.get(y * map.width + x) ?? []), reached]);
      }
    };
    /** Once two states on a cell have tied, only an order by cost or steps is the same whichever was meant. */
    let isAmbiguous = false;
    const mistake = (objection: Objection, index: number): Mistake => {
      if (isAmbiguous && policy.key !== 'cost' && policy.key !== 'steps')
        throw new MeiroError(stressMessage('ambiguous'));
      return { ...objection, index };
    };
    list();
    for (let index = 0; index < length; index++) {
      const at: Point = [xs[index], ys[index]];
      let objection: Objection | null = null;
      if (codes[index] === EXPAND) {
        const here = (at[0] >= 0 && at[0] < map.width && byCell.get(at[1] * map.width + at[0])) || [];
        const due = here.filter((reached) => referee.frontier.mayBeNext(reached));
        isAmbiguous ||= due.length > 1;
        const meant = due[0] ?? here.find(({ keys }) => keys.length > 0) ?? here[0];
        objection = (tellsAll && !isAmbiguous && referee.missed()) || referee.examine(at, meant, costs[index]);
        if (!objection) list();
      } else if (codes[index] !== PATH && !isAmbiguous) objection = referee.reach(at, costs[index]);
      if (objection) return mistake(objection, index);
      if (index % STEPS_PER_SLICE === 0) yield index / length;
    }
    const objection = referee.end();
    return objection && mistake(objection, length);
  });
}
