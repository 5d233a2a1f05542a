import { type Point, pointOf } from '../../grid/map.ts';
import { type Step, StepRules, type WalkerState } from '../../grid/step-rules.ts';
import { MAX_MOVES } from '../limits.ts';
import { exceeds, type Game, type WalkPuzzle } from '../puzzle.ts';
import { cheapestFrom, type Route } from './cheapest.ts';

/** A route within this factor of the cheapest earns two stars. */
const NEARLY = 1.25;
const HINTED_STEPS = 3;

/** Either the next cells of a cheapest route, or the place to go back to for one. */
export type WalkHint = { readonly onward: readonly number[] } | { readonly backTo: number };

export function moveOf({ state, kind }: Step): number {
  return kind === 'portal' ? ~state.cell : state.cell;
}

/** The player steers from the start to the goal, paying for each step. */
export class WalkGame implements Game {
  readonly moves: number[] = [];
  readonly puzzle: WalkPuzzle;
  readonly walk: StepRules;
  readonly cheapest: Route;
  /** The start, and then the state after each move, with all that was paid to get there. */
  readonly trail: { readonly state: WalkerState; readonly paid: number }[];

  /** `cheapest` spares a search, where it is known. */
  constructor(puzzle: WalkPuzzle, cheapest?: Route) {
    const start = puzzle.map.start as Point;
    this.puzzle = puzzle;
    this.walk = new StepRules(puzzle.map);
    this.trail = [{ state: this.walk.start(start), paid: this.walk.startCost(start) }];
    const { cost, cells } = cheapest ?? cheapestFrom(this.walk, this.state);
    this.cheapest = cheapest ?? { cost: cost + this.paid, cells };
  }

  get state(): WalkerState {
    return this.trail[this.moves.length].state;
  }

  get paid(): number {
    return this.trail[this.moves.length].paid;
  }

  get done(): boolean {
    return this.walk.isFinished(this.state);
  }

  get stars(): number {
    const { cost } = this.cheapest;
    return !this.done ? 0 : !exceeds(this.paid, cost) ? 3 : !exceeds(this.paid, cost * NEARLY) ? 2 : 1;
  }

  play(move: number): boolean {
    if (this.done || this.moves.length >= MAX_MOVES) return false;
    const to = pointOf(this.puzzle.map, move < 0 ? ~move : move);
    const step = this.walk.stepsTo(this.state, to).find((each) => moveOf(each) === move);
    if (!step) return false;
    this.trail.push({ state: step.state, paid: this.paid + step.cost });
    this.moves.push(move);
    return true;
  }

  /** Keeps the first `count` moves. */
  takeBackTo(count: number): void {
    this.moves.length = Math.max(0, Math.min(count, this.moves.length));
    this.trail.length = this.moves.length + 1;
  }

  /** The last place in the trail from which the cheapest cost could still be had, or null if it still can. */
  astray(onward: Route = cheapestFrom(this.walk, this.state)): number | null {
    const isLost = (place: number): boolean => {
      const { state, paid } = this.trail[place];
      return exceeds(paid + cheapestFrom(this.walk, state).cost, this.cheapest.cost);
    };
    let lost = this.moves.length;
    if (!exceeds(this.paid + onward.cost, this.cheapest.cost)) return null;
    let kept = 0;
    while (kept + 1 < lost && this.moves[kept] === this.cheapest.cells[kept + 1] && !this.puzzle.map.tiles) kept++;
    // Each try is a search, and most walks go astray soon after they leave the known route: so strides begin short.
    for (let stride = 1; lost - kept > 1; stride *= 2) {
      const place = Math.min(kept + stride, (kept + lost) >> 1);
      if (isLost(place)) lost = place;
      else kept = place;
    }
    return kept;
  }

  hint(): WalkHint {
    const onward = cheapestFrom(this.walk, this.state);
    const backTo = this.astray(onward);
    return backTo === null ? { onward: onward.cells.slice(1, 1 + HINTED_STEPS) } : { backTo };
  }
}
