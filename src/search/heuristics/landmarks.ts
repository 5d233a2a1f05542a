import type { Task } from '../../base/task.ts';
import { inSlices, stage } from '../core/slices.ts';
import { SortedSet } from '../core/sorted-set.ts';
import type { KeyedLoop } from '../loops/keyed-loop.ts';
import type { Regions } from '../tables/regions.ts';
import type { Heuristic } from './heuristic.ts';

/** 128 MB. Large maps get fewer landmarks, down to one. */
const MOST_ENTRIES = 16_777_216;
const MOST_CONSULTED = 6;
const OPERATIONS_PER_SLICE = 1 << 14;
const NODES_PER_SLICE = 1 << 15;

/** Costs between every node and a few far-flung ones, which bound the cost between any two nodes. */
export interface Landmarks {
  readonly count: number;
  /** Whether a route costs the same both ways. If not, every other column holds minus the cost *to* its landmark. */
  readonly symmetric: boolean;
  /** A row for each node, with the cost from each landmark of its region. */
  readonly table: Float64Array;
}

interface LandmarkSetup {
  readonly regions: Regions;
  readonly most: number;
  readonly symmetric: boolean;
  /** A loop that finds the cost of every node from its sources, or to them if `backward`. */
  createLoop(backward: boolean): KeyedLoop;
  cellOf(node: number): number;
}

/** Each region gets landmarks of its own, each as far as can be from those before it. */
export function* placeLandmarks({ regions, most, symmetric, createLoop, cellOf }: LandmarkSetup): Task<Landmarks> {
  const { regionOf, firstNodes } = regions;
  const count = Math.max(1, Math.min(most, Math.floor(MOST_ENTRIES / regionOf.length)));
  const table = new Float64Array(count * regionOf.length);
  const loops = (symmetric || count === 1 ? [false] : [false, true]).map(createLoop);
  let sources = firstNodes;
  // Round 0 only finds the first landmarks: round 1 overwrites its column.
  for (let round = 0; round <= count; round++) {
    const column = Math.max(0, round - 1);
    const backward = !symmetric && column % 2 === 1;
    const progress = (share: number): number => (round + share) / (count + 1);
    const loop = loops[+backward];
    loop.begin({ sources: sources.map(cellOf), goals: new SortedSet([]), countStart: false });
    while (!loop.finished) {
      loop.advance(OPERATIONS_PER_SLICE);
      yield progress((0.9 * loop.examined) / Math.max(1, regionOf.length));
    }
    const { costs } = loop;
    const farthest = firstNodes.slice();
    const farthestCosts = new Float64Array(firstNodes.length);
    const noting = inSlices(regionOf.length, NODES_PER_SLICE, (from, to) => {
      for (let node = from; node < to; node++) {
        const region = regionOf[node];
        if (region < 0) continue;
        let nearest = costs[node];
        table[node * count + column] = backward ? -nearest : nearest;
        for (let earlier = 0; earlier < column; earlier++) {
          nearest = Math.min(nearest, Math.abs(table[node * count + earlier]));
        }
        if (nearest <= farthestCosts[region]) continue;
        farthestCosts[region] = nearest;
        farthest[region] = node;
      }
    });
    yield* stage(progress(0.9), progress(1), noting);
    sources = farthest;
  }
  return { count, symmetric, table };
}

/** A node from which a target is `cost` away. */
export interface Approach {
  readonly node: number;
  readonly cost: number;
}

/** What a `LandmarkHeuristic` estimates. */
interface LandmarkQuery {
  readonly approaches: readonly Approach[];
  /** A node at or near the search's source. */
  readonly origin: number;
  /** Whether to estimate the cost from the targets, not to them. */
  readonly backward: boolean;
}

/** One landmark's bound: its column's entry times `sign`, plus `offset`. */
interface Term {
  readonly column: number;
  readonly sign: number;
  /** How much it says about the way from the origin. */
  readonly strength: number;
  offset: number;
}

/** The strongest terms, best first. */
function termsFor({ count, symmetric, table }: Landmarks, { approaches, origin, backward }: LandmarkQuery): Term[] {
  const terms: Term[] = [];
  if (approaches.length === 0) return terms;
  for (let column = 0; column < count; column++) {
    const gap = table[origin * count + column] - table[approaches[0].node * count + column];
    const sign = (+(symmetric ? gap > 0 : backward) << 1) - 1;
    const strength = gap * sign;
    if (terms.length === MOST_CONSULTED && terms[MOST_CONSULTED - 1].strength >= strength) continue;
    let place = Math.min(terms.length, MOST_CONSULTED - 1);
    for (; place > 0 && terms[place - 1].strength < strength; place--) terms[place] = terms[place - 1];
    terms[place] = { column, sign, strength, offset: Infinity };
  }
  for (const { node, cost } of approaches) {
    for (const term of terms) term.offset = Math.min(term.offset, cost - table[node * count + term.column] * term.sign);
  }
  return terms;
}

/** The best bound that the triangle inequality gives with the landmarks that suit a query, and at least `floor`. */
export class LandmarkHeuristic implements Heuristic {
  readonly informed = true;
  declare private readonly table: Float64Array;
  declare private readonly count: number;
  declare private readonly terms: readonly Term[];
  declare private readonly floor: Heuristic;
  declare private readonly scale: number;

  constructor(landmarks: Landmarks, query: LandmarkQuery, floor: Heuristic, scale = 1) {
    this.table = landmarks.table;
    this.count = landmarks.count;
    this.terms = termsFor(landmarks, query);
    this.floor = floor;
    this.scale = scale;
  }

  at(node: number, x: number, y: number): number {
    const { table, terms } = this;
    const row = Math.imul(node, this.count);
    const floor = this.floor.at(node, x, y);
    // A node that joined the graph for this query has no row.
    if (row < 0 || row >= table.length) return floor;
    let best = 0;
    for (let place = 0; place < terms.length; place++) {
      const term = terms[place];
      const bound = table[(row + term.column) | 0] * term.sign + term.offset;
      if (bound > best) best = bound;
    }
    return Math.max(best * this.scale, floor);
  }
}
