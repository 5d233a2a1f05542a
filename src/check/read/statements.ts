import type { Point } from '../../grid/map.ts';
import { type Figure, NO_PATH, roundingOf } from '../claims.ts';
import { type ClaimList, type Line, unreadable } from './claim-list.ts';
import { isCounter, isFiller, startsPath, startsProse, unitOf } from './context.ts';
import { axisOf, endOf, headingOf, isAside, measuresOf, PATH, verdictOf } from './labels.ts';
import { isArrows, isMistypedMoves, moveOfArrow, movesOf } from './moves.ts';

// Every repeat is bounded, so that no line takes more than linear time.
const SIZE_TIME_OR_DATE = /(?<![\p{L}\d])\d{1,4}(?: ?[x×] ?\d{1,4}|([:./-])\d\d?\1\d{1,4}(?:\.\d{1,9})?)(?!\d)/u;
const SUBSCRIPT = /(?<=\p{L})(?:\[\d{1,9}\]){2}/u;
const NUMBER = /(?:(?<![\d)\]])-)?\d{1,40}(?:\.\d{1,40})?(?:e[+-]?\d{1,3})?/u;
const WORD = /(?:up|down|north|south)-(?:left|right|east|west)|\p{L}{1,999}|∞/u;
const TOKEN = new RegExp(
  `${SIZE_TIME_OR_DATE.source}|${SUBSCRIPT.source}|(${NUMBER.source})|(${WORD.source})|([()[\\]{},;:=>→])`,
  'giu',
);
const GROUPED_NUMBER = /^\d{1,3}(?:,\d{3})+(?:\.\d+)?(?![\d,]\d|\d)/;
const LOOKAHEAD = 80;
const LONGEST_LABEL = 80;

/** Reads the lines of an answer that are not a grid: verdicts, figures, points and moves, in prose or in JSON. */
export class StatementReader {
  private line: Line = { number: 0, text: '' };
  /** Whether the line has given a claim, or needs none. */
  private isUsed = false;
  /** The words since the last figure, in lower case. */
  private label = '';
  private isProse = false;
  /** Numbers with nothing but commas and spaces between them. */
  private numbers: number[] = [];
  private first = { text: '', at: 0, line: 0 };
  /** The coordinates given by name so far, as in `row=1`. */
  private coordinates: (number | undefined)[] = [];
  private axis: 0 | 1 | undefined;
  private columns: string[] | undefined;
  private depth = 0;
  /** Points after a label such as `visited` are no part of the path. */
  private isListAside = false;
  private pointsOnLine = 0;
  private hasMoves = false;
  private readonly list: ClaimList;

  constructor(list: ClaimList) {
    this.list = list;
  }

  /** `next` is the start of the following line. */
  read(line: Line, next: string): void {
    const { text } = line;
    [this.line, this.isUsed, this.hasMoves, this.isProse] = [line, false, false, false];
    if (this.depth === 0) this.pointsOnLine = 0;
    const heading = headingOf(text);
    const afterLabel = text.slice(text.lastIndexOf(':') + 1);
    if (heading) {
      [this.columns, this.isListAside] = [heading, isAside(heading.join(' '))];
    } else if (isArrows(afterLabel) && this.depth === 0 && !next.startsWith('(')) {
      for (const arrow of afterLabel) this.addMoves(moveOfArrow(arrow));
    } else {
      this.readTokens(next);
    }
  }

  /** Call it after the last line. */
  finish(): void {
    this.endNumbers();
    if (this.coordinates.length > 0) throw unreadable(this.line);
  }

  private readTokens(next: string): void {
    const { text } = this.line;
    TOKEN.lastIndex = 0;
    for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
      const [, , number, word, mark] = token;
      if (number) this.readNumber(number, token.index, next);
      else if (word) this.readWord(word, TOKEN.lastIndex);
      else if (mark) this.readMark(mark, token.index);
    }
    const last = text.trimEnd().at(-1) ?? '';
    if (this.depth > 0 && last === ',' && this.numbers.length > 0) return;
    this.endNumbers();
    if (':=[{('.includes(last) && !text.includes('==')) return;
    this.endClause();
    if (!this.isUsed && /[\p{L}\d]/u.test(text) && !text.startsWith('```')) this.list.note(this.line);
  }

  private after(at: number): string {
    return this.line.text.slice(at, at + LOOKAHEAD);
  }

  private readNumber(text: string, at: number, next: string): void {
    const { line, label, list, first } = this;
    const isFigureLabel = (): boolean =>
      isAside(label) || (measuresOf(label) !== undefined && !PATH.test(label) && !endOf(label));
    if (this.numbers.length === 1 && first.line === line.number) {
      const gap = line.text.slice(first.at + first.text.length, at);
      if (
        /[.]|- /.test(gap) ||
        line.text[first.at - 1] === '#' ||
        (gap === ', ' && this.depth === 0 && first.at > 0 && !isAside(label) && isFigureLabel())
      )
        this.endNumbers();
    }
    this.isUsed = true;
    if (this.numbers.length > 0) {
      this.numbers.push(Number(text));
      return;
    }
    const grouped = line.text[at + text.length] === ',' && GROUPED_NUMBER.exec(this.after(at))?.[0];
    // 1,234 is a point only among others.
    const isAlone = (length: number): boolean => !list.hasPath && !/\d,\d/.test(next + this.after(at + length));
    const isGrouped = grouped && this.depth === 0 && !endOf(label) && (isFigureLabel() || isAlone(grouped.length));
    this.first = { text: isGrouped ? grouped : text, at, line: line.number };
    TOKEN.lastIndex = at + this.first.text.length;
    this.numbers.push(Number(isGrouped ? grouped.replaceAll(',', '') : text));
  }

  private readWord(word: string, end: number): void {
    if (this.endNumbers() > end - word.length) return;
    const [name, following] = [word.toLowerCase(), this.after(end)];
    const axis = axisOf(name);
    if (
      axis !== undefined &&
      /^["']? ?[:=]? ?"?-?\d/.test(following) &&
      (word !== 'R' || /^ ?[:=]|^\d+\W{0,2}C/.test(following))
    ) {
      this.axis = axis;
      return;
    }
    const isLabel = /^["')]? ?[:=]/.test(following) && !following.trimStart().startsWith('=>');
    const moves = isLabel ? undefined : movesOf(word);
    const isCapitals = word === moves && word.length > (startsProse(following) ? 4 : 2);
    if (moves && (isCapitals || !(this.isProse || startsProse(following)))) {
      // A count of repeats, as in R3, must not be taken for a total.
      if (/^\d/.test(following)) throw unreadable(this.line);
      this.addMoves(moves);
      return;
    }
    if (!isLabel && !moves && isMistypedMoves(word)) throw unreadable(this.line);
    this.isProse ||= !isFiller(name);
    this.label = (this.label ? `${this.label} ${name}` : name).slice(-LONGEST_LABEL);
    if (isLabel && PATH.test(name)) this.startPath();
    else if (isLabel && isAside(this.label)) this.isListAside = true;
    else if (isLabel && this.depth === 0) this.isListAside = false;
  }

  private startPath(): void {
    this.list.endPath();
    this.isListAside = false;
  }

  private readMark(mark: string, at: number): void {
    const isInPair = mark === ';' && this.numbers.length % 2 === 1 && (!this.label || PATH.test(this.label));
    if (isInPair || (mark === ',' && this.numbers.length > 0)) return;
    this.endNumbers();
    if ('([{'.includes(mark)) this.depth++;
    else if (')]}'.includes(mark)) {
      const isEmptyList =
        this.line.text.startsWith('[]', at - 1) &&
        (this.label ? PATH.test(this.label) : this.line.text.trim() === '[]');
      if (isEmptyList) this.list.add(NO_PATH);
      this.depth = Math.max(0, this.depth - 1);
      if (mark === '}' && this.depth > 0) this.pointsOnLine = 2;
    } else if (mark === ',' || mark === ';') this.endClause();
    else if (mark === ':' || mark === '=') this.isProse = false;
  }

  private endClause(): void {
    if (!this.label) return;
    const reachable = verdictOf(this.label);
    if (reachable !== undefined) this.list.add({ kind: 'reachable', reachable });
    this.isUsed ||= reachable !== undefined;
    this.label = '';
  }

  private addMoves(moves: string | undefined): void {
    if (!moves) return;
    this.list.addMoves(moves);
    this.hasMoves = this.isUsed = true;
    this.endClause();
  }

  /** Gives the waiting numbers their meaning. Returns the end of the unit that a figure took from the text after it. */
  private endNumbers(): number {
    const { numbers, axis, columns, line } = this;
    if (numbers.length === 0) return 0;
    [this.numbers, this.axis] = [[], undefined];
    if (axis !== undefined && numbers.length === 1) this.addCoordinate(axis, numbers[0]);
    else if (
      numbers.length === 1 &&
      columns &&
      /^[^:=]*[,;\t]/.test(line.text.slice(0, LOOKAHEAD)) &&
      !measuresOf(this.label)
    )
      throw unreadable(line);
    else if (numbers.length === 1) return this.addFigure(numbers[0]);
    else if (columns && columns.length > 2 && numbers.length === columns.length) this.addRow(columns, numbers);
    else if (
      numbers.length % 2 === 0 &&
      (numbers.length === 2 || this.depth < 2) &&
      !/(cost|total)$/.test(this.label)
    ) {
      const x = columns ? Number(columns.map(axisOf).find((found) => found !== undefined)) : 0;
      for (let at = 0; at < numbers.length; at += 2)
        this.addPoint([numbers[at + x], numbers[at + 1 - x]], Boolean(columns));
    } else if (isAside(this.label)) this.list.note(line);
    else throw unreadable(line);
    return 0;
  }

  private addRow(columns: readonly string[], numbers: readonly number[]): void {
    const [x, y] = [0, 1].map((axis) => numbers[columns.findIndex((name) => axisOf(name) === axis)]);
    this.addPoint([x, y], true);
    const cost = numbers[columns.findIndex((name) => /cost|dist/.test(name))];
    if (cost !== undefined) this.list.addCostOfLastPoint({ value: cost, rounding: roundingOf(String(cost)) });
  }

  private addCoordinate(axis: 0 | 1, value: number): void {
    if (this.coordinates[axis] !== undefined) throw unreadable(this.line);
    this.coordinates[axis] = value;
    const [x, y] = this.coordinates;
    if (x === undefined || y === undefined) return;
    this.coordinates = [];
    if (this.depth > 1) this.pointsOnLine = 0;
    this.addPoint([x, y], true);
  }

  private addPoint(at: Point, named: boolean): void {
    const { label, list, line } = this;
    const end = label ? endOf(label) : undefined;
    if (end) {
      list.add({ kind: end, at, named });
      // The rest of the label still names a figure, as in "Cost to (3, 2): 5".
      this.label = /from$|to$/.test(label) ? `${label} point` : '';
      if (
        this.pointsOnLine === 0 ||
        end === 'start' ||
        this.depth > 1 ||
        !/(>|→) ?\p{L}+\W{0,3}\d/u.test(line.text.slice(-LOOKAHEAD))
      )
        return;
    }
    if (label && !end) this.isListAside = isAside(label) && !PATH.test(label);
    this.endClause();
    if (this.isListAside) list.note(line);
    else if (!Number.isInteger(at[0]) || !Number.isInteger(at[1])) throw unreadable(line);
    else list.addPoint(at, named);
    this.pointsOnLine++;
  }

  private addFigure(value: number): number {
    const { list, line, first } = this;
    const end = first.at + first.text.length;
    const [lead, following] = [line.text.slice(Math.max(0, first.at - 3), first.at), this.after(end)];
    // A heading above a numbered list is not the label of its first number.
    const isListed =
      first.at <= 3 && !/\w/.test(lead) && (startsPath(following) || isCounter('', lead, following, false));
    if (isListed && this.depth === 0) this.label = '';
    const label = this.label.replace(/ (from|to) point/g, '');
    if (isCounter(label, lead, following, this.depth > 0)) {
      this.label = /(case|test|part|maze|map|level)$/.test(label) ? 'case' : PATH.test(label) ? label : '';
      if (label && !/[\w:]/.test(following)) list.note(line);
      return 0;
    }
    const unit = unitOf(label, following);
    const figure: Figure = { value, rounding: roundingOf(first.text) };
    const measures = (!/cost/.test(label) && measuresOf(unit)) || measuresOf(label);
    const verdict = verdictOf(label);
    if (verdict !== undefined) list.add({ kind: 'reachable', reachable: verdict });
    this.label = '';
    this.isListAside &&= this.depth > 1;

    if (isAside(label) || isAside(unit)) list.note(line);
    else if (measures?.[0] === 'cost' && this.pointsOnLine === 1 && list.hasPath) list.addCostOfLastPoint(figure);
    else if (measures) list.add({ kind: 'figure', measures, ...figure });
    else if (label && verdict === undefined) list.addUnlabelled(figure, line);
    else if (this.hasMoves || this.pointsOnLine > 0 || startsPath(following)) list.addBesidePath(figure, line);
    // Only a number before a list can be its count.
    else
      list.add({ kind: 'figure', measures: list.hasPath ? ['cost', 'steps'] : ['cost', 'steps', 'points'], ...figure });
    const unitEnd = unit ? end + following.toLowerCase().indexOf(unit) + unit.length : 0;
    TOKEN.lastIndex = Math.max(TOKEN.lastIndex, unitEnd);
    return unitEnd;
  }
}
