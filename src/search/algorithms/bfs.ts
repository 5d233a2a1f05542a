import { defineAlgorithm } from '../core/algorithm.ts';
import { StepLoop } from '../loops/step-loop.ts';
import { fewestSteps } from './promises.ts';
import { stepCode } from './pseudocode.ts';

/** Examines cells in the order they were found, so it reaches each in the fewest steps. */
export const bfs = /* @__PURE__ */ defineAlgorithm({
  id: 'bfs',
  label: 'Breadth-first',
  options: ['order', 'flood'],
  choosesBy: 'oldest',
  counts: 'steps',
  pseudocode: /* @__PURE__ */ stepCode('take the oldest'),
  prepare: (settings) => ({ promise: fewestSteps(settings), createLoop: () => new StepLoop(settings) }),
});
