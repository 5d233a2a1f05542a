import type { Problem } from '../search/problem.ts';
import type { Policy } from './policies.ts';
import { PriorityQueue } from './priority-queue.ts';

export interface Reached {
  readonly state: number;
  cost: number;
  /** The key of each place that it has in the queue, soonest first. Empty if it is not waiting. */
  keys: number[];
}

export interface Change {
  readonly reached: Reached;
  /** Null if it is newly found. */
  readonly previous: number | null;
}

/** Sums of √2 differ in their last digits with the order of the steps. */
export function isBelow(a: number, b: number): boolean {
  return a < b - 1e-7 - 1e-11 * Math.abs(b);
}

/** What an algorithm knows after examining states in an order that someone else chooses. */
export class Frontier {
  readonly reached = new Map<number, Reached>();
  readonly start: Reached;
  private readonly queue = new PriorityQueue<[Reached, number]>();
  private readonly problem: Problem;
  private readonly policy: Policy;
  private examined = 0;

  constructor(problem: Problem, policy: Policy) {
    this.problem = problem;
    this.policy = policy;
    this.start = this.add(problem.start, policy.counts === 'cost' ? problem.startCost : 0);
  }

  /** One of the states that may come next, or null if none waits. */
  get first(): Reached | null {
    for (let entry = this.queue.peek(); entry; entry = this.queue.peek()) {
      if (entry[0].keys.includes(entry[1])) return entry[0];
      this.queue.pop();
    }
    return null;
  }

  mayBeNext({ keys }: Reached): boolean {
    return keys.length > 0 && !isBelow((this.first as Reached).keys[0], keys[0]);
  }

  /** Examines a waiting state, and returns what that finds and lowers. */
  examine(current: Reached): Change[] {
    const { counts, onMeeting } = this.policy;
    const changes: Change[] = [];
    current.keys.shift();
    this.examined++;
    for (const step of this.problem.next(current.state)) {
      const cost = current.cost + (counts === 'steps' ? 1 : step.cost);
      const known = this.reached.get(step.state);
      if (!known) changes.push({ reached: this.add(step.state, cost), previous: null });
      if (!known || onMeeting === 'nothing') continue;
      const waits = known.keys.length > 0;
      if (onMeeting === 'renew' ? !waits : !isBelow(cost, known.cost) || (onMeeting === 'lower' && !waits)) continue;
      changes.push({ reached: known, previous: known.cost });
      known.cost = cost;
      if (onMeeting === 'lower' || onMeeting === 'renew') known.keys = [];
      if (!(waits && onMeeting === 'requeueOnce')) this.enqueue(known);
    }
    return changes;
  }

  private add(state: number, cost: number): Reached {
    const reached = { state, cost, keys: [] };
    this.reached.set(state, reached);
    this.enqueue(reached);
    return reached;
  }

  private enqueue(reached: Reached): void {
    const key = this.keyOf(reached);
    reached.keys.push(key);
    this.queue.push([reached, key], key);
  }

  private keyOf({ state, cost }: Reached): number {
    switch (this.policy.key) {
      case 'oldest':
        return this.examined;
      case 'newest':
        return -this.examined;
      case 'estimate':
        return this.problem.estimate(state);
      case 'cost+estimate':
        return cost + this.problem.estimate(state);
      default:
        return cost;
    }
  }
}
