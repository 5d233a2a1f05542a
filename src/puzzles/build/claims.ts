import { cellAt, type GridMap, type Point, WALL } from '../../grid/map.ts';
import { isOpen } from '../../grid/moves.ts';
import { StepRules } from '../../grid/step-rules.ts';
import { createSolver, type Result, solve } from '../../search/by-id.ts';
import type { AlgorithmId } from '../../search/registry.ts';
import { type BuildPuzzle, type Claim, exceeds, type PredictedAlgorithm } from '../puzzle.ts';

/** How a claim stands on a map. */
export interface Verdict {
  readonly holds: boolean;
  /** False if no route is left, which no claim allows. */
  readonly found: boolean;
  /** The figure that the player is raising, and the one it is held against. */
  readonly figure: number;
  readonly against: number;
  /** The route that the claim is about, and the cheapest if that costs less. */
  readonly route: readonly number[];
  readonly cheaper: readonly number[];
  readonly examined: readonly number[];
}

/** The search whose work each claim is about. */
export const CLAIM_ALGORITHMS: Record<Claim, PredictedAlgorithm> = {
  detour: 'dijkstra',
  bfsPaysDouble: 'bfs',
  greedyIsFooled: 'greedy',
  astarExaminesAll: 'astar',
  tilesPay: 'dijkstra',
};

const NO_WAY: Verdict = { holds: false, found: false, figure: 0, against: 0, route: [], cheaper: [], examined: [] };

function examinedBy(map: GridMap, algorithm: AlgorithmId): number[] {
  const cells = new Set<number>();
  for (const { kind, x, y } of createSolver(map, { algorithm }).operations()) {
    if (kind === 'expand' && isOpen(map, [x, y])) cells.add(cellAt(map, [x, y]));
  }
  return [...cells];
}

export function judge({ claim, target }: Pick<BuildPuzzle, 'claim' | 'target'>, map: GridMap): Verdict {
  const cellsOf = ({ path }: Result): number[] => path.map((point) => cellAt(map, point));
  const walk = new StepRules(map);
  // Paint can leave a large walker no room at either end, which the solver refuses.
  if ([map.start as Point, ...map.goals].some((end) => walk.weightAt(end) === WALL)) return NO_WAY;
  const result = solve(map, { algorithm: CLAIM_ALGORITHMS[claim] });
  if (!result.found) return NO_WAY;
  const shown = { ...NO_WAY, found: true, route: cellsOf(result) };
  const figure = result.cost;
  if (claim === 'detour') return { ...shown, holds: !exceeds(target, figure), figure, against: target };
  if (claim === 'astarExaminesAll') {
    const examined = examinedBy(map, 'astar');
    const open = map.cells.reduce((count, value) => count + Number(value !== WALL), 0);
    return { ...shown, examined, holds: examined.length >= open, figure: examined.length, against: open };
  }
  if (claim === 'tilesPay') {
    // With no keys every door stays shut.
    const tiles = map.tiles?.filter(({ kind }) => kind !== 'key' && kind !== 'portal');
    const without = solve({ ...map, tiles }).cost ?? Infinity;
    return { ...shown, holds: exceeds(without, figure), figure: without, against: figure };
  }
  const cheapest = solve(map);
  const against = cheapest.cost as number;
  const overpays = exceeds(figure, against);
  const holds = overpays && (claim === 'greedyIsFooled' || !exceeds(2 * against, figure));
  return { ...shown, cheaper: overpays ? cellsOf(cheapest) : [], holds, figure, against };
}
