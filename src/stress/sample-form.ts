import { MeiroError } from '../base/error.ts';
import type { Source } from '../formats/read.ts';
import { CHARACTERS, type TextLayout } from '../formats/symbols.ts';
import { locator } from '../formats/text/locate.ts';
import { type Span, textOf } from '../formats/text/spans.ts';
import { cellAt, type GridMap, type Point, pointOf, WALL } from '../grid/map.ts';
import { symbolOf, tilesByCell } from '../grid/tiles.ts';
import type { Placement, Traits } from './family.ts';
import { stressMessage } from './messages.ts';
import { surroundOf } from './surround.ts';

/** The way a sample is written. */
export interface SampleForm {
  readonly traits: Traits;
  /** Whether the header gives both sides but, as they are equal, not their order. Rows are then put first. */
  readonly orderIsGuessed: boolean;
  /** Takes any map of the samples' family. */
  write(map: GridMap, swapsSides?: boolean): string;
}

type Original = NonNullable<Source['original']>;
type Marked = Readonly<Record<'start' | 'goal', boolean>>;

/** A row that lost its trailing floor has no text for its last cells. */
function spanWithin(layout: TextLayout, span: Span, y: number): Span {
  return { from: Math.min(span.from, layout.rows[y].to), to: Math.min(span.to, layout.rows[y].to) };
}

function isMarked({ map, original, symbols }: Source, role: 'start' | 'goal'): boolean {
  const { layout } = original as Original;
  const symbol = textOf(layout.text, locator(layout)(...(role === 'start' ? (map.start as Point) : map.goals[0])));
  return symbols.some((use) => use.symbol === symbol && use.meanings.includes(role));
}

/** What each cell's symbol has to say: a bare weight, or text that adds its tile and marker. */
function meaningsOf(map: GridMap, marked: Marked): (cell: number) => number | string {
  const extras = new Map<number, string>();
  const add = (cell: number, extra: string): unknown => extras.set(cell, `${extras.get(cell) ?? ''} ${extra}`);
  for (const [cell, tile] of tilesByCell(map)) add(cell, tile.kind + symbolOf(tile));
  if (marked.start) add(cellAt(map, map.start as Point), 'start');
  if (marked.goal) for (const goal of map.goals) add(cellAt(map, goal), 'goal');
  return (cell) => (extras.has(cell) ? `${map.cells[cell]}${extras.get(cell)}` : map.cells[cell]);
}

/** The commonest symbol for each meaning. */
function symbolsOf(sources: readonly Source[], marked: Marked): Map<number | string, string> {
  const counts = new Map<number | string, Map<string, number>>();
  for (const { map, original } of sources) {
    const { text, layout } = original as Original;
    const [locate, meaningOf] = [locator(layout), meaningsOf(map, marked)];
    for (let cell = 0; cell < map.cells.length; cell++) {
      const [x, y] = pointOf(map, cell);
      const symbol = textOf(text, spanWithin(layout, locate(x, y), y)) || (layout.separator === CHARACTERS ? ' ' : '');
      const seen = counts.get(meaningOf(cell)) ?? new Map<string, number>();
      counts.set(meaningOf(cell), seen.set(symbol, (seen.get(symbol) ?? 0) + 1));
    }
  }
  return new Map([...counts].map(([meaning, seen]) => [meaning, [...seen].sort((a, b) => b[1] - a[1])[0][0]]));
}

/** The text before the first cell, between cells, between rows and after the last cell. */
function glueOf({ map, original }: Source): Record<'head' | 'gap' | 'rowGap' | 'tail', string> {
  const { text, layout } = original as Original;
  const locate = locator(layout);
  const span = (x: number, y: number): Span => spanWithin(layout, locate(x, y), y);
  const last = map.width - 1;
  // Columns may be padded to line up, which other maps need not be.
  const gap = last > 0 ? text.slice(span(0, 0).to, span(1, 0).from).replace(/ +/g, ' ') : layout.separator;
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? '\n';
  return {
    head: text.slice(0, span(0, 0).from),
    gap,
    rowGap: map.height > 1 ? text.slice(span(last, 0).to, span(0, 1).from) : lineEnd,
    tail: text.slice(span(last, map.height - 1).to),
  };
}

/** Takes each case of a sample, with its start and goals. Throws a `MeiroError` if other maps cannot be written so. */
export function formOf(sources: readonly Source[]): SampleForm {
  const [first] = sources;
  const columns = first.original?.layout.columns;
  const { head, gap, rowGap } = first.original ? glueOf(first) : { head: '', gap: '', rowGap: '' };
  const isLabelled = first.lines.some(({ role }) => role === 'heading') || /\w/.test(rowGap);
  if (!first.original || first.form === 'drawing' || isLabelled || (columns && gap !== ' ')) {
    throw new MeiroError(stressMessage('unwritableForm'));
  }
  const marked = { start: isMarked(first, 'start'), goal: isMarked(first, 'goal') };
  const symbols = symbolsOf(sources, marked);
  if (![...symbols.keys()].some((meaning) => typeof meaning === 'number' && meaning !== WALL)) {
    throw new MeiroError(stressMessage('noGround'));
  }
  const { tail } = glueOf(sources[sources.length - 1]);
  const surround = surroundOf({ head, tail }, first, !marked.start && !marked.goal);
  const placement = (isSymbol: boolean): Placement => (isSymbol ? 'marked' : surround.givesEnds ? 'given' : 'fixed');
  return {
    traits: { start: placement(marked.start), goal: placement(marked.goal), square: surround.square },
    orderIsGuessed: surround.orderIsGuessed,
    write(map, swapsSides = false): string {
      const meaningOf = meaningsOf(map, marked);
      let rows = '';
      for (let cell = 0; cell < map.cells.length; cell++) {
        rows += (cell === 0 ? '' : cell % map.width === 0 ? rowGap : gap) + symbols.get(meaningOf(cell));
      }
      return surround.wrap(rows, map, swapsSides);
    },
  };
}
