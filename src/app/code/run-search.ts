import { quoted } from '../../base/arguments.ts';
import { MeiroError } from '../../base/error.ts';
import { cellAt, type GridMap } from '../../grid/map.ts';
import { createProblem, type Problem } from '../../search/problem.ts';
import { stressMessage } from '../../stress/messages.ts';
import { Operations, Recorder } from './recorder.ts';
import type { CodeFault, SearchOutcome } from './sandbox.ts';

const MOST_CALLS = 2_000_000;
/** A search that examines each state it knows this many times over is taken to be endless. */
const MOST_CALLS_PER_STATE = 200;

/** The cost so far at each state of an answer, or what is wrong with it. */
function follow(problem: Problem, { known }: Recorder, answer: unknown): number[] | CodeFault {
  if (!Array.isArray(answer) || answer.length === 0) return { message: stressMessage('notAPath', quoted(answer)) };
  const stray = answer.findIndex((state) => !known.has(state));
  if (stray >= 0) return { message: stressMessage('notInPath', quoted(answer[stray])) };
  const [first, last] = [answer[0], answer[answer.length - 1]].map((state) => problem.point(state));
  if (answer[0] !== problem.start) {
    const isBackwards = answer[answer.length - 1] === problem.start;
    const start = problem.point(problem.start);
    return { message: isBackwards ? stressMessage('backwards') : stressMessage('pathStart', first, start), at: first };
  }
  const costs = [problem.startCost];
  for (let place = 1; place < answer.length; place++) {
    const steps = problem.next(answer[place - 1]).filter(({ state }) => state === answer[place]);
    const at = problem.point(answer[place]);
    if (steps.length === 0) return { message: stressMessage('pathGap', problem.point(answer[place - 1]), at), at };
    costs.push(costs[place - 1] + Math.min(...steps.map(({ cost }) => cost)));
  }
  return problem.isGoal(answer[answer.length - 1]) ? costs : { message: stressMessage('pathEnd', last), at: last };
}

/** Records a user's search through its calls to `next`, and checks that its path can be walked. */
export function runSearch(
  map: GridMap,
  search: (problem: Problem) => unknown,
  faultOf: (error: unknown) => CodeFault,
): SearchOutcome {
  const problem = createProblem(map);
  const operations = new Operations();
  const recorder = new Recorder(map, problem, operations);
  const states: number[] = [];
  const checked = (method: string, state: number): number => {
    if (!recorder.known.has(state)) throw new MeiroError(stressMessage('notAState', method, quoted(state)));
    return state;
  };
  const watched: Problem = {
    start: problem.start,
    startCost: problem.startCost,
    isGoal: (state) => problem.isGoal(checked('isGoal', state)),
    estimate: (state) => problem.estimate(checked('estimate', state)),
    point: (state) => problem.point(checked('point', state)),
    next(state): ReturnType<Problem['next']> {
      checked('next', state);
      if (states.length >= MOST_CALLS) throw new MeiroError(stressMessage('tooLong', MOST_CALLS));
      if (states.length >= MOST_CALLS_PER_STATE * (recorder.known.size + 10)) {
        throw new MeiroError(stressMessage('endless', states.length, problem.point(state)));
      }
      states.push(state);
      return recorder.next(state);
    },
  };

  let [path, pathCosts, fault] = [[] as number[], [] as number[], null as CodeFault | null];
  try {
    const answer = search(watched);
    const followed = answer === null ? [] : follow(problem, recorder, answer);
    if (!Array.isArray(followed)) fault = followed;
    else if (answer) [path, pathCosts] = [answer as number[], followed];
  } catch (error) {
    fault = faultOf(error);
  }
  const cells = Int32Array.from(path, (state) => cellAt(map, problem.point(state)));
  const recording = { ...operations.taken(), path: cells, pathCosts: Float64Array.from(pathCosts) };
  return { kind: 'search', recording, states: Float64Array.from(states), fault };
}
