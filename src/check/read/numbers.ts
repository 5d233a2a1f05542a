import { unreadable } from './claim-list.ts';
import { type Clause, LOOKAHEAD } from './clause.ts';
import { addFigure, type WrittenNumber } from './figures.ts';
import { axisOf, endOf, isAside, measuresOf, PATH } from './labels.ts';
import { PointReader } from './points.ts';

const GROUPED_NUMBER = /^\d{1,3}(?:,\d{3})+(?:\.\d+)?(?![\d,]\d|\d)/;
const NEXT_POINT = /(?:,| ?->)? ?[([](\d{1,9}), ?(\d{1,9})[)\]]/y;

/** Gathers a run of numbers, and decides at its end whether they are a figure, points or a row under a heading. */
export class NumberReader {
  /** The axis that the next number was named for. */
  axis: 0 | 1 | undefined;
  /** The names in the last heading. */
  columns: string[] | undefined;
  /** Numbers with nothing but commas and spaces between them. */
  private numbers: number[] = [];
  private first: WrittenNumber = { text: '', at: 0, line: 0 };
  private readonly clause: Clause;
  private readonly points: PointReader;

  constructor(clause: Clause) {
    this.clause = clause;
    this.points = new PointReader(clause);
  }

  get waiting(): number {
    return this.numbers.length;
  }

  /** Call it after the last line. */
  finish(): void {
    this.end();
    this.points.finish();
  }

  read(text: string, at: number, next: string): void {
    const { first } = this;
    const { line, label, list } = this.clause;
    const isFigureLabel = (): boolean =>
      isAside(label) || (measuresOf(label) !== undefined && !PATH.test(label) && !endOf(label));
    if (this.numbers.length === 1 && first.line === line.number) {
      const gap = line.text.slice(first.at + first.text.length, at);
      const endsFigure = gap === ', ' && this.clause.depth === 0 && first.at > 0 && !isAside(label) && isFigureLabel();
      if (/[.]|- /.test(gap) || line.text[first.at - 1] === '#' || endsFigure) this.end();
    }
    this.clause.isUsed = true;
    if (this.numbers.length > 0) {
      this.numbers.push(Number(text));
      return;
    }
    const grouped = line.text[at + text.length] === ',' && GROUPED_NUMBER.exec(this.clause.after(at))?.[0];
    // 1,234 is a point only among others.
    const isAlone = (length: number): boolean => !list.hasPath && !/\d,\d/.test(next + this.clause.after(at + length));
    const isGrouped =
      grouped && this.clause.depth === 0 && !endOf(label) && (isFigureLabel() || isAlone(grouped.length));
    this.first = { text: isGrouped ? grouped : text, at, line: line.number };
    this.clause.readTo = at + this.first.text.length;
    this.numbers.push(Number(isGrouped ? grouped.replaceAll(',', '') : text));
  }

  /** After a closing bracket, takes whole any points in brackets that follow, as most of a long list is. */
  readPoints(): void {
    const { clause } = this;
    if (clause.label || this.columns || this.axis !== undefined) return;
    NEXT_POINT.lastIndex = clause.readTo;
    for (let point = NEXT_POINT.exec(clause.line.text); point; point = NEXT_POINT.exec(clause.line.text)) {
      clause.readTo = NEXT_POINT.lastIndex;
      clause.isUsed = true;
      this.points.addPoint([Number(point[1]), Number(point[2])], false);
    }
  }

  /** Gives the waiting numbers their meaning. Returns the end of the unit that a figure took from the text after it. */
  end(): number {
    const { numbers, axis, columns } = this;
    const { line, label, depth, list } = this.clause;
    if (numbers.length === 0) return 0;
    [this.numbers, this.axis] = [[], undefined];
    if (numbers.length === 1) {
      if (axis !== undefined) this.points.addCoordinate(axis, numbers[0]);
      else if (columns && /^[^:=]*[,;\t]/.test(line.text.slice(0, LOOKAHEAD)) && !measuresOf(label))
        throw unreadable(line);
      else return addFigure(this.clause, numbers[0], this.first);
    } else if (columns && columns.length > 2 && numbers.length === columns.length) this.points.addRow(columns, numbers);
    else if (numbers.length % 2 === 0 && (numbers.length === 2 || depth < 2) && !/(cost|total)$/.test(label)) {
      const x = columns ? Number(columns.map(axisOf).find((found) => found !== undefined)) : 0;
      for (let at = 0; at < numbers.length; at += 2)
        this.points.addPoint([numbers[at + x], numbers[at + 1 - x]], Boolean(columns));
    } else if (isAside(label)) list.note(line);
    else throw unreadable(line);
    return 0;
  }
}
