import { MeiroError, orRefusal } from '../../base/error.ts';
import { type AnswerGrid, cutAnswerGrid } from '../../formats/text/answer-grid.ts';
import { type GridMap, pointOf, WALL } from '../../grid/map.ts';
import { tilesByCell } from '../../grid/tiles.ts';
import { type Claim, INFINITE_FROM, roundingOf } from '../claims.ts';
import { checkMessage } from '../messages.ts';

/** Other characters that programs draw paths with. They count only in a maze that has no `$`. */
const OTHER_MARKS = [...'*+xX@^v<>↑↓←→•·oO'];

/** The symbols that draw the path: those that stand mostly on open cells, but not the one that stands for floor. */
function marksIn(grid: AnswerGrid, map: GridMap): string[] {
  const { width, cells } = map;
  const tiles = tilesByCell(map);
  const counts = new Map(['$', ...OTHER_MARKS].map((symbol) => [symbol, { open: 0, walls: 0 }]));
  let plain = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    const symbol = grid.textAt(cell % width, Math.floor(cell / width));
    if (symbol !== '$' && tiles.has(cell)) continue;
    const count = counts.get(symbol);
    if (count) count[cells[cell] === WALL ? 'walls' : 'open']++;
    else if (cells[cell] !== WALL && !/^[A-Z]$/i.test(symbol)) plain++;
  }
  const found = [...counts].filter(([symbol, { open, walls }]) =>
    symbol === '$' ? open + walls > 0 : open > 0 && open >= walls,
  );
  const marks = found.map(([symbol]) => symbol);
  if (marks[0] === '$') return ['$'];
  return plain === 0 && marks.length > 1 ? marks.filter((symbol) => !/o/i.test(symbol)) : marks;
}

/** Reads a marked map or a table of distances. Null for the map itself, printed back with nothing on it. */
export function readGrid(text: string, line: number, map: GridMap): Claim | null {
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
  const marks = fits ? marksIn(grid, map) : [];
  if (marks.length > 0 && !(/^x$/i.test(marks.join('')) && /\d[\s,]+\d/.test(text) && !/[SG]/.test(text))) {
    return {
      kind: 'marks',
      marked: new Uint8Array(cells.length).map((_, cell) => Number(marks.includes(textAt(cell)))),
    };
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
  if (letters.size === 2 || (isMap && (cells.length > 2 || !table.some(Number.isFinite)))) return null;
  return { kind: 'distances', table, swapped, rounding: rounding === Infinity ? 0 : rounding };
}
