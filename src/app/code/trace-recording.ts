import { cellAt, contains, type GridMap, type Point } from '../../grid/map.ts';
import { StepRules } from '../../grid/step-rules.ts';
import { DISCOVER, EXPAND, IMPROVE, type OperationCode, PATH } from '../../search/core/operations.ts';
import { createProblem } from '../../search/problem.ts';
import { pathOf } from '../../stress/check-trace.ts';
import type { Trace } from '../../stress/read-trace.ts';
import { Operations, Recorder, type Recording } from './recorder.ts';

/** The cells of a path with the cost so far at each, or nothing if it cannot be walked. */
function priced(map: GridMap, points: readonly Point[]): Pick<Recording, 'path' | 'pathCosts'> {
  const walk = new StepRules(map);
  const costs = [walk.startCost(map.start as Point)];
  let state = walk.start(map.start as Point);
  for (const to of points.slice(1)) {
    const step = walk.stepsTo(state, to).sort((a, b) => a.cost - b.cost)[0];
    if (!step) break;
    costs.push(costs[costs.length - 1] + step.cost);
    state = step.state;
  }
  const isWhole = costs.length === points.length && walk.isFinished(state);
  const cells = isWhole ? points.map((at) => cellAt(map, at)) : [];
  return { path: Int32Array.from(cells), pathCosts: Float64Array.from(isWhole ? costs : []) };
}

/**
 * A trace as a pane plays it, with the playback position after each of its steps. Where it lists only the cells
 * examined, what each of them finds is filled in.
 */
export function recordingOf(map: GridMap, trace: Trace): { recording: Recording; positions: number[] } {
  const { codes, xs, ys, costs } = trace;
  const tellsAll = codes.some((code) => code === DISCOVER || code === IMPROVE);
  const operations = new Operations();
  const recorder = tellsAll ? null : new Recorder(map, createProblem(map), operations, true);
  const positions = codes.map((code: OperationCode, index) => {
    const at: Point = [xs[index], ys[index]];
    const before = operations.length;
    // Every search begins by finding the start.
    if (code === PATH || !contains(map, at) || (index === 0 && code === DISCOVER)) return before + 1;
    const state = code === EXPAND ? recorder?.stateOn(cellAt(map, at)) : undefined;
    if (state === undefined) operations.add(code, cellAt(map, at), costs[index] || 0);
    else recorder?.next(state);
    return before + 2;
  });
  return { recording: { ...operations.taken(), ...priced(map, pathOf(map, trace)) }, positions };
}
