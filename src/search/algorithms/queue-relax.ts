import { defineAlgorithm } from '../core/algorithm.ts';
import { cheapest } from '../core/promise.ts';
import { cellGraph } from '../graphs/cells.ts';
import { GraphLoop } from '../loops/graph-loop.ts';

/** Queues a cell again each time its cost falls. Once the queue is empty, every cost is the cheapest. */
export const queueRelax = /* @__PURE__ */ defineAlgorithm({
  id: 'queue-relax',
  label: 'Queue relaxation',
  options: ['order'],
  choosesBy: 'oldest',
  order: 'RLDU',
  alwaysFloods: true,
  pseudocode: `queue the start #start
while the queue is not empty
  cell = take the oldest #expand
  for each neighbour next
    c = cost[cell] + step cost
    if next is new: queue it at c #discover
    if c < cost[next]: requeue at c #improve
follow parents back to the start #path`,
  prepare(settings) {
    const graph = cellGraph(settings);
    return {
      promise: cheapest(),
      createLoop: () => new GraphLoop(settings, () => graph, { costShare: 0, requeues: true }),
    };
  },
});
