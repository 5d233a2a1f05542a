import { badArgument } from '../base/arguments.ts';
import { cellAt, contains, type GridMap, type Point, type Tile } from '../grid/map.ts';
import { assertWritable } from './assert-map.ts';
import { isFullWidth } from './decode.ts';
import type { SymbolUse } from './findings.ts';
import type { Source } from './read.ts';
import { heaviestOf, listRows } from './rows.ts';
import { CHARACTERS } from './symbols.ts';
import { locator } from './text/locate.ts';
import { type Span, textOf } from './text/spans.ts';
import { markerLetters } from './write.ts';

const ARROW_SIGNS = { R: '>', D: 'v', L: '<', U: '^' };
/** A cell's text that usually stands for a start or goal. */
export const MARKER = /^[SGEABP]$/i;

/** 1 for each cell of the path that takes a mark. Keys, doors and portals stay in sight, as they explain the route. */
function cellsOn(map: GridMap, path: Iterable<Point>): Uint8Array {
  if (typeof path !== 'object' || !path?.[Symbol.iterator]) throw badArgument('the path', 'an array of points', path);
  const onPath = new Uint8Array(map.cells.length);
  for (const point of path) {
    if (!Array.isArray(point) || !contains(map, point as Point))
      throw badArgument('each point of the path', '[x, y] on the map', point);
    onPath[cellAt(map, point)] = 1;
  }
  for (const { at, kind } of map.tiles ?? []) if (kind !== 'arrow') onPath[cellAt(map, at)] = 0;
  return onPath;
}

/** As mazes usually show tiles: a door is its key's label in capitals. A label that would read as ground shows as `?`. */
function signOf(tile: Tile): string {
  if (tile.kind === 'arrow') return ARROW_SIGNS[tile.to];
  const sign = tile.kind === 'door' ? tile.label.toUpperCase() : tile.label;
  return /^[!-~]$/.test(sign) && !/[#$.,\dSG]/.test(sign) ? sign : '?';
}

/** For sources with no text of their own to draw on. */
function drawAfresh(map: GridMap, onPath: Uint8Array): string {
  const letters = new Map([
    ...(map.tiles ?? []).map((tile) => [cellAt(map, tile.at), signOf(tile)] as const),
    ...markerLetters(map),
  ]);
  const separator = heaviestOf(map.cells) > 9 ? ',' : '';
  const rows = listRows(map, { separator, wall: '#', floor: '.', marks: letters }).map((row, y) => {
    if (!onPath.subarray(y * map.width, (y + 1) * map.width).includes(1)) return row;
    const cells = row.split(separator);
    return cells.map((cell, x) => (onPath[y * map.width + x] && !MARKER.test(cell) ? '$' : cell)).join(separator);
  });
  return `${rows.join('\n')}\n`;
}

/** The text without the marks of an earlier path. It is copied only if it has any. */
function withoutMarks(text: string, rows: Span, floor: '.' | ' '): string {
  const block = textOf(text, rows);
  if (!block.includes('$') && !block.includes('＄')) return text;
  const cleared = block.replaceAll('$', floor).replaceAll('＄', floor === '.' ? '．' : '　');
  return text.slice(0, rows.from) + cleared + text.slice(rows.to);
}

/** The source's own text, changed only by a `$` on each cell of the path that has no marker, key, door or portal. The marks of an earlier path are cleared. */
export function drawPath(source: Source, path: Iterable<Point>): string {
  assertWritable(source?.map);
  const { map, original, notes } = source;
  const onPath = cellsOn(map, path);
  if (!original) return drawAfresh(map, onPath);
  const { layout } = original;
  const { separator, columns, rows } = layout;
  // The most compact box drawings have no character for a room.
  if (columns?.[1] === 0 || rows.some((row, y) => row.from === rows[y + 1]?.from)) return drawAfresh(map, onPath);
  const isWide = separator === CHARACTERS && isFullWidth(textOf(original.text, rows[0]).trim().charCodeAt(0));
  const isPacman = notes.some(({ code }) => code === 'formats.usedPacman');
  const block = { from: rows[0].from, to: rows[map.height - 1].to };
  const text = withoutMarks(original.text, block, !isPacman && textOf(layout.text, block).includes('.') ? '.' : ' ');
  const isMarker = ({ meanings }: SymbolUse): boolean => meanings.includes('start') || meanings.includes('goal');
  const markers = new Set(source.symbols?.filter(isMarker).map(({ symbol }) => symbol));

  const markFor = (own: string): string | null =>
    markers.has(own) || (!isPacman && MARKER.test(own)) ? null : isWide ? '＄' : '$'.padStart(own.length);
  // Most cells of a path are written alike.
  let [latest, mark] = ['', markFor('')];

  const locate = locator(layout);
  const pieces: string[] = [];
  let copied = 0;
  for (let cell = onPath.indexOf(1); cell >= 0; ) {
    const y = Math.floor(cell / map.width);
    const rowEnd = rows[y].to;
    const row: string[] = [];
    for (let padded = 0; cell >= 0 && cell < (y + 1) * map.width; cell = onPath.indexOf(1, cell + 1)) {
      const span = locate(cell - y * map.width, y);
      const own = span.from < rowEnd ? textOf(layout.text, span) : '';
      if (own !== latest) mark = markFor(own);
      latest = own;
      if (mark === null) continue;
      row.push(text.slice(copied, Math.min(span.from, rowEnd)));
      if (span.from >= rowEnd) {
        // A row that lost its trailing floor gets back as much of it as the path needs.
        row.push((separator || (isWide ? '　' : ' ')).repeat(span.from - rowEnd - padded));
        padded = span.to - rowEnd;
      }
      row.push(mark);
      copied = Math.min(span.to, rowEnd);
    }
    pieces.push(row.join(''));
  }
  pieces.push(text.slice(copied));
  return pieces.join('');
}
