import { defineAlgorithm } from '../core/algorithm.ts';
import { StepLoop } from '../loops/step-loop.ts';
import { sideOf, TwoWayLoop } from '../loops/two-way-loop.ts';
import { fewestSteps } from './promises.ts';
import { twoWayRefusal } from './refusals.ts';

/** Breadth-first from each end in turn. It finds the fewest steps. */
export const bidirectionalBfs = /* @__PURE__ */ defineAlgorithm({
  id: 'bidirectional-bfs',
  label: 'Bidirectional breadth-first',
  options: ['order'],
  choosesBy: 'oldest',
  counts: 'steps',
  refusal: twoWayRefusal,
  pseudocode: `queue the start and the goals #start
while both queues have cells
  if no meeting can be shorter: stop
  cell = oldest of one side #expand
  for each neighbour next
    if next is new: queue it #discover
join the halves of the path #path`,
  prepare(settings) {
    const side = (backward: boolean): StepLoop => new StepLoop(sideOf(settings, backward));
    // Each side has seen every cell up to its lowest key, so an unseen route is a step longer than the two together.
    return { promise: fewestSteps(settings), createLoop: () => new TwoWayLoop(side(false), side(true), () => 1) };
  },
});
