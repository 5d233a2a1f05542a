import { cellAt, type Point, pointOf, WALL } from '../../grid/map.ts';
import type { Step, StepRules, WalkerState } from '../../grid/step-rules.ts';

/** Walls are broken only by a step asked for by itself, never on the run. */
function openMoves(walk: StepRules, state: WalkerState): Step[] {
  return walk.stepsFrom(state).filter((step) => step.kind === 'move' && walk.map.cells[step.state.cell] !== WALL);
}

export function stepToward(walk: StepRules, state: WalkerState, [across, down]: Point): Step | undefined {
  const [x, y] = pointOf(walk.map, state.cell);
  return walk.stepsTo(state, [x + across, y + down]).find((step) => step.kind === 'move');
}

/** The one way on for a walker that came from `previous`. None where there is a choice, a portal or the goal. */
export function corridorStep(walk: StepRules, state: WalkerState, previous: number): Step | undefined {
  if (walk.isFinished(state) || walk.tileAt(state.cell)?.kind === 'portal') return undefined;
  const onward = openMoves(walk, state).filter((step) => step.state.cell !== previous);
  return onward.length === 1 ? onward[0] : undefined;
}

/** The next step while a key is held: round the bends of a corridor, and otherwise the key's own way, but never back. */
export function heldStep(walk: StepRules, state: WalkerState, previous: number, direction: Point): Step | undefined {
  if (walk.tileAt(state.cell)?.kind === 'portal') return undefined;
  const ahead = stepToward(walk, state, direction);
  const isOnward = ahead && ahead.state.cell !== previous && walk.map.cells[ahead.state.cell] !== WALL;
  return isOnward ? ahead : corridorStep(walk, state, previous);
}

/** A step and those that follow it with no choice, up to `until` if it lies on the way. */
export function runFrom(walk: StepRules, from: WalkerState, first: Step, until = -1): Step[] {
  const steps = [first];
  const passed = new Set([from.cell]);
  for (let previous = from.cell, { state } = first; state.cell !== until && !passed.has(state.cell); ) {
    const step = corridorStep(walk, state, previous);
    if (!step) break;
    steps.push(step);
    passed.add(state.cell);
    [previous, state] = [state.cell, step.state];
  }
  return steps;
}

function straightTo(walk: StepRules, from: WalkerState, [toX, toY]: Point): Step[] {
  const [x, y] = pointOf(walk.map, from.cell);
  const [across, down] = [toX - x, toY - y];
  if (across !== 0 && down !== 0 && Math.abs(across) !== Math.abs(down)) return [];
  const steps: Step[] = [];
  while (steps.length < Math.max(Math.abs(across), Math.abs(down))) {
    const step = stepToward(walk, steps.at(-1)?.state ?? from, [Math.sign(across), Math.sign(down)]);
    if (!step || walk.map.cells[step.state.cell] === WALL) return [];
    steps.push(step);
  }
  return steps;
}

/**
 * The steps to a cell that is one step away, in a straight line, or along a corridor. Any other gets none: finding the
 * way there is the player's job.
 */
export function stepsToward(walk: StepRules, state: WalkerState, to: Point): Step[] {
  const [single] = walk.stepsTo(state, to).sort((a, b) => a.cost - b.cost);
  const straight = single ? [single] : straightTo(walk, state, to);
  if (straight.length > 0) return straight;
  const cell = cellAt(walk.map, to);
  const runs = openMoves(walk, state)
    .map((first) => runFrom(walk, state, first, cell))
    .filter((run) => run.at(-1)?.state.cell === cell);
  // Of two corridors to one place, choosing would give an answer away, unless one is plainly the one meant.
  const [shortest, next] = runs.sort((a, b) => a.length - b.length);
  return shortest && (!next || shortest.length <= 3) ? shortest : [];
}
