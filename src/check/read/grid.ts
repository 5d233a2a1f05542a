import { MeiroError, orRefusal } from '../../base/error.ts';
import { MARKER } from '../../formats/draw-path.ts';
import { type AnswerGrid, cutAnswerGrid } from '../../formats/text/answer-grid.ts';
import { cellAt, type GridMap, pointOf, WALL } from '../../grid/map.ts';
import { tilesByCell } from '../../grid/tiles.ts';
import { type Claim, INFINITE_FROM, roundingOf } from '../claims.ts';
import { checkMessage } from '../messages.ts';

/** Other characters that programs draw paths with. They count only in a maze that has no `$`. */
const OTHER_MARKS = [...'*+xX@^v<>↑↓←→•·oO'];

/**
 * The symbols that draw the path, with their cells: those that stand mostly on open cells, but not the one that stands
 * for floor.
 */
function marksIn(grid: AnswerGrid, text: string, map: GridMap): (readonly [symbol: string, cells: number[]])[] {
  const { cells } = map;
  const dollars = text.includes('$') ? grid.cellsOf('$') : [];
  if (dollars.length > 0) return [['$', dollars]];
  const tiles = tilesByCell(map);
  const marks = OTHER_MARKS.filter((symbol) => text.includes(symbol))
    .map((symbol) => [symbol, grid.cellsOf(symbol)] as const)
    .filter(([, all]) => {
      const bare = all.filter((cell) => !tiles.has(cell));
      return bare.length > 0 && bare.filter((cell) => cells[cell] !== WALL).length * 2 >= bare.length;
    });
  const isPlain = (value: number, cell: number): boolean => {
    const symbol = grid.textAt(...pointOf(map, cell));
    return value !== WALL && !tiles.has(cell) && !OTHER_MARKS.includes(symbol) && !/^[A-Z]$/i.test(symbol);
  };
  return marks.length > 1 && !cells.some(isPlain) ? marks.filter(([symbol]) => !/o/i.test(symbol)) : marks;
}

/** Whether a letter stands on open ground, where the map itself would show none. */
function hasStrayLetter(map: GridMap, textAt: (cell: number) => string): boolean {
  const markers = new Set([map.start, ...map.goals].map((point) => point && cellAt(map, point)));
  const isStray = (cell: number): boolean => !(markers.has(cell) && MARKER.test(textAt(cell)));
  return map.cells.some((value, cell) => value !== WALL && /^[a-z]$/i.test(textAt(cell)) && isStray(cell));
}

/**
 * Reads a marked map or a table of distances. Null for the map itself, printed back with nothing on it. Lines that are
 * not `isCertain` may have the map's shape by chance.
 */
export function readGrid(text: string, line: number, map: GridMap, isCertain: boolean): Claim | null {
  const { width, height, cells } = map;
  // Words for "never reached" would make a row look like a title.
  const grid = orRefusal(() =>
    cutAnswerGrid(text.replace(/\b(?:None|null|NaN)\b/gi, (word) => '-1'.padEnd(word.length))),
  );
  if (grid instanceof MeiroError) throw new MeiroError(checkMessage('badGrid'), { line });
  const fits = grid.width === width && grid.height === height;
  const swapped = !fits && grid.width === height && grid.height === width && !text.includes('$');
  if (!fits && !swapped) throw new MeiroError(checkMessage('otherSize', grid.width, grid.height, width, height));
  const textAt = (cell: number): string => {
    const [x, y] = pointOf(map, cell);
    return swapped ? grid.textAt(y, x) : grid.textAt(x, y);
  };
  const marks = fits ? marksIn(grid, text, map) : [];
  const symbols = marks.map(([symbol]) => symbol).join('');
  if (symbols && !(/^x$/i.test(symbols) && /\d[\s,]+\d/.test(text) && !/[SG]/.test(text))) {
    const marked = new Uint8Array(cells.length);
    for (const [, all] of marks) for (const cell of all) marked[cell] = 1;
    return { kind: 'marks', marked };
  }
  const table = new Float64Array(cells.length).fill(Infinity);
  const letters = new Set<string>();
  let [rounding, isMap] = [Infinity, true];
  for (let cell = 0; cell < cells.length; cell++) {
    const written = textAt(cell);
    const distance = Number.parseFloat(written);
    if (written === 'S' || written === 'G') letters.add(written);
    if (!(distance >= 0 && distance < INFINITE_FROM)) continue;
    table[cell] = distance;
    isMap &&= distance === cells[cell] || cells[cell] === WALL;
    if (written.includes('.')) rounding = Math.min(rounding, roundingOf(written) || Infinity);
  }
  if (letters.size === 2) return null;
  if (isMap && (cells.length > 2 || !table.some(Number.isFinite))) {
    if (!isCertain && hasStrayLetter(map, textAt)) throw new MeiroError(checkMessage('badGrid'), { line });
    return null;
  }
  return { kind: 'distances', table, swapped, rounding: rounding === Infinity ? 0 : rounding };
}
