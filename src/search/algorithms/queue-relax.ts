import { defineAlgorithm } from '../core/algorithm.ts';
import { cheapest } from '../core/promise.ts';
import { cellGraph } from '../graphs/cells.ts';
import { StepLists } from '../graphs/step-lists.ts';
import { GraphLoop } from '../loops/graph-loop.ts';
import { costCode } from './pseudocode.ts';

/** Queues a cell again each time its cost falls. Once the queue is empty, every cost is the cheapest. */
export const queueRelax = /* @__PURE__ */ defineAlgorithm({
  id: 'queue-relax',
  label: 'Queue relaxation',
  options: ['order'],
  choosesBy: 'oldest',
  order: 'RLDU',
  alwaysFloods: true,
  pseudocode: /* @__PURE__ */ costCode('take the oldest', 'neighbour next', 'step', true),
  prepare: (settings, traits) => ({
    promise: cheapest(),
    createLoop: () => new GraphLoop(settings, () => cellGraph(settings), traits, new StepLists(settings)),
  }),
});
