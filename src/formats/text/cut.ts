import { MeiroError } from '../../base/error.ts';
import type { Findings } from '../findings.ts';
import { formatsMessage } from '../messages.ts';
import { CHARACTERS, SPACES } from '../symbols.ts';
import { findBlocks } from './blocks.ts';
import { account, type Cutting, rolesOf } from './cutting.ts';
import { cutDrawing } from './drawing.ts';
import { afterSize, numbersIn, WEIGHTS_TITLE } from './header.ts';
import { classifyLines } from './lines.ts';
import { assertWhole, findLiterals, type Literal } from './literal.ts';
import { rowsToGrid, type TextGrid } from './rows-to-grid.ts';
import { separatorOf } from './separator.ts';
import { errorAt, placeOf, type Span, textOf } from './spans.ts';

interface CutOptions extends Pick<Cutting, 'purpose' | 'names'> {
  readonly case?: number;
  /** It has been said that every number is a weight. */
  readonly hasWeights?: boolean;
}

export interface Cut {
  readonly grid: TextGrid;
  /** Where a header is, and its numbers after the size. */
  readonly header?: { readonly from: number; readonly rest: readonly number[] };
}

const NEARBY = 1000;

/** Picks one of the maps that a text holds. Of several in an answer, the others are a program's chatter. */
function choose<Item extends { readonly header?: readonly Span[]; readonly rows: readonly Span[] }>(
  items: readonly Item[],
  cutting: Cutting,
  options: CutOptions,
  findings: Findings,
): Item {
  const extents = items.map(({ header, rows }) => ({
    from: (header?.[0] ?? rows[0]).from,
    to: rows[rows.length - 1].to,
  }));
  const sizes = extents.map(({ from, to }) => to - from);
  const fallback =
    items.length === 1 ? 1 : cutting.purpose === 'answer' ? sizes.lastIndexOf(Math.max(...sizes)) + 1 : 0;
  const index = (options.case ?? fallback) - 1;
  account(cutting, index < 0 ? extents : extents.toSpliced(index, 1), 'otherCase');
  if (items.length > 1) {
    let [line, offset] = [1, 0];
    findings.cases = items.map(({ rows }) => {
      const filled = rows.filter(({ from, to }) => to > from);
      line += placeOf(cutting.text.slice(offset, filled[0].from), Infinity).line - 1;
      offset = filled[0].from;
      return { line, rows: filled.length };
    });
  }
  if (index < 0) throw new MeiroError(formatsMessage('severalMaps', items.length), { line: findings.cases[1].line });
  if (index >= items.length) throw new MeiroError(formatsMessage('noSuchCase', index + 1, items.length));
  return items[index];
}

function cutLiteral(cutting: Cutting, literal: Literal, findings: Findings): Cut {
  const { text, names } = cutting;
  const { rows, isQuoted } = literal;
  findings.form = 'literal';
  assertWhole(text, literal);
  const drawing = isQuoted && cutDrawing(cutting, rows);
  if (drawing) return { grid: drawing };
  const hasCommas = rows.some((row) => textOf(text, row).includes(','));
  const separator = isQuoted ? separatorOf(text, rows, names) : hasCommas ? ',' : SPACES;
  const options = { separator, isExact: true, hasTitle: false, hasTrailer: false, hasWeights: false };
  return { grid: rowsToGrid(cutting, rows, options) };
}

function cutLines(cutting: Cutting, options: CutOptions, findings: Findings): Cut {
  const { text, names, purpose } = cutting;
  const lines = classifyLines(cutting);
  const prose = lines.filter(({ kind }) => kind === 'text');
  const isWhole = purpose === 'fragment' && prose.length === 0 && lines.some(({ kind }) => kind === 'row');
  const blocks = isWhole ? [{ header: [], rows: lines, isSized: false }] : findBlocks(text, lines, names);
  if (blocks.length === 0) throw new MeiroError(formatsMessage(prose.length > 0 ? 'noMap' : 'empty'));
  const { header, rows, isSized } = choose(blocks, cutting, options, findings);
  account(cutting, header, 'header');
  const declaration = prose.slice(0, 1).filter((line) => options.hasWeights && WEIGHTS_TITLE.test(textOf(text, line)));
  account(cutting, declaration, 'header');

  const filled = rows.filter(({ kind }) => kind === 'row');
  const drawing = names.some((name) => /[|+]/.test(name)) ? null : cutDrawing(cutting, filled);
  const separator = drawing ? CHARACTERS : separatorOf(text, filled, names);
  findings.form = drawing ? 'drawing' : separator === CHARACTERS ? 'characters' : 'table';
  const hasTitle = prose.some(({ from }) => from < rows[0].from);
  const hasTrailer = prose.some(({ from }) => from > rows[0].from);
  const { hasWeights = false } = options;
  const grid = drawing ?? rowsToGrid(cutting, rows, { separator, isExact: isSized, hasTitle, hasTrailer, hasWeights });
  if (header.length === 0) return { grid };

  const rooms = { width: grid.width >> 1, height: grid.height >> 1 };
  const rest = afterSize(text, header, grid) ?? (drawing && afterSize(text, header, rooms) ? [] : undefined);
  const numbers = numbersIn(text, header);
  const { line } = placeOf(text, header[0].from);
  // Above a table, a lone number is as likely a row that was cut short.
  if (!rest && separator === CHARACTERS && numbers.length === 1 && numbers[0] === (drawing ? rooms : grid).width) {
    cutting.notes.push(formatsMessage('usedWidthHeader', line, grid.height));
    return { grid };
  }
  // A header that gives another size means that rows were lost, or that the first row is short.
  if (!rest && purpose !== 'answer') {
    throw errorAt(text, header[0].from, formatsMessage('headerMismatch', numbers.join(' '), grid.height, grid.width));
  }
  cutting.notes.push(formatsMessage('usedSizeHeader', line));
  return { grid, header: { from: header[0].from, rest: rest ?? [] } };
}

/** Whether more than a literal's declaration stands round its rows. Comments have been blanked. */
function hasOtherWords({ text, parts }: Cutting): boolean {
  const rows = parts.filter(({ role }) => role === 'row');
  if (rows.length === 0) return false;
  const [top, bottom] = [rows[0].from, rows[rows.length - 1].to];
  return (
    /\p{L}.*[\r\n]\P{L}*\p{L}/u.test(text.slice(Math.max(0, top - NEARBY), top)) ||
    /[\r\n]\P{L}*\p{L}/u.test(text.slice(bottom, bottom + NEARBY))
  );
}

function noteLeftOut({ lines, notes }: Findings): void {
  const heading = lines.find(({ role }) => role === 'heading');
  if (heading) notes.push(formatsMessage('usedHeading', heading.first));
  const ignored = lines.filter(({ role }) => role === 'title' || role === 'trailer');
  const count = ignored.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  if (count > 0) notes.push(formatsMessage('ignoredLines', count, ignored[0].first));
}

/** Finds the form of a folded text and cuts a grid of symbols out of it. `findings` gets the role of every line. */
export function cutText(source: string, options: CutOptions, findings: Findings): Cut {
  const literals = findLiterals(source);
  const { purpose, names } = options;
  const cutting: Cutting = { text: literals?.text ?? source, purpose, names, notes: findings.notes, parts: [] };
  try {
    return literals
      ? cutLiteral(cutting, choose(literals.grids, cutting, options, findings), findings)
      : cutLines(cutting, options, findings);
  } finally {
    const hasRows = cutting.parts.length > 0;
    findings.lines = hasRows ? rolesOf({ ...cutting, text: source }) : [];
    // The brackets and declaration round a literal are part of its form, and no guess.
    if (!literals || hasOtherWords(cutting)) noteLeftOut(findings);
  }
}
