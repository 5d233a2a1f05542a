import { MeiroError, orRefusal } from '../../base/error.ts';
import { decodeText, fold } from '../../formats/decode.ts';
import type { GridMap } from '../../grid/map.ts';
import { assertAnswerSize } from '../limit.ts';
import { checkMessage } from '../messages.ts';
import { findGrids, type GridLines, linesOf } from './blocks.ts';
import { type Answer, ClaimList, type Line, unreadable } from './claim-list.ts';
import { readGrid } from './grid.ts';
import { withPlainRows } from './rows.ts';
import { StatementReader } from './statements.ts';

const COLOUR_CODES = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]{0,40}m`, 'g');
const NUMPY_SCALAR = /np\.(?:int|float)\d\d\(([^()]{1,30})\)/g;
/** A figure on the same line as a grid, as in JSON. */
const FIGURE_IN_GRID = /\b(?:cost|total|steps|length)["']? ?[:=] ?-?[\d.]{1,40}/gi;
const MOST_GRIDS = 8;

function textOf(input: string | Uint8Array, map: GridMap): string {
  assertAnswerSize(input.length, map);
  const text = orRefusal(() => decodeText(input));
  if (text instanceof MeiroError) throw new MeiroError(checkMessage('unreadable'));
  return withPlainRows(fold(text).replace(COLOUR_CODES, '').replace(NUMPY_SCALAR, '$1'), map);
}

/** Every line goes to a grid or to the reader of statements. */
function readWith(blocks: readonly GridLines[], text: string, map: GridMap): Answer {
  if (blocks.length > MOST_GRIDS) throw new MeiroError(checkMessage('tooManyClaims', MOST_GRIDS));
  const list = new ClaimList(map);
  const reader = new StatementReader(list);
  let hasBareMap = false;
  for (const line of linesOf(text)) {
    const end = line.from + line.text.length;
    const block = blocks.find(({ from, to }) => from <= line.from && line.from < to);
    if (block?.from === line.from) {
      const rows = text.slice(block.from, block.to);
      const claim = readGrid(rows, line.number, map, block.isCertain);
      if (claim) list.add(claim);
      else hasBareMap = true;
      for (const [figure] of rows.matchAll(FIGURE_IN_GRID)) reader.read({ number: line.number, text: figure }, '');
    } else if (!block) {
      assertNoStrayRow(line);
      reader.read(line, text.slice(end, end + 40).trimStart());
    }
  }
  reader.finish();
  const answer = list.finish();
  if (answer.claims.some(({ kind }) => kind !== 'start' && kind !== 'goal')) return answer;
  if (!hasBareMap) throw new MeiroError(checkMessage('unreadable'));
  return { ...answer, claims: [...answer.claims, { kind: 'marks', marked: new Uint8Array(map.cells.length) }] };
}

/** Marks outside any grid are part of a path that would otherwise go unjudged. */
function assertNoStrayRow(line: Line): void {
  if (line.text.includes('$') && !/[a-z]{2}/i.test(line.text)) throw unreadable(line);
}

/** What a program's output claims. Lines as wide as the map may be a grid or a list, which gives two readings. */
export function readAnswer(input: string | Uint8Array, map: GridMap): Answer[] {
  const text = textOf(input, map);
  const blocks = findGrids(text, map);
  const certain = blocks.filter(({ isCertain }) => isCertain);
  const choices = certain.length < blocks.length ? [blocks, certain] : [blocks];
  const outcomes = choices.map((choice) => orRefusal(() => readWith(choice, text, map)));
  const readings = outcomes.filter((outcome): outcome is Answer => !(outcome instanceof MeiroError));
  if (readings.length === 0) throw outcomes.at(-1);
  return readings;
}
