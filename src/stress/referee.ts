import type { Message } from '../base/message.ts';
import { type Point, samePoint } from '../grid/map.ts';
import type { Problem } from '../search/problem.ts';
import { type Change, Frontier, type Reached } from './frontier.ts';
import { stressMessage } from './messages.ts';
import type { Policy } from './policies.ts';

/** Why a step could not have been taken. */
export interface Objection {
  readonly message: Message;
  readonly at: Point;
  /** The cell that should have been dealt with instead. */
  readonly instead?: Point;
}

/** Traces give costs to three places. */
const ROUNDING = 0.00051;

/** Follows someone's search step by step, and objects to the first step that a policy does not allow. */
export class Referee {
  readonly frontier: Frontier;
  /** What the latest examination found or lowered that the search has not yet told of. */
  untold: Change[];
  private readonly problem: Problem;
  private readonly policy: Policy;
  private current: Reached | null = null;
  private readonly goals: Reached[] = [];
  private hasExaminedGoal = false;

  constructor(problem: Problem, policy: Policy) {
    this.problem = problem;
    this.policy = policy;
    this.frontier = new Frontier(problem, policy);
    this.untold = this.noted([{ reached: this.frontier.start, previous: null }]);
  }

  /** `reached` is missing if nothing at that point has been found. `cost` is NaN if the search does not say. */
  examine(at: Point, reached: Reached | undefined, cost: number): Objection | null {
    const { frontier, current, problem } = this;
    if (!reached) {
      const start = this.pointOf(frontier.start);
      return { at, message: current ? stressMessage('notFound', at) : stressMessage('notStart', at, start) };
    }
    if (reached.keys.length === 0) return { at, message: stressMessage('again', at) };
    if (!frontier.mayBeNext(reached)) {
      const first = frontier.first as Reached;
      return { at, instead: this.pointOf(first), message: this.outOfTurn(reached, first) };
    }
    // A queue that holds a cell twice may tell of the cost it had when it was queued.
    if (this.policy.key !== 'oldest' && Math.abs(cost - reached.cost) > ROUNDING) {
      return { at, message: stressMessage('wrongCost', at, cost, reached.cost) };
    }
    this.current = reached;
    this.hasExaminedGoal ||= problem.isGoal(reached.state);
    this.untold = this.noted(frontier.examine(reached));
    return null;
  }

  /** The search says that it has found or lowered the cell at this point. */
  reach(at: Point, cost: number): Objection | null {
    const here = this.untold.filter(({ reached }) => samePoint(this.pointOf(reached), at));
    const change = here.find(({ reached }) => !(Math.abs(cost - reached.cost) > ROUNDING));
    if (change) this.untold = this.untold.filter(({ reached }) => reached !== change.reached);
    if (change) return null;
    if (here.length > 0) return { at, message: stressMessage('wrongCost', at, cost, here[0].reached.cost) };
    const from = this.pointOf(this.current ?? this.frontier.start);
    if (!this.current) return { at, message: stressMessage('notStart', at, from) };
    const step = this.problem.next(this.current.state).find(({ state }) => samePoint(this.problem.point(state), at));
    const known = step && this.frontier.reached.get(step.state);
    return { at, message: known ? stressMessage('noBetter', at, known.cost) : stressMessage('noStep', from, at) };
  }

  /** For a search that tells of all it finds: the first thing that it has passed over. */
  missed(): Objection | null {
    if (!this.current || this.untold.length === 0) return null;
    const [{ reached, previous }] = this.untold;
    const [from, at] = [this.pointOf(this.current), this.pointOf(reached)];
    if (previous === null) return { at, message: stressMessage('missed', from, at) };
    return { at, message: stressMessage('notLowered', from, at, previous, reached.cost) };
  }

  /** The search has stopped. */
  end(): Objection | null {
    const { frontier, policy } = this;
    const { first } = frontier;
    if (!first || (this.hasExaminedGoal && policy.stops !== 'empty')) return null;
    const goal = this.goals.toSorted((a, b) => a.cost - b.cost)[0];
    const instead = this.pointOf(first);
    if (!goal || policy.stops === 'empty') return { at: instead, message: stressMessage('gaveUp', instead) };
    if (policy.stops === 'found' || this.goals.some((one) => frontier.mayBeNext(one))) return null;
    return {
      at: this.pointOf(goal),
      instead,
      message: stressMessage('stoppedEarly', goal.cost, instead, first.keys[0]),
    };
  }

  private noted(changes: Change[]): Change[] {
    for (const { reached, previous } of changes) {
      if (previous === null && this.problem.isGoal(reached.state)) this.goals.push(reached);
    }
    return changes;
  }

  private pointOf({ state }: Reached): Point {
    return this.problem.point(state);
  }

  private outOfTurn(taken: Reached, first: Reached): Message {
    const [at, instead] = [this.pointOf(taken), this.pointOf(first)];
    const { key } = this.policy;
    if (key === 'oldest' || key === 'newest')
      return stressMessage(key === 'oldest' ? 'notOldest' : 'notNewest', at, instead);
    const rows = {
      steps: 'notNearest',
      cost: 'notCheapest',
      'cost+estimate': 'notLowestSum',
      estimate: 'notClosest',
    } as const;
    return stressMessage(rows[key], at, taken.keys[0], instead, first.keys[0]);
  }
}
