import { quoted } from '../../base/arguments.ts';
import { MeiroError } from '../../base/error.ts';
import { cellAt, type GridMap, type Point, pointOf, WALL } from '../../grid/map.ts';
import { createProblem } from '../../search/problem.ts';
import { isBelow } from '../../stress/frontier.ts';
import { stressMessage } from '../../stress/messages.ts';
import { PriorityQueue } from '../../stress/priority-queue.ts';
import type { HeuristicOutcome } from './sandbox.ts';

/** Far above any real cost, and still a whole number in the search's units. */
const HIGHEST_ESTIMATE = 1e8;

interface Node {
  readonly cell: number;
  /** The steps that lead here. */
  readonly sources: [node: Node, cost: number][];
  toGo: number;
}

/** Every state that can be reached, each with the true cost from it to a goal. */
function nodesOf(map: GridMap): Node[] {
  const problem = createProblem(map);
  const nodes = new Map<number, Node>();
  const queue = new PriorityQueue<[Node, number]>();
  const nodeOf = (state: number): Node => {
    const node = nodes.get(state) ?? { cell: cellAt(map, problem.point(state)), sources: [], toGo: Infinity };
    nodes.set(state, node);
    return node;
  };
  nodeOf(problem.start);
  for (const [state, node] of nodes) {
    if (problem.isGoal(state)) queue.push([node, 0], 0);
    for (const step of problem.next(state)) nodeOf(step.state).sources.push([node, step.cost]);
  }
  for (let entry = queue.pop(); entry; entry = queue.pop()) {
    const [node, toGo] = entry;
    if (node.toGo < Infinity) continue;
    node.toGo = toGo;
    for (const [source, cost] of node.sources)
      if (source.toGo === Infinity) queue.push([source, toGo + cost], toGo + cost);
  }
  return [...nodes.values()];
}

/** Asks a user's heuristic about every cell, taking the nearest goal, and finds where it is too high. */
export function runHeuristic(map: GridMap, heuristic: (cell: Point, goal: Point) => unknown): HeuristicOutcome {
  const estimates = new Float64Array(map.cells.length).map((_, cell) => {
    if (map.cells[cell] === WALL && !map.rules.breaks) return 0;
    return map.goals.reduce((lowest, [x, y]) => {
      const value = heuristic(pointOf(map, cell), [x, y]);
      if (typeof value === 'number' && value >= 0) return Math.min(lowest, value);
      throw new MeiroError(stressMessage('badEstimate', pointOf(map, cell), quoted(value)));
    }, HIGHEST_ESTIMATE);
  });
  const nodes = nodesOf(map);
  const excess = ({ cell, toGo }: Node): number => estimates[cell] - toGo;
  const over = nodes.filter(({ cell, toGo }) => isBelow(toGo, estimates[cell]));
  const tooHigh = Int32Array.from(new Set(over.map(({ cell }) => cell)));
  const worst = over.length > 0 && over.reduce((most, node) => (excess(node) > excess(most) ? node : most));
  const drops = ({ cell, sources }: Node): boolean =>
    sources.some(([source, cost]) => isBelow(estimates[cell] + cost, estimates[source.cell]));
  const message = worst
    ? stressMessage('overestimates', tooHigh.length, pointOf(map, worst.cell), estimates[worst.cell], worst.toGo)
    : stressMessage(nodes.some(drops) ? 'inconsistent' : 'admissible');
  return { kind: 'heuristic', estimates, tooHigh, message };
}
