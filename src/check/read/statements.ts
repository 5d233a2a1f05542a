import { NO_PATH } from '../claims.ts';
import { BARE_POINT } from './blocks.ts';
import { type ClaimList, type Line, unreadable } from './claim-list.ts';
import { Clause } from './clause.ts';
import { isFiller, startsProse } from './context.ts';
import { axisOf, headingOf, isAside, PATH } from './labels.ts';
import { ARROW_MOVES, isArrows, isMistypedMoves, movesOf } from './moves.ts';
import { NumberReader } from './numbers.ts';

// Every repeat is bounded, so that no line takes more than linear time.
const SIZE_TIME_OR_DATE = /(?<![\p{L}\d])\d{1,4}(?: ?[x×] ?\d{1,4}|([:./-])\d\d?\1\d{1,4}(?:\.\d{1,9})?)(?!\d)/u;
const SUBSCRIPT = /(?<=\p{L})(?:\[\d{1,9}\]){2}/u;
const NUMBER = /(?:(?<![\d)\]])-)?\d{1,40}(?:\.\d{1,40})?(?:e[+-]?\d{1,3})?/u;
const WORD = /(?:up|down|north|south)-(?:left|right|east|west)|\p{L}{1,999}|∞/u;
const TOKEN = new RegExp(
  `${SIZE_TIME_OR_DATE.source}|${SUBSCRIPT.source}|(${NUMBER.source})|(${WORD.source})|([()[\\]{},;:=>→])`,
  'giu',
);
const BARE_MOVE = /^[UDLR]$/;
const LONGEST_LABEL = 80;

/** Reads the lines of an answer that are not a grid: verdicts, figures, points and moves, in prose or in JSON. */
export class StatementReader {
  private isProse = false;
  private readonly clause: Clause;
  private readonly numbers: NumberReader;

  constructor(list: ClaimList) {
    this.clause = new Clause(list);
    this.numbers = new NumberReader(this.clause);
  }

  /** `next` is the start of the following line. */
  read(line: Line, next: string): void {
    const { clause } = this;
    const { text } = line;
    [clause.line, clause.isUsed, clause.hasMoves, this.isProse] = [line, false, false, false];
    if (clause.depth === 0) clause.pointsOnLine = 0;
    if (this.readBareStep(text)) return;
    const heading = headingOf(text);
    const afterLabel = text.slice(text.lastIndexOf(':') + 1);
    if (heading) {
      [this.numbers.columns, clause.isListAside] = [heading, isAside(heading.join(' '))];
    } else if (isArrows(afterLabel) && clause.depth === 0 && !next.startsWith('(')) {
      for (const arrow of afterLabel) this.addMoves(ARROW_MOVES[arrow]);
    } else {
      this.readTokens(next);
    }
  }

  /** Call it after the last line. */
  finish(): void {
    this.numbers.finish();
  }

  /** Takes a line that is one move or one point, outside any label or list, as most lines of a long answer are. */
  private readBareStep(text: string): boolean {
    const { clause, numbers } = this;
    if (clause.depth > 0 || clause.label || clause.isListAside || numbers.waiting > 0) return false;
    if (numbers.columns || numbers.axis !== undefined) return false;
    const point = BARE_POINT.exec(text);
    // Before any path, 1,234 may be a figure.
    if (point && (clause.list.hasPath || !text.includes(','))) {
      clause.list.addPoint([Number(point[1] ?? point[3]), Number(point[2] ?? point[4])], false);
    } else if (BARE_MOVE.test(text)) clause.list.addMoves(text);
    else return false;
    return true;
  }

  private readTokens(next: string): void {
    const { clause } = this;
    const { text } = clause.line;
    for (clause.readTo = 0; ; ) {
      TOKEN.lastIndex = clause.readTo;
      const token = TOKEN.exec(text);
      if (!token) break;
      clause.readTo = TOKEN.lastIndex;
      const [number, word, mark] = [token[2], token[3], token[4]];
      if (number) this.numbers.read(number, token.index, next);
      else if (word) this.readWord(word, clause.readTo);
      else if (mark) this.readMark(mark, token.index);
    }
    const last = text.trimEnd().at(-1) ?? '';
    if (clause.depth > 0 && last === ',' && this.numbers.waiting > 0) return;
    this.numbers.end();
    if (':=[{('.includes(last) && !text.includes('==')) return;
    clause.end();
    if (!clause.isUsed && /[\p{L}\d]/u.test(text) && !text.startsWith('```')) clause.list.note(clause.line);
  }

  private readWord(word: string, end: number): void {
    const { clause } = this;
    if (this.numbers.end() > end - word.length) return;
    const [name, following] = [word.toLowerCase(), clause.after(end)];
    const axis = axisOf(name);
    if (
      axis !== undefined &&
      /^["']? ?[:=]? ?"?-?\d/.test(following) &&
      !(name === 'r' && /^\d/.test(following) && (clause.hasMoves || /^\d+\W{0,2}[udl]\d/i.test(following))) &&
      (word !== 'R' || /^ ?[:=]|^\d+\W{0,2}C/.test(following))
    ) {
      this.numbers.axis = axis;
      return;
    }
    const isLabel = /^["')]? ?[:=]/.test(following) && !following.trimStart().startsWith('=>');
    const moves = isLabel ? undefined : movesOf(word);
    const isCapitals = word === moves && word.length > (startsProse(following) ? 4 : 2);
    if (moves && (isCapitals || !(this.isProse || startsProse(following)))) {
      const repeats = /^\d+/.exec(following)?.[0] ?? '';
      clause.readTo += repeats.length;
      this.addMoves(moves, repeats ? Number(repeats) : undefined);
      return;
    }
    if (!isLabel && !moves && isMistypedMoves(word)) throw unreadable(clause.line);
    this.isProse ||= !isFiller(name);
    clause.label = (clause.label ? `${clause.label} ${name}` : name).slice(-LONGEST_LABEL);
    if (isLabel && PATH.test(name)) {
      clause.list.endPath();
      clause.isListAside = false;
    } else if (isLabel && isAside(clause.label)) clause.isListAside = true;
    else if (isLabel && clause.depth === 0) clause.isListAside = false;
  }

  private readMark(mark: string, at: number): void {
    const { clause } = this;
    const isInPair = mark === ';' && this.numbers.waiting % 2 === 1 && (!clause.label || PATH.test(clause.label));
    if (isInPair || (mark === ',' && this.numbers.waiting > 0)) return;
    this.numbers.end();
    if ('([{'.includes(mark)) clause.depth++;
    else if (')]}'.includes(mark)) {
      const isEmptyList =
        clause.line.text.startsWith('[]', at - 1) &&
        (clause.label ? PATH.test(clause.label) : clause.line.text.trim() === '[]');
      if (isEmptyList) clause.list.add(NO_PATH);
      clause.depth = Math.max(0, clause.depth - 1);
      if (mark === '}' && clause.depth > 0) clause.pointsOnLine = 2;
      this.numbers.readPoints();
    } else if (mark === ',' || mark === ';') clause.end();
    else if (mark === ':' || mark === '=') this.isProse = false;
  }

  private addMoves(moves: string | undefined, repeats?: number): void {
    const { clause } = this;
    if (!moves) return;
    if (repeats === undefined) clause.list.addMoves(moves);
    else clause.list.addRepeatedMove(moves, repeats, clause.line);
    clause.hasMoves = clause.isUsed = true;
    clause.end();
  }
}
