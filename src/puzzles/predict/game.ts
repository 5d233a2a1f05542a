import { FLOOR, type GridMap, type Point, pointOf } from '../../grid/map.ts';
import { StepRules } from '../../grid/step-rules.ts';
import type { Game, PredictPuzzle } from '../puzzle.ts';
import { type Entry, Frontier } from './frontier.ts';

/** The search that finishes by itself stops here, as keys and turns can multiply its states. */
const MOST_EXAMINED = 5000;

/** The numbers that decide a waiting cell's turn. */
export interface Standing {
  readonly cell: number;
  /** Steps, for breadth-first search. */
  readonly cost: number;
  /** The part of `cost` that its last step added. */
  readonly lastStep: number;
  readonly estimate: number;
  /** The one that the algorithm chooses by. */
  readonly key: number;
  /** The labels of the keys that it is reached with. */
  readonly keys: readonly string[];
}

export interface Mistake {
  readonly picked: Standing;
  readonly better: Standing;
}

/** The distance to the nearest flag across open ground, in steps. */
function distanceToFlag(map: GridMap, cell: number): number {
  const { moves, diagonal } = map.rules;
  const [x, y] = pointOf(map, cell);
  const savedByDiagonal = moves === '4' ? 0 : diagonal === 'same' ? 1 : 2 - Math.SQRT2;
  return map.goals.reduce((nearest, goal) => {
    const [across, down] = [Math.abs(goal[0] - x), Math.abs(goal[1] - y)];
    return Math.min(nearest, across + down - savedByDiagonal * Math.min(across, down));
  }, Infinity);
}

/** The player picks each cell that the search examines. Any tied cell is right, and the search goes on from it. */
export class PredictGame implements Game {
  readonly moves: number[] = [];
  readonly puzzle: PredictPuzzle;
  readonly walk: StepRules;
  readonly frontier: Frontier;
  /** What a step of the estimate is worth. */
  readonly estimateScale: number;
  right = 0;
  mistakes = 0;
  /** How many other cells would have done for the last pick. */
  tiedWith = 0;
  /** Why the last pick was wrong, if it was. */
  mistake: Mistake | null = null;

  constructor(puzzle: PredictPuzzle) {
    const { map, algorithm, given } = puzzle;
    const [start, countsSteps] = [map.start as Point, algorithm === 'bfs'];
    const lightest = map.cells.reduce((least, weight) => Math.min(least, weight), map.rules.breaks ? FLOOR : Infinity);
    this.puzzle = puzzle;
    this.estimateScale = { bfs: 0, dijkstra: 0, greedy: 1, astar: lightest }[algorithm];
    this.walk = new StepRules(map);
    this.frontier = new Frontier(this.walk, this.walk.start(start), countsSteps ? 0 : this.walk.startCost(start), {
      countsSteps,
      keyOf: (entry) => this.standingOf(entry).key,
    });
    this.frontier.run(given);
  }

  get done(): boolean {
    return this.frontier.arrival !== null || this.right >= this.puzzle.picks;
  }

  get stars(): number {
    return !this.done ? 0 : this.mistakes === 0 ? 3 : this.mistakes <= 2 ? 2 : 1;
  }

  standingOf({ state, cost, parent }: Entry): Standing {
    const { cell } = state;
    const estimate = this.estimateScale && this.estimateScale * distanceToFlag(this.puzzle.map, cell);
    const key = this.puzzle.algorithm === 'greedy' ? estimate : cost + estimate;
    return { cell, cost, lastStep: cost - (parent?.cost ?? 0), estimate, key, keys: this.walk.keysHeld(state) };
  }

  /** Each waiting cell once. One that waits in several states stands as the best of them. */
  standings(): Standing[] {
    const worstFirst = this.frontier.waiting.map((entry) => this.standingOf(entry)).sort((a, b) => b.key - a.key);
    return [...new Map(worstFirst.map((standing) => [standing.cell, standing])).values()];
  }

  /** A wrong pick is a move too. A cell that is not waiting is none, so a slip of the finger costs nothing. */
  play(cell: number): boolean {
    const picked = this.standings().find((standing) => standing.cell === cell);
    if (this.done || !picked) return false;
    const best = this.frontier.best();
    const entry = best.find(({ state }) => state.cell === cell);
    this.moves.push(cell);
    this.mistake = entry ? null : { picked, better: this.standingOf(best[0]) };
    this.tiedWith = new Set(best.map(({ state }) => state.cell)).size - 1;
    if (entry) {
      this.frontier.examine(entry);
      this.right++;
    } else this.mistakes++;
    if (this.done) this.frontier.run(MOST_EXAMINED);
    return true;
  }
}
