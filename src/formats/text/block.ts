import { MeiroError } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { formatsMessage } from '../messages.ts';
import { anyOf, FLOORS, GOALS, proseTest, STARTS, WALLS } from './alphabet.ts';
import { BLANK, Cutter, SYMBOL, WORD } from './cells.ts';
import { separatorOf } from './separator.ts';
import { errorAt, linesOf, type Span, textOf } from './spans.ts';

type Kind = 'row' | 'blank' | 'rule' | 'prose';

interface Line extends Span {
  readonly number: number;
  readonly kind: Kind;
}

/** A line of nothing but separators, such as a spreadsheet's empty row. */
export function isBlankLine(line: string): boolean {
  return !/[^\s,;"]/.test(line);
}

function classify(text: string, namedWalls: string): Line[] {
  const isProse = proseTest(namedWalls);
  // Code fences, underlines and the rules of a text table. A drawing's posts make its lines rows instead.
  const rule = /^\s*(?:```|~~~|'''|"""|[-=]{3}[-=\s]*$|\|[\s:|]*-[-\s:|]*$|[`'"\])};]+\s*$)/;
  const namesRule = /[-=~]/.test(namedWalls.replace(/-\d/g, ''));
  return linesOf(text).map((span, index) => {
    const line = textOf(text, span);
    const isRule = !namesRule && rule.test(line);
    const kind = isRule ? 'rule' : isBlankLine(line) ? 'blank' : isProse(line) ? 'prose' : 'row';
    return { ...span, number: index + 1, kind };
  });
}

/** Numbers below a maze's closed bottom wall, such as the expected output or an end mark, are not a row of it. */
function withFooter(text: string, lines: Line[]): Line[] {
  const isNumbers = (line: Line): boolean => !/[^\d\s]/.test(textOf(text, line));
  const last = lines.findLastIndex((line) => line.kind === 'row' && !isNumbers(line));
  const bottom = last < 0 ? '' : textOf(text, lines[last]).trim();
  if (bottom.length < 3 || bottom.replace(anyOf(WALLS, 'g'), '') !== '') return lines;
  const isFooter = (line: Line): boolean =>
    line.number > last + 1 && line.kind === 'row' && textOf(text, line).trim().length < bottom.length;
  return lines.map((line) => (isFooter(line) ? { ...line, kind: 'prose' } : line));
}

/** Returns a test for a line that holds a word but has the shape of these rows: a row with a mistake in it. */
function spoiledRowTest(text: string, rows: readonly Line[], namedWalls: string): (line: Line) => boolean {
  const cutter = new Cutter(text, separatorOf(text, rows, namedWalls));
  const known = anyOf([WALLS, FLOORS, ...STARTS, ...GOALS].join(''));
  const filled = (line: Span): number[] => [...cutter.cut(line)].filter((code) => code !== BLANK);
  const extent = (line: Span): number => cutter.cut(line).findLastIndex((code) => code !== BLANK);
  const isKnown = (code: number): boolean =>
    code < SYMBOL || (code < WORD && known.test(String.fromCharCode(code - SYMBOL)));
  const width = extent(rows[rows.length >> 1]);
  const isTable = filled(rows[0]).every((code) => code < SYMBOL);
  return (line) => {
    const beginsAsRow =
      width > 2 &&
      extent(line) > width &&
      cutter
        .cut(line)
        .subarray(0, width + 1)
        .every(isKnown);
    if (beginsAsRow) return true;
    if (Math.abs(extent(line) - width) > width / 8) return false;
    const cells = filled(line);
    if (!/\p{L}/u.test(textOf(text, line)) || (isTable && !cells.some((code) => code < SYMBOL))) return false;
    const knownCells = cells.filter(isKnown).length;
    const isWord = (code: number): boolean => code >= WORD;
    return cells.some(isWord) ? isKnown(cells[0]) || knownCells * 2 > cells.length : knownCells * 3 >= cells.length * 2;
  };
}

/** The lines of the map, blank ones included, without the titles, fences and footers around them. */
export function findBlock(text: string, namedWalls: string, notes: Message[]): Span[] {
  const lines = withFooter(text, classify(text, namedWalls));
  const groups: Line[][] = [[]];
  for (const line of lines) {
    if (line.kind === 'prose') groups.push([]);
    else if (line.kind === 'row') groups[groups.length - 1].push(line);
  }
  const bulk = (group: Line[]): number => group.reduce((sum, { from, to }) => sum + to - from, 0);
  const rows = groups.reduce((best, group) => (bulk(group) > bulk(best) ? group : best));
  if (rows.length === 0) {
    throw new MeiroError(formatsMessage(lines.some(({ kind }) => kind === 'prose') ? 'noMap' : 'empty'));
  }

  let first = rows[0].number - 1;
  let last = rows[rows.length - 1].number - 1;
  if (groups.length > 1) {
    const isSpoiledRow = spoiledRowTest(text, rows, namedWalls);
    const belongs = (line?: Line): boolean => line !== undefined && (line.kind !== 'prose' || isSpoiledRow(line));
    while (belongs(lines[first - 1])) first--;
    while (belongs(lines[last + 1])) last++;
  } else [first, last] = [0, lines.length - 1];

  const outside = [...lines.slice(0, first), ...lines.slice(last + 1)];
  const isFewNumbers = (line: Line): boolean => /^\s*\d+([ x×]+\d+)?[\s,;]*$/.test(textOf(text, line));
  const strayRow = outside.find((line) => line.kind === 'row' && !isFewNumbers(line));
  if (strayRow) {
    throw errorAt(text, (strayRow.number <= first ? rows[0] : strayRow).from, formatsMessage('secondMap'));
  }
  const ignored = outside.filter(({ kind }) => kind === 'prose' || kind === 'row');
  if (ignored.length > 0) notes.push(formatsMessage('ignoredLines', ignored.length, ignored[0].number));
  return lines.slice(first, last + 1).filter(({ kind }) => kind !== 'rule');
}
