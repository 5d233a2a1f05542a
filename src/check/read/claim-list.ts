import { quoted } from '../../base/arguments.ts';
import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { type GridMap, type Point, samePoint } from '../../grid/map.ts';
import type { Claim, Figure } from '../claims.ts';
import { checkMessage } from '../messages.ts';
import { paired } from '../path.ts';
import { oneStepOf, pathOfMoves } from './moves.ts';

/** Each claim may cost a search of the map. */
const MOST_CLAIMS = 32;
const MOST_NOTES = 5;
/** The steps that counts such as `R3` may add up to, besides four for each cell. */
const MOST_REPEATS = 1_000_000;

export interface Answer {
  readonly claims: readonly Claim[];
  /** What was read but not judged. */
  readonly notes: Message[];
}

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export function unreadable({ number, text }: Line): MeiroError {
  return new MeiroError(checkMessage('unreadableLine', quoted(text.trim())), { line: number });
}

/** Gathers an answer's claims, and keeps account of what is left over. */
export class ClaimList {
  private readonly claims: Claim[] = [];
  private readonly notes: Message[] = [];
  private unjudged = 0;
  private lastNoted = 0;
  private coordinates: number[] = [];
  private costs: number[] = [];
  private named = true;
  private moves: string[] = [];
  private repeats = 0;
  /** Figures with labels that say nothing. */
  private readonly unlabelled: [Figure, Line][] = [];
  /** Bare numbers on the lines of a path: either one total, or the steps' numbers. */
  private readonly beside: [Figure, Line][] = [];
  private lastBeside: number | undefined;
  private uncounted: Line | undefined;
  private readonly map: GridMap;

  constructor(map: GridMap) {
    this.map = map;
  }

  get hasPath(): boolean {
    return this.coordinates.length > 0 || this.moves.length > 0;
  }

  add(claim: Claim): void {
    if (this.claims.push(claim) > MOST_CLAIMS) throw new MeiroError(checkMessage('tooManyClaims', MOST_CLAIMS));
  }

  /** A point repeated at once, as in a list of steps from one cell to the next, counts once. */
  addPoint(point: Point, named: boolean): void {
    const { coordinates } = this;
    const end = coordinates.length;
    this.named &&= named;
    if (end === 0 || coordinates[end - 2] !== point[0] || coordinates[end - 1] !== point[1])
      coordinates.push(point[0], point[1]);
  }

  addCostOfLastPoint({ value, rounding }: Figure): void {
    this.costs.push(...this.coordinates.slice(-2), value, rounding);
  }

  addMoves(run: string): void {
    this.moves.push(run);
  }

  /** One move with a count, as in `R3` or `NE2`. */
  addRepeatedMove(move: string, count: number, line: Line): void {
    const step = oneStepOf(move);
    this.repeats += count;
    if (!step || this.repeats > MOST_REPEATS + 4 * this.map.cells.length) throw unreadable(line);
    for (let done = 0; done < count; done++) this.moves.push(step);
  }

  /** In either order of its numbers. */
  isGoal([x, y]: Point): boolean {
    return this.map.goals.some((goal) => samePoint(goal, [x, y]) || samePoint(goal, [y, x]));
  }

  addUnlabelled(figure: Figure, line: Line): void {
    if (this.unlabelled.length < 2) this.unlabelled.push([figure, line]);
    else this.note(line);
  }

  addBesidePath(figure: Figure, line: Line): void {
    if (this.lastBeside !== undefined && figure.value !== this.lastBeside + 1) this.uncounted ??= line;
    this.lastBeside = figure.value;
    if (this.beside.length < 2) this.beside.push([figure, line]);
  }

  note({ number, text }: Line): void {
    if (number === this.lastNoted) return;
    this.lastNoted = number;
    if (++this.unjudged <= MOST_NOTES) this.notes.push(checkMessage('notJudged', number, quoted(text.trim())));
  }

  /** What follows is another path. */
  endPath(): void {
    const { coordinates, moves, named, costs, map } = this;
    const isSize = coordinates.length === 2 && coordinates.includes(map.width) && coordinates.includes(map.height);
    if (coordinates.length > 0 && !isSize) this.add({ kind: 'points', path: paired(coordinates), named, costs });
    // Around a list of points, S and E are its start and end.
    const areEnds = coordinates.length > 6 && moves.length <= 2 && /^S?E?$/.test(moves.join(''));
    if (moves.length > 0 && !areEnds) this.add({ kind: 'moves', offsets: pathOfMoves(moves, map.rules.moves) });
    [this.coordinates, this.costs, this.moves, this.named] = [[], [], [], true];
  }

  finish(): Answer {
    const { claims, beside, unlabelled, notes } = this;
    this.endPath();
    if (this.uncounted) throw unreadable(this.uncounted);
    if (beside.length === 1) this.add({ kind: 'figure', measures: ['cost', 'steps', 'points'], ...beside[0][0] });
    const saysLittle = claims.every(({ kind }) => kind === 'reachable' || kind === 'start' || kind === 'goal');
    if (saysLittle && unlabelled.length > 1) throw unreadable(unlabelled[0][1]);
    if (saysLittle && unlabelled.length === 1) this.add({ kind: 'figure', measures: ['cost'], ...unlabelled[0][0] });
    else for (const [, line] of unlabelled) this.note(line);
    if (this.unjudged > MOST_NOTES) notes.push(checkMessage('moreNotJudged', this.unjudged - MOST_NOTES));
    return { claims, notes };
  }
}
