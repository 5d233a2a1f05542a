import { cellAt, type GridMap, type Point, samePoint } from '../grid/map.ts';
import { isFullWidth } from './decode.ts';
import type { Source } from './read.ts';
import { heaviestOf, writeRows } from './rows.ts';
import { CHARACTERS } from './text/cells.ts';
import { locator } from './text/sheet.ts';
import { textOf } from './text/spans.ts';
import { markerLetters } from './write.ts';

const MARKER = /[SGEABP]/i;

/** For sources with no text of their own to draw on. */
function drawAfresh(map: GridMap, path: readonly Point[]): string {
  const letters = markerLetters(map);
  const separator = heaviestOf(map.cells) > 9 ? ',' : '';
  const onPath = new Uint8Array(map.cells.length);
  for (const point of path) onPath[cellAt(map, point)] = 1;
  const rows = writeRows(map, { separator, wall: '#', floor: '.', marks: letters }).map((row, y) => {
    if (!onPath.subarray(y * map.width, (y + 1) * map.width).includes(1)) return row;
    const cells = row.split(separator);
    return cells.map((cell, x) => (onPath[y * map.width + x] && !MARKER.test(cell) ? '$' : cell)).join(separator);
  });
  return `${rows.join('\n')}\n`;
}

/** The source's own text, changed only by a `$` on each cell of the path. The marks of an earlier path are cleared. */
export function drawPath({ map, original }: Source, path: readonly Point[]): string {
  const { columns, rows } = original?.layout ?? {};
  const sharesCharacters = columns?.[1] === 0 || (rows?.length && rows[1]?.from === rows[0].from);
  if (!original || sharesCharacters) return drawAfresh(map, path);
  const { layout } = original;
  const { separator } = layout;
  const isWide =
    separator === CHARACTERS &&
    isFullWidth(original.text.slice(layout.rows[0].from, layout.rows[0].to).trim().charCodeAt(0));
  const [first, last] = [layout.rows[0].from, layout.rows[map.height - 1].to];
  const floor = layout.text.slice(first, last).includes('.') ? '.' : ' ';
  const cleared = original.text
    .slice(first, last)
    .replaceAll('$', floor)
    .replaceAll('＄', floor === '.' ? '．' : '　');
  const text = original.text.slice(0, first) + cleared + original.text.slice(last);

  const locate = locator(layout);
  const ends = [path[0], path[path.length - 1]];
  const pieces: string[] = [];
  let rowPieces: string[] = [];
  let [copied, lastRow, padded] = [0, 0, 0];
  for (const cell of Uint32Array.from(path, (point) => cellAt(map, point)).sort()) {
    const [x, y] = [cell % map.width, Math.floor(cell / map.width)];
    if (y !== lastRow) {
      pieces.push(rowPieces.join(''));
      [rowPieces, lastRow, padded] = [[], y, 0];
    }
    const span = locate(x, y);
    const rowEnd = layout.rows[y].to;
    const own = span.from < rowEnd ? textOf(layout.text, span) : '';
    const isGoalDot = own === '.' && layout.text[first] === '%' && ends.some((end) => samePoint(end, [x, y]));
    if (MARKER.test(own) && own.length === 1) continue;
    if (isGoalDot) continue;
    // A row that lost its trailing floor gets back as much of it as the path needs.
    const missing = Math.max(0, span.from - rowEnd - padded);
    const filler = (separator || (isWide ? '　' : ' ')).repeat(missing);
    padded += span.from >= rowEnd ? missing + 1 - separator.length : 0;
    rowPieces.push(text.slice(copied, Math.min(span.from, rowEnd)), filler, isWide ? '＄' : '$'.padStart(own.length));
    copied = Math.min(span.to, rowEnd);
  }
  return pieces.join('') + rowPieces.join('') + text.slice(copied);
}
