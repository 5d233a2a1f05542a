import { cellAt, FLOOR, type GridMap, type Point, pointOf, WALL } from '../../grid/map.ts';
import { mergeRules } from '../../grid/rules.ts';
import type { StepRules, WalkerState } from '../../grid/step-rules.ts';
import { setTiles } from '../../grid/tiles.ts';
import { solve } from '../../search/by-id.ts';
import { Frontier, routeTo } from '../predict/frontier.ts';

export interface Route {
  /** Infinity if there is no way. */
  readonly cost: number;
  /** From the walker's own cell to the goal. Empty if there is no way. */
  readonly cells: readonly number[];
}

const NO_WAY: Route = { cost: Infinity, cells: [] };

/** The map as a walker in mid-walk finds it: its doors gone, its breaks spent and its goals ticked off. */
function remainingMap(walk: StepRules, state: WalkerState): GridMap {
  const { map, goalCells } = walk;
  const held = walk.keysHeld(state);
  const breaks = (map.rules.breaks ?? 0) - state.breaks;
  const remaining = {
    ...map,
    cells: map.cells[state.cell] === WALL ? map.cells.slice().fill(FLOOR, state.cell, state.cell + 1) : map.cells,
    start: pointOf(map, state.cell),
    goals: goalCells.filter((_, index) => !(state.visited & (1 << index))).map((cell) => pointOf(map, cell)),
    rules: mergeRules(map.rules, { countStart: false, breaks, facing: state.facing ?? undefined }),
  };
  setTiles(
    remaining,
    map.tiles?.filter((tile) => !((tile.kind === 'door' || tile.kind === 'key') && held.includes(tile.label))),
  );
  return remaining;
}

function canFollow(walk: StepRules, from: WalkerState, path: readonly Point[]): boolean {
  let state: WalkerState | undefined = from;
  for (let step = 1; state && step < path.length; step++) state = walk.stepsTo(state, path[step])[0]?.state;
  return state !== undefined;
}

/** The cheapest way on from any state of a walk. */
export function cheapestFrom(walk: StepRules, state: WalkerState): Route {
  if (walk.isFinished(state)) return { cost: 0, cells: [state.cell] };
  const { found, cost, path } = solve(remainingMap(walk, state));
  if (!found) return NO_WAY;
  // The remaining map is a little kinder than the real one: it lets a route cut an opened door's corner, or come back
  // through the wall it stands in. Its answer holds unless it did so.
  const isKinder = state.keys !== 0 || state.breaks > 0;
  if (!isKinder || canFollow(walk, state, path)) return { cost, cells: path.map((point) => cellAt(walk.map, point)) };
  const frontier = new Frontier(walk, state, 0, { countsSteps: false, keyOf: (entry) => entry.cost });
  frontier.run();
  return frontier.arrival ? { cost: frontier.arrival.cost, cells: routeTo(frontier.arrival) } : NO_WAY;
}
