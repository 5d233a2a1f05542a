import type { Message } from '../../base/message.ts';
import type { GridMap, Point } from '../../grid/map.ts';
import { isOpen } from '../../grid/moves.ts';
import { fold } from '../decode.ts';
import { guessEndpoints, guessOtherEnd } from '../ends/guess.ts';
import type { Findings } from '../findings.ts';
import { symbolsIn } from '../legend/names.ts';
import { settle } from '../legend/settle.ts';
import { toMap } from '../legend/to-map.ts';
import { formatsMessage } from '../messages.ts';
import type { ReadOptions } from '../read-options.ts';
import type { TextLayout } from '../symbols.ts';
import { type Cut, cutText } from './cut.ts';
import { WEIGHTS_TITLE } from './header.ts';
import { withoutLabels } from './labels.ts';
import { errorAt, placeOf } from './spans.ts';

const NAMED_END =
  /\b(?:start|goal|end|source|target|entrance|entry|exit)\w{0,12}["']?[ \t]{0,9}[:= ][ \t]{0,9}[[({]?\s{0,40}["'\w]{0,9}[:= ]{0,3}\d+\s{0,9}[, ]\s{0,40}["'\w]{0,9}[:= ]{0,3}\d/i;
const FOUR_NUMBERS = /^(?![\s0]*$)(?:\s+\d+){4}/;
const SEARCHED_LENGTH = 100_000;

/** Takes the start and goal from the four numbers after a header's size, each as a row and a column. */
function useHeaderPoints(map: GridMap, text: string, { from, rest }: Required<Cut>['header']): Message {
  const pointsFrom = (first: number): Point[] => [0, 2].map((at) => [rest[at + 1] - first, rest[at] - first]);
  const fits = (first: number): boolean => pointsFrom(first).every((point) => isOpen(map, point));
  const base = rest.includes(0) || (!fits(1) && fits(0)) ? 0 : 1;
  const [start, goal] = pointsFrom(base);
  if (!fits(base)) throw errorAt(text, from, formatsMessage('headerPoints', base));
  map.start = start;
  map.goals = [goal];
  return formatsMessage('usedHeaderPoints', start, goal, base);
}

/** Where the text around the rows gives a start or goal as numbers, whose order and base it does not say; or -1. */
function namedEndsAt({ text, rows }: TextLayout, isAlone: boolean): number {
  const [top, bottom] = [rows[0].from, rows[rows.length - 1].to];
  const above = text.slice(0, Math.min(top, SEARCHED_LENGTH)).search(NAMED_END);
  const after = text.slice(bottom, bottom + SEARCHED_LENGTH);
  const below = isAlone && FOUR_NUMBERS.test(after) ? after.search(/\d/) : after.search(NAMED_END);
  return above >= 0 || below < 0 ? above : bottom + below;
}

function findEnds(map: GridMap, { grid: { layout }, header }: Cut, { cases }: Findings): Message[] {
  if (map.start || map.goals.length > 0) return guessOtherEnd(map);
  if (header?.rest.length === 4) return [useHeaderPoints(map, layout.text, header)];
  const named = namedEndsAt(layout, cases.length === 0);
  return named < 0 ? guessEndpoints(map) : [formatsMessage('namesEnds', placeOf(layout.text, named).line)];
}

/** Reads rows of characters, a table, a literal or a drawing: cuts a grid of symbols, then applies the legend. */
export function readText(
  original: string,
  options: ReadOptions,
  findings: Findings,
): { map: GridMap; layout: TextLayout } {
  const { walls, legend = {} } = options;
  const text = withoutLabels(fold(original), findings.notes);
  const names = [...Object.keys(legend), ...(walls === undefined || walls === 'none' ? [] : [walls])].map(fold);
  names.push(...names.flatMap(symbolsIn));
  const hasWeights = WEIGHTS_TITLE.exec(text.slice(0, 100))?.index === 0;
  const cut = cutText(
    text,
    { purpose: 'map', names, case: options.case, hasWeights: hasWeights || walls === 'none' },
    findings,
  );
  const map = toMap(cut.grid, settle(cut.grid, { walls, legend, hasWeights }, findings), findings.notes);
  findings.notes.push(...findEnds(map, cut, findings));
  return { map, layout: cut.grid.layout };
}
