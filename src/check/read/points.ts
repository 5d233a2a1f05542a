import type { Point } from '../../grid/map.ts';
import { roundingOf } from '../claims.ts';
import { unreadable } from './claim-list.ts';
import { type Clause, LOOKAHEAD } from './clause.ts';
import { axisOf, endOf, isAside, PATH } from './labels.ts';

const REACHED = /\b(reached|arrived)( at)?$/;

/** Gives points their meaning: a step of the path, the start or goal, or something aside. */
export class PointReader {
  /** The coordinates given by name so far, as in `row=1`. */
  private coordinates: (number | undefined)[] = [];
  private saidReached = false;
  private readonly clause: Clause;

  constructor(clause: Clause) {
    this.clause = clause;
  }

  /** Call it after the last line. */
  finish(): void {
    if (this.coordinates.length > 0) throw unreadable(this.clause.line);
  }

  addRow(columns: readonly string[], numbers: readonly number[]): void {
    const [x, y] = [0, 1].map((axis) => numbers[columns.findIndex((name) => axisOf(name) === axis)]);
    this.addPoint([x, y], true);
    const cost = numbers[columns.findIndex((name) => /cost|dist/.test(name))];
    if (cost !== undefined) this.clause.list.addCostOfLastPoint({ value: cost, rounding: roundingOf(String(cost)) });
  }

  addCoordinate(axis: 0 | 1, value: number): void {
    if (this.coordinates[axis] !== undefined) throw unreadable(this.clause.line);
    this.coordinates[axis] = value;
    const [x, y] = this.coordinates;
    if (x === undefined || y === undefined) return;
    this.coordinates = [];
    if (this.clause.depth > 1) this.clause.pointsOnLine = 0;
    this.addPoint([x, y], true);
  }

  addPoint(at: Point, named: boolean): void {
    const { label, list, line } = this.clause;
    // "Reached (3, 2)" names the goal, unless every point of the path is told that way.
    const saysReached = label !== '' && REACHED.test(label);
    const isArrival = saysReached && !this.saidReached && list.isGoal(at);
    this.saidReached = saysReached;
    const end = isArrival ? 'goal' : label && endOf(label);
    if (end) {
      list.add({ kind: end, at, named });
      // The rest of the label still names a figure, as in "Cost to (3, 2): 5".
      this.clause.label = /from$|to$/.test(label) ? `${label} point` : '';
      const endsList = end === 'goal' && this.clause.pointsOnLine > 0 && this.clause.depth <= 1;
      if (!endsList || !/(>|→) ?\p{L}+\W{0,3}\d/u.test(line.text.slice(-LOOKAHEAD))) return;
    }
    if (label && !end) this.clause.isListAside = isAside(label) && !PATH.test(label);
    this.clause.end();
    if (this.clause.isListAside) list.note(line);
    else if (!Number.isInteger(at[0]) || !Number.isInteger(at[1])) throw unreadable(line);
    else list.addPoint(at, named);
    this.clause.pointsOnLine++;
  }
}
