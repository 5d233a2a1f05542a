import { type StepRules, stateKey, type WalkerState } from '../../grid/step-rules.ts';
import { exceeds } from '../puzzle.ts';

export interface Entry {
  readonly state: WalkerState;
  readonly cost: number;
  readonly parent: Entry | null;
}

interface Ordering {
  /** Whether every step costs 1, as breadth-first search sees it. */
  readonly countsSteps: boolean;
  /** The lowest is examined next. */
  keyOf(entry: Entry): number;
}

/** A search that leaves each choice to its caller. The solver's own loops cannot: they settle their ties themselves. */
export class Frontier {
  readonly examined: Entry[] = [];
  private readonly open = new Map<string, Entry>();
  private readonly closed = new Set<string>();
  private readonly walk: StepRules;
  private readonly ordering: Ordering;

  constructor(walk: StepRules, state: WalkerState, cost: number, ordering: Ordering) {
    this.walk = walk;
    this.ordering = ordering;
    this.open.set(stateKey(state), { state, cost, parent: null });
  }

  get waiting(): Entry[] {
    return [...this.open.values()];
  }

  /** The entry at which the search reached its goal. */
  get arrival(): Entry | null {
    const last = this.examined.at(-1);
    return last && this.walk.isFinished(last.state) ? last : null;
  }

  /** The waiting entries that tie for the lowest key, oldest first. */
  best(): Entry[] {
    const { keyOf } = this.ordering;
    const { waiting } = this;
    const lowest = waiting.reduce((least, entry) => Math.min(least, keyOf(entry)), Infinity);
    return waiting.filter((entry) => !exceeds(keyOf(entry), lowest));
  }

  examine(entry: Entry): void {
    this.open.delete(stateKey(entry.state));
    this.closed.add(stateKey(entry.state));
    this.examined.push(entry);
    if (this.arrival) return;
    for (const step of this.walk.stepsFrom(entry.state)) {
      const key = stateKey(step.state);
      const cost = entry.cost + (this.ordering.countsSteps ? 1 : step.cost);
      if (this.closed.has(key) || !exceeds(this.open.get(key)?.cost ?? Infinity, cost)) continue;
      this.open.set(key, { state: step.state, cost, parent: entry });
    }
  }

  /** Goes on by itself until it arrives, runs out, or has examined `count` in all. */
  run(count = Infinity): void {
    while (this.examined.length < count && this.open.size > 0 && !this.arrival) this.examine(this.best()[0]);
  }
}

/** The cells from the start to an entry. */
export function routeTo(entry: Entry): number[] {
  const cells: number[] = [];
  for (let at: Entry | null = entry; at; at = at.parent) cells.push(at.state.cell);
  return cells.reverse();
}
