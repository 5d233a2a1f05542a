import { defineAlgorithm } from '../core/algorithm.ts';
import { StepLoop } from '../loops/step-loop.ts';
import { anyPath } from './promises.ts';
import { stepCode } from './pseudocode.ts';

/** Examines the cell found last. It finds a path if there is one, at any cost. */
export const dfs = /* @__PURE__ */ defineAlgorithm({
  id: 'dfs',
  label: 'Depth-first',
  options: ['order', 'flood'],
  choosesBy: 'newest',
  counts: 'steps',
  pseudocode: /* @__PURE__ */ stepCode('take the newest'),
  prepare: (settings) => ({ promise: anyPath(), createLoop: () => new StepLoop(settings, { stack: true }) }),
});
