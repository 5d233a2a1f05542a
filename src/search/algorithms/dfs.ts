import { defineAlgorithm } from '../core/algorithm.ts';
import { anyPath } from '../core/promise.ts';
import { StepLoop } from '../loops/step-loop.ts';

/** Examines the cell found last. It finds a path if there is one, at any cost. */
export const dfs = /* @__PURE__ */ defineAlgorithm({
  id: 'dfs',
  label: 'Depth-first',
  options: ['order', 'flood'],
  choosesBy: 'newest',
  counts: 'steps',
  pseudocode: `queue the start #start
while the queue is not empty
  cell = take the newest #expand
  if cell is a goal: stop #stop
  for each neighbour next
    if next is new: queue it #discover
follow parents back to the start #path`,
  prepare: (settings) => ({ promise: anyPath(), createLoop: () => new StepLoop(settings, { stack: true }) }),
});
