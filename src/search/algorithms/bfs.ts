import { defineAlgorithm } from '../core/algorithm.ts';
import { fewestSteps } from '../core/promise.ts';
import { StepLoop } from '../loops/step-loop.ts';

/** Examines cells in the order they were found, so it reaches each in the fewest steps. */
export const bfs = /* @__PURE__ */ defineAlgorithm({
  id: 'bfs',
  label: 'Breadth-first',
  options: ['order', 'flood'],
  choosesBy: 'oldest',
  counts: 'steps',
  pseudocode: `queue the start #start
while the queue is not empty
  cell = take the oldest #expand
  if cell is a goal: stop #stop
  for each neighbour next
    if next is new: queue it #discover
follow parents back to the start #path`,
  prepare: (settings) => ({ promise: fewestSteps(settings), createLoop: () => new StepLoop(settings) }),
});
