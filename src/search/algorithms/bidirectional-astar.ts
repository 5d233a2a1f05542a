import { defineAlgorithm } from '../core/algorithm.ts';
import type { Endpoints } from '../core/operations.ts';
import { cheapestIfAdmissible } from '../core/promise.ts';
import { prepareHeuristic } from '../heuristics/distance.ts';
import { estimateAt, type Heuristic } from '../heuristics/heuristic.ts';
import { BestFirstLoop } from '../loops/best-first-loop.ts';
import { reversed, sideOf, TwoWayLoop } from '../loops/two-way-loop.ts';
import { searchMessage } from '../messages.ts';
import { twoWayRefusal } from './refusals.ts';

/**
 * Half of the way still to go, less half of the way back. The two sides then agree on what each step is worth, which
 * lets them stop as soon as two Dijkstra searches could. Adding the estimate of the `whole` route makes the result fall
 * from that to 0, like any other estimate.
 */
class BalancedHeuristic implements Heuristic {
  readonly informed: boolean;
  declare private readonly ahead: Heuristic;
  declare private readonly behind: Heuristic;
  declare private readonly whole: number;

  constructor(ahead: Heuristic, behind: Heuristic, whole: number) {
    this.informed = ahead.informed;
    this.ahead = ahead;
    this.behind = behind;
    this.whole = whole;
  }

  at(node: number, x: number, y: number): number {
    return (this.whole + this.ahead.at(node, x, y) - this.behind.at(node, x, y)) / 2;
  }
}

/** A* from each end in turn. It finds the cheapest path as long as the heuristic never overestimates. */
export const bidirectionalAstar = /* @__PURE__ */ defineAlgorithm({
  id: 'bidirectional-astar',
  label: 'Bidirectional A*',
  options: ['heuristic', 'weight', 'order'],
  choosesBy: 'cost+estimate',
  refusal: twoWayRefusal,
  pseudocode: `queue the start and the goals #start
while both queues have cells
  if no meeting can be cheaper: stop
  cell = lowest key of one side #expand
  for each neighbour next
    c = cost[cell] + step cost
    if next is new: queue it at c #discover
    if waiting above c: lower it #improve
join the halves of the path #path`,
  *prepare(settings) {
    const plain = yield* prepareHeuristic(settings, settings.grid.lowestWeight);
    const whole = (ends: Endpoints): number => estimateAt(plain(ends), settings.grid, ends.sources[0]);
    const side = (backward: boolean): BestFirstLoop => {
      const heuristicFor = (own: Endpoints): Heuristic =>
        new BalancedHeuristic(
          plain(own, backward),
          plain(reversed(own), !backward),
          whole(backward ? reversed(own) : own),
        );
      return new BestFirstLoop(sideOf(settings, backward), heuristicFor, { backward });
    };
    return {
      promise: cheapestIfAdmissible(settings, searchMessage('voidedByWeight', settings.weight)),
      // The two sides' estimates for any cell add up to the estimate of the whole route.
      createLoop: () => new TwoWayLoop(side(false), side(true), (ends) => -whole(ends)),
    };
  },
});
