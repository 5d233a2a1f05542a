import { ringCells } from '../ends/border.ts';
import { BLANK, CHARACTERS, SYMBOL, type SymbolGrid } from '../symbols.ts';
import { type Entry, give, meaning, numbersOf, type Tally, totalOf, unknownOf } from './table.ts';

/** How unlikely a spread of values must be among random weights to be taken for codes. */
const UNLIKELY = 1e-3;
const MOST_CODES = 64;
const MOST_GAPS = 2;
/** Fewer zeros than this, in Meiro's own spelling, are a small map of free cells. */
const FEWEST_FLOOR_ZEROS = 4;

/** The codes of the ring of cells that lies `inset` inside the edge. */
function ringOf({ width, height, rows }: SymbolGrid, inset: number): number[] {
  return ringCells(width, height, inset).map((cell) => rows[Math.floor(cell / width)][cell % width] ?? BLANK);
}

/** The code that rings the grid as a maze's outer wall does: with at most two gaps, and passages just inside it. */
function borderCode(grid: SymbolGrid): number | undefined {
  if (grid.width < 5 || grid.height < 5) return undefined;
  const code = grid.rows[0][0];
  const others = (ring: number[]): number => ring.filter((other) => other !== code).length;
  if (grid.rows[0].reduce((gaps, other) => gaps + Number(other !== code), 0) > MOST_GAPS) return undefined;
  const inner = ringOf(grid, 1);
  const mostGaps = inner.length >= 20 ? MOST_GAPS : 0;
  return others(ringOf(grid, 0)) <= mostGaps && others(inner) >= inner.length * 0.7 ? code : undefined;
}

/** Whether the values rise from 0 as hills do, with none of the highest beside a 0, or in broad bands of every level. */
function isSloping({ rows }: SymbolGrid, numbers: readonly Tally[]): boolean {
  const values = numbers.map(({ code }) => code).sort((a, b) => a - b);
  const high = values[values.length - 1];
  const isCliff = (a: number, b: number): boolean => a * b === 0 && a + b >= high && a + b < SYMBOL;
  let [cliffs, changes] = [0, 0];
  for (const [y, row] of rows.entries()) {
    const below = rows[y + 1] ?? row;
    for (let x = 0; x < row.length; x++) {
      const right = x + 1 < row.length ? row[x + 1] : row[x];
      if (isCliff(row[x], right) || isCliff(row[x], below[x])) cliffs++;
      changes += Number(row[x] !== right) + Number(row[x] !== below[x]);
    }
  }
  const hasEveryLevel = high === values.length - 1 && numbers.every(({ count }) => count > 1);
  return cliffs === 0 || (hasEveryLevel && changes < totalOf(numbers) * 0.6);
}

/** Whether 0 and one other value fill the grid far more than random weights or hills would. */
function isMask(grid: SymbolGrid, numbers: readonly Tally[]): boolean {
  const [first, second] = numbers;
  if (!second || (first.code !== 0 && second.code !== 0) || numbers.length > 10) return false;
  const total = totalOf(numbers);
  const common = first.count + second.count;
  const hasLoneEnds =
    total >= 9 &&
    common === total - 2 &&
    numbers
      .slice(2)
      .map(({ code }) => code)
      .join() === '2,3';
  if (hasLoneEnds) return !isSloping(grid, numbers);
  if (common < total * 0.75 || second.count < Math.max(2, total / 20)) return false;
  const range = Math.max(...numbers.map(({ code }) => code)) + 1;
  let logChance = common * Math.log(2 / range);
  for (let rare = 1; rare <= total - common; rare++) {
    logChance += Math.log(((common + rare) / rare) * (1 - 2 / range));
  }
  return logChance < Math.log(UNLIKELY) && !isSloping(grid, numbers);
}

/** Whether one large value fills much of the grid and stands beside far-off ones, as the numbers of tiles do. */
function areTileNumbers(grid: SymbolGrid, numbers: readonly Tally[]): boolean {
  const [{ code: ground, count }] = numbers;
  const total = totalOf(numbers);
  if (ground < 10 || numbers.length < 8 || total < 400 || count < total * 0.3) return false;
  const reach = numbers.reduce((most, { code }) => Math.max(most, Math.abs(code - ground)), 0);
  const isFar = (code: number): boolean => Math.abs(code - ground) > reach * 0.75;
  return grid.rows.some((row) => row.some((code, x) => code === ground && isFar(row[x + 1])));
}

/** Whether the numbers of a grid with no walls could be standing for walls and floor. */
function areCodes(grid: SymbolGrid, numbers: readonly Tally[], others: readonly Entry[]): boolean {
  const floors = meaning(others, 'floor').filter(({ code }) => code >= SYMBOL);
  const isBinary = numbers.every(({ code }) => code <= 1);
  const has = (value: number): boolean => numbers.some(({ code }) => code === value);
  if (floors.length > 0) {
    const isMostlyDigits = grid.layout?.separator === CHARACTERS && totalOf(numbers) > floors[0].count;
    const drawsOnBlanks = floors[0].code === BLANK && totalOf(numbers) > 3 && (numbers.length === 1 || isMostlyDigits);
    return drawsOnBlanks || (isBinary && has(1));
  }
  if (isBinary) return has(0);
  return (
    (numbers.length <= 10 && borderCode(grid) !== undefined) || isMask(grid, numbers) || areTileNumbers(grid, numbers)
  );
}

/**
 * Whether the values are few kinds picked from a range, as codes are: they skip much of it and jump across the gap, or
 * two fill the grid but for lone ones. Weights with a few heavy obstacles look the same, so this is no reason to ask.
 */
function mayBeCodes(grid: SymbolGrid, numbers: readonly Tally[]): boolean {
  const total = totalOf(numbers);
  const repeats = total >= 2.5 * numbers.length;
  if (!repeats || numbers.length < 2 || numbers.length > MOST_CODES || total - numbers[0].count < total / 4)
    return false;
  const values = numbers.map(({ code }) => code).sort((a, b) => a - b);
  const range = values[values.length - 1] - values[0] + 1;
  const gap = Math.max(...values.slice(1).map((value, at) => value - values[at] - 1));
  const skips = total * Math.log(1 - gap / range) < 3 * Math.log(UNLIKELY);
  const hasLoneEnds = total >= 25 && numbers.length === 4 && numbers[2].count === 1;
  if (!skips && !hasLoneEnds) return false;
  // Hills skip values too, but only where the cells are too few to show every step.
  const leap = skips ? Math.max(gap + 1, range * 0.6) : 2;
  return grid.rows.some((row) => row.some((code, x) => Math.abs(code - row[x + 1]) >= leap));
}

/** `floor` is for the commonest alone, and `border` makes walls of the number that rings the grid, if one does. */
type NumberReading = 'weights' | 'likelyWeights' | 'floor' | 'border' | 'unknown';

/**
 * What the numbers that have no meaning yet stand for, commonest first, beside the `others` of their grid. `all` adds
 * the numbers among those.
 */
export function readingOf(
  grid: SymbolGrid,
  numbers: readonly Tally[],
  others: readonly Entry[],
  all: readonly Tally[] = numbers,
): NumberReading {
  const commonest = numbers[0];
  const walls = meaning(others, 'wall');
  const floors = meaning(others, 'floor');
  const hasMarkers = meaning(others, 'start').length + meaning(others, 'goal').length > 0;
  const weights = (): NumberReading => (others.length === 0 && mayBeCodes(grid, numbers) ? 'likelyWeights' : 'weights');

  // Beside a floor, a weight of 1 would not be written as a digit.
  const mayBePoints = floors.length > 0 && !hasMarkers && commonest.count === 1 && numbers.length > 1;
  if (mayBePoints && numbers.some(({ code }) => code === 1)) return 'unknown';
  if (walls.some(({ basis, symbol }) => basis === 'named' && /\d/.test(symbol))) {
    if (numbersOf(floors).length > 0 && numbers.length <= 10) return 'unknown';
    const total = totalOf(numbers);
    const isMostlyOne = commonest.count >= 6 && commonest.count >= total * 0.75;
    const hasLoneCodes = numbers.length === 3 && total - commonest.count === 2 && !hasMarkers;
    return numbers.length === 1 || (isMostlyOne && (commonest.code === 0 || hasLoneCodes)) ? 'floor' : weights();
  }
  const isOnlyZero = commonest.code === 0 && numbers.length === 1 && floors.length === 0;
  if (isOnlyZero && (walls.length > 0 || hasMarkers)) {
    const isOwnSpelling = walls.every(({ symbol }) => symbol === '#') && commonest.count < FEWEST_FLOOR_ZEROS;
    return isOwnSpelling ? weights() : 'floor';
  }
  if (walls.length > 0 || !areCodes(grid, all, others)) return weights();
  return hasMarkers ? 'border' : 'unknown';
}

/** Makes numbers weights where they look like weights. Codes get their plain meaning, or stay unknown. */
export function settleNumbers(grid: SymbolGrid, entries: readonly Entry[], areWeights: boolean): void {
  const numbers = numbersOf(unknownOf(entries));
  if (numbers.length === 0) return;
  const others = entries.filter(({ code, basis }) => code >= SYMBOL || basis !== 'unknown');
  const reading = areWeights ? 'weights' : readingOf(grid, numbers, others, numbersOf(entries));
  if (reading === 'weights' || reading === 'likelyWeights') {
    for (const entry of numbers) give([entry], entry.code, reading === 'weights' ? 'usual' : 'guessed');
  } else if (reading === 'floor') give(numbers.slice(0, 1), 'floor', 'guessed');
  else if (reading === 'border') {
    const ringing = borderCode(grid);
    const border = numbers.filter(({ code }) => code === ringing);
    give(border, 'wall', 'guessed');
    if (border.length > 0 && meaning(others, 'floor').length === 0) {
      give(unknownOf(numbers).slice(0, 1), 'floor', 'guessed');
    }
  }
}
